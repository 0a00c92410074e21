//! The console's list of the steps.

use leptos::prelude::*;

use super::cues::buttons;
use crate::{
    domain::{
        boards::steps::Kind,
        events::{
            Cue,
            programme::{Prepared, Programme},
        },
    },
    pages::address::{Place, of_round},
    ui::{context::use_ui, erase::Erase, events::programme::summary, forms::Guarded},
};

#[component]
pub fn RunningOrder(programme: Programme) -> impl IntoView {
    let t = use_ui().t;
    let lines = programme.steps.iter().map(|it| line(it, Some(it.step.id) == programme.current)).collect_view();
    view! {
        <section id="programme" class="card" hidden=programme.steps.len() <= 1>
            <h2>{t.running_order()}</h2>
            <ol class="running-order">{lines}</ol>
        </section>
    }
    .erased()
}

fn line(prepared: &Prepared, is_current: bool) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let step = &prepared.step;
    let id = step.id;
    let controls = step.kind.is_round().then(|| of_round(&ui.href(Place::Console), Some(id)));
    let go = move |label| buttons("go", Some(id), vec![(Cue::Go, label)]);
    let go = match (step.kind, step.packet) {
        (Kind::Rain, None) => view! { <Guarded label=t.go_there()>{go(t.start_it_now())}</Guarded> }.erased(),
        _ if is_current => ().erased(),
        _ => go(t.go_there()),
    };
    view! {
        <li id=format!("step-{id}") class="small" class:reached=step.is_public aria-current=is_current.then_some("step")>
            <span class="who"><a href=controls>{step.title.clone()}</a><small>{summary(prepared, t)}</small></span>
            {go}
        </li>
    }
    .erased()
}
