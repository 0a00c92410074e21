//! What is happening in the hall, at the head of an event's list. It is always there, so it moves no row.

use leptos::prelude::*;

use crate::{
    domain::{
        boards::{
            stage::{Phase, Scene},
            steps::Kind,
        },
        ids::StepId,
    },
    pages::address::{Place, of_round},
    ui::{
        context::{Ui, use_ui},
        erase::Erase,
    },
};

#[derive(Clone, PartialEq)]
struct Now {
    above: String,
    title: String,
    more: Option<String>,
    /// Its title is that of the list below it.
    heads_the_list: bool,
}

fn now(ui: Ui, listed: Option<StepId>) -> Now {
    let t = ui.t;
    let board = ui.state.read();
    let name = board.settings.name.clone();
    let current = board.step(board.stage.step).filter(|_| board.stage.scene != Scene::End);
    let Some(step) = current else {
        return Now { above: name, title: t.thank_you().into(), more: None, heads_the_list: false };
    };
    let heads_the_list = Some(step.id) == listed;
    let is_waiting = board.stage.scene == Scene::Join && step.voting == Phase::Waiting;
    let guest = ui.page().viewer.clone().filter(|_| board.role.is_member());
    let (above, more) = match step.kind {
        _ if is_waiting => (guest.map_or(t.starting_soon().into(), |guest| t.you_are_in(&guest.name)), None),
        Kind::Prize => (t.prize_draw().into(), board.has_prizes.then(|| ui.href(Place::Prizes))),
        Kind::Rain => (t.rain().into(), step.packet.map(|packet| ui.href(Place::Packet(packet)))),
        Kind::Slide => (t.happening_now().into(), Some(ui.href(Place::Programme))),
        Kind::Contest if step.voting == Phase::Closed && !step.hidden => {
            (t.the_results_are_in().into(), Some(of_round(&ui.href(Place::Results), Some(step.id))))
        }
        _ => (t.happening_now().into(), (!heads_the_list).then(|| ui.href(Place::Home))),
    };
    Now { above, title: step.title.clone(), more, heads_the_list }
}

/// `rounds` stand between it and the title of the round `step`, which is the list's.
#[component]
pub fn NowCard(step: RwSignal<Option<StepId>>, rounds: AnyView) -> impl IntoView {
    let ui = use_ui();
    let now = Memo::new(move |_| now(ui, step.get()));
    let heads_the_list = Memo::new(move |_| now.read().heads_the_list);
    let title = move || Some(ui.round(step.get()).title).filter(|title| !heads_the_list.get() && !title.is_empty());
    view! {
        <div class="now">
            <p>{move || now.get().above}</p>
            <h2 class:round-title=heads_the_list>{move || now.get().title}</h2>
            <a href=move || now.get().more hidden=move || now.read().more.is_none()>{ui.t.have_a_look()}</a>
        </div>
        {rounds}
        {move || title().map(|title| view! { <h2 class="round-title">{title}</h2> })}
    }
    .erased()
}
