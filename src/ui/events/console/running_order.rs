//! The console's programme: what is on, the one button for what comes next, and a poll on the spot.

use leptos::{prelude::*, server_fn::ServerFn};

use super::cues::{buttons, step_field};
use crate::{
    api::events::{console::GiveCue, programme::AddStep},
    domain::{
        boards::steps::Kind,
        events::{
            Cue,
            programme::{Prepared, Programme},
        },
    },
    pages::address::{Place, of_round},
    ui::{
        context::use_ui,
        erase::Erase,
        events::programme::summary,
        forms::{Folded, Form, Guarded, Hidden, Input, TextArea},
    },
};

#[component]
pub fn RunningOrder(programme: Programme) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let current = programme.find(programme.current);
    // A programme that begins with a slide or a prize has not shown it yet, and one that begins with a rain has not sent it.
    let is_unshown = |it: &&Prepared| !it.step.kind.is_round() && !programme.has_begun;
    let next = current.filter(is_unshown).or(programme.next()).map(|next| {
        let id = next.step.id;
        let label = t.next_is(&next.step.title);
        let summary = summary(next, t);
        view! {
            <Form name=format!("next-{id}") action=GiveCue::PATH then=ui.href(Place::Console) stays=is_on_the_default_round() class="next">
                {step_field(Some(id))}
                <button class="button primary" name=GiveCue::CUE.name value=Cue::Go.as_str()>{label}</button>
                <p class="hint">{summary}</p>
            </Form>
        }
    });
    let lines = programme.steps.iter().map(|it| line(it, Some(it.step.id) == programme.current)).collect_view();
    view! {
        <section id="programme" class="card" hidden=programme.steps.len() <= 1>
            <h2>{current.map(|it| t.now_on(&it.step.title))}</h2>
            {next}
            <Folded id="all-steps" label=t.all_steps()><ol class="statement queue">{lines}</ol></Folded>
        </section>
    }
    .erased()
}

/// A console that has been turned to another round goes back to following when its host moves on.
fn is_on_the_default_round() -> bool {
    !use_ui().page().url.contains("step=")
}

fn line(prepared: &Prepared, is_current: bool) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let step = &prepared.step;
    let id = step.id;
    let controls = step.kind.is_round().then(|| of_round(&ui.href(Place::Console), Some(id)));
    let go = move |label| buttons("go", Some(id), vec![(Cue::Go, label)], false);
    let go = match (step.kind, step.packet) {
        (Kind::Rain, None) => view! { <Guarded label=t.go_there()>{go(t.start_the_rain())}</Guarded> }.erased(),
        _ if is_current => view! { <b>{t.now()}</b> }.erased(),
        _ => go(t.go_there()),
    };
    view! {
        <li id=format!("step-{id}") class="small">
            <span class="who"><a href=controls>{step.title.clone()}</a><small>{summary(prepared, t)}</small></span>
            {go}
        </li>
    }
    .erased()
}

#[component]
pub fn QuickPoll() -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section id="poll" class="card extras">
            <Folded id="quick-poll" label=t.quick_poll()>
                <Form name="poll" action=AddStep::PATH submit=t.start_the_poll() done=t.poll_has_started()>
                    <Hidden field=AddStep::KIND value=Kind::Poll.as_str() />
                    <Hidden field=AddStep::GO value="on" />
                    <Input field=AddStep::TITLE label=t.poll_question() />
                    <TextArea field=AddStep::OPTIONS label=t.poll_options() hint=t.one_on_each_line() rows=4 />
                </Form>
            </Folded>
        </section>
    }
    .erased()
}
