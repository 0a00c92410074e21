//! The list of an event's steps: for hosts to arrange, and for guests to look back over.

use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    fields::{first_fields, title_field},
    kind_label,
    links::Links,
    summary, up_and_down,
};
use crate::{
    api::events::programme::{AddStep, MoveStep},
    domain::{
        boards::{Role, steps::Kind},
        events::programme::{Details, Prepared, Programme},
        markdown,
    },
    pages::{
        address::{Place, of_new, of_round, picture_of_step},
        plain::RunningOrder,
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Folded, Form, Hidden},
        layout::{Card, HostHeading},
    },
};

#[component]
pub fn ProgrammePage(order: RunningOrder) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let role = ui.page().board.role;
    let RunningOrder { programme, cohosts } = order;
    if !role.hosts() {
        return view! { <SoFar programme /> }.erased();
    }
    let count = programme.steps.len();
    let lines =
        (1..).zip(&programme.steps).map(|(place, it)| line(it, place, count, Some(it.step.id) == programme.current));
    let team =
        move || view! { <Card heading=t.cohosts() hint=t.cohosts_hint()><Links links=cohosts step=None /></Card> };
    view! {
        <HostHeading heading=t.programme() />
        <section class="card">
            <p class="hint">{t.programme_hint()}</p>
            <ol class="statement queue">{lines.collect_view()}</ol>
        </section>
        <section id="adding" class="card extras">
            <h2>{t.add_a_step()}</h2>
            {Kind::ALL.map(adding)}
        </section>
        {(role == Role::Owner).then(team)}
    }
    .erased()
}

fn line(prepared: &Prepared, place: usize, count: usize, is_current: bool) -> AnyView {
    let ui = use_ui();
    let id = prepared.step.id;
    let title = prepared.step.title.clone();
    let arrows = up_and_down(MoveStep::POSITION, &title, place, count);
    view! {
        <li id=format!("step-{id}") class:waiting=is_current>
            <span class="who">
                <a href=ui.href(Place::Step(id))>{title}</a>
                <small>{is_current.then(|| format!("{} · ", ui.t.in_progress()))} {summary(prepared, ui.t)}</small>
            </span>
            <Form name=format!("move-{id}") action=MoveStep::PATH class="actions small">
                <Hidden field=MoveStep::STEP value=id.to_string() />
                {arrows}
            </Form>
        </li>
    }
    .erased()
}

/// A contest and a prize have more to prepare, so their forms lead to their pages.
fn adding(kind: Kind) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let has_more = matches!(kind, Kind::Contest | Kind::Prize);
    let then = if has_more { of_new(Place::Step, &ui.page().board.slug) } else { ui.href(Place::Programme) };
    view! {
        <Folded id=kind.as_str() label=kind_label(kind, t)>
            <Form name=format!("add-{kind}") action=AddStep::PATH submit=t.add_it() then stays=!has_more done=t.step_added()>
                <Hidden field=AddStep::KIND value=kind.as_str() />
                {title_field(kind, String::new())}
                {first_fields(kind)}
            </Form>
        </Folded>
    }
    .erased()
}

/// The latest first.
#[component]
fn SoFar(programme: Programme) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let card = |prepared: &Prepared| {
        let step = &prepared.step;
        let href = match step.kind {
            Kind::Contest | Kind::Poll | Kind::Questions => Some(of_round(&ui.href(Place::Home), Some(step.id))),
            Kind::Prize => Some(ui.href(Place::Prizes)),
            Kind::Rain => step.packet.map(|packet| ui.href(Place::Packet(packet))),
            Kind::Slide => None,
        };
        let text =
            if let Details::Slide { text } = &prepared.details { text.as_deref().map(markdown::to_html) } else { None };
        let picture = picture_of_step(step, &ui.page().board.slug);
        view! {
            <section id=format!("step-{}", step.id) class="card article" class:festive=Some(step.id) == programme.current>
                <h2><a href=href>{step.title.clone()}</a></h2>
                {picture.map(|picture| view! { <img class="picture" src=picture alt="" /> })}
                {text.map(|html| view! { <div class="prose" inner_html=html></div> })}
                <p class="hint" hidden=step.kind == Kind::Slide>{summary(prepared, t)}</p>
            </section>
        }
    };
    view! {
        <div class="toolbar narrow"><h1>{t.programme()}</h1><a class="button" href=ui.href(Place::Home)>{t.go_to_the_board()}</a></div>
        {programme.steps.iter().rev().map(card).collect_view()}
    }
    .erased()
}
