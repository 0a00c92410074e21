//! What is ready for the event, and what is still missing.

use leptos::prelude::*;

use crate::{
    domain::{
        amount::Points,
        boards::{
            Role,
            look::Look,
            settings::{Joining, Who},
            steps::Kind,
        },
        events::programme::{Details, Prepared},
    },
    pages::{
        address::{Place, of_round},
        plain::Desk,
    },
    ui::{context::use_ui, erase::Erase},
};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Missing,
    Ready,
    Optional,
}

struct Item {
    state: State,
    href: String,
    label: String,
    note: String,
}

fn item(state: State, href: String, label: impl Into<String>, note: impl Into<String>) -> Item {
    Item { state, href, label: label.into(), note: note.into() }
}

fn needed(is_there: bool) -> State {
    if is_there { State::Ready } else { State::Missing }
}

fn wished(is_there: bool) -> State {
    if is_there { State::Ready } else { State::Optional }
}

fn items_of_step(Prepared { step, entries, judges, .. }: &Prepared) -> Vec<Item> {
    let ui = use_ui();
    let t = ui.t;
    let mut items = Vec::new();
    if step.posting == Who::Host && (step.kind == Kind::Contest || (step.kind == Kind::Poll && *entries == 0)) {
        let label = if *entries == 0 { t.add_the_entries().into() } else { t.entry_count((*entries).into()) };
        items.push(item(needed(*entries > 0), of_round(&ui.href(Place::Entries), Some(step.id)), label, &step.title));
    }
    if step.is_judged() {
        let label = if *judges == 0 { t.invite_the_judges().into() } else { t.judges_have_come((*judges).into()) };
        items.push(item(needed(*judges > 0), ui.href(Place::Step(step.id)), label, &step.title));
    }
    items
}

fn items(desk: &Desk) -> Vec<Item> {
    let ui = use_ui();
    let t = ui.t;
    let board = &ui.page().board;
    let steps = &desk.programme.steps;
    let mut items: Vec<Item> = steps.iter().flat_map(items_of_step).collect();
    if board.settings.joining == Joining::Roster {
        let label = if desk.lacks_a_roster { t.add_the_roster() } else { t.the_roster_is_in() };
        items.push(item(needed(!desk.lacks_a_roster), ui.href(Place::People), label, ""));
    }
    for (id, cause) in &desk.misfits {
        let title = desk.programme.find(Some(*id)).map_or_default(|it| it.step.title.clone());
        items.push(item(State::Missing, ui.href(Place::Step(*id)), title, cause));
    }
    let total = |it: &Prepared| if let Details::Rain { total, .. } = it.details { total } else { Points(0) };
    let rain: Points = steps.iter().filter(|it| it.step.packet.is_none()).map(total).sum();
    let is_owner = board.role == Role::Owner;
    if rain > desk.console.purse {
        let href = ui.href(if is_owner { Place::Manage } else { Place::Programme });
        items.push(item(
            State::Missing,
            href,
            t.issue_points(),
            t.rain_needs(&rain.grouped(), &desk.console.purse.grouped()),
        ));
    }
    items.push(item(
        wished(steps.len() > 1),
        ui.href(Place::Programme),
        t.plan_the_programme(),
        t.programme_can_hold(),
    ));
    if is_owner {
        let Look { accent, logo, backdrop, about, .. } = &board.settings.look;
        let has_a_face = [accent, logo, backdrop, about].into_iter().any(Option::is_some);
        items.push(item(wished(has_a_face), ui.href(Place::Look), t.give_it_a_face(), t.face_can_hold()));
    }
    items
}

#[component]
pub fn Checklist(desk: Desk) -> impl IntoView {
    let t = use_ui().t;
    let items = items(&desk);
    let missing = items.iter().filter(|item| item.state == State::Missing).count();
    let line = move |Item { state, href, label, note }| {
        let (class, mark, words) = match state {
            State::Missing => ("missing", "!", t.is_missing()),
            State::Ready => ("ready", "✓", t.is_ready()),
            State::Optional => ("optional", "", t.optional()),
        };
        view! { <li class=class><b role="img" aria-label=words>{mark}</b><span class="who"><a href=href>{label}</a><small>{note}</small></span></li> }
    };
    view! {
        <details id="checklist" class="card checklist" open={missing > 0 || desk.console.joined == 0}>
            <summary><h2>{if missing > 0 { t.things_are_missing(missing as u64) } else { t.ready_to_begin().into() }}</h2></summary>
            <ul class="statement">{items.into_iter().map(line).collect_view()}</ul>
        </details>
    }
    .erased()
}
