//! What stands above the list of an event: its rounds, and how voting stands in the one on show.

use leptos::prelude::*;

use crate::{
    domain::{
        boards::{
            Board,
            stage::{Phase, Status},
            steps::Step,
        },
        ids::StepId,
    },
    i18n::Language,
    pages::address::{Place, of_round},
    ui::{
        browser::dom,
        context::{Ui, use_ui},
        erase::Erase,
    },
};

/// Whether voting is open, and what a timer will do next.
pub(super) fn voting_status(board: &Board, round: &Step, now: i64, t: Language) -> String {
    let timer = round.next_timer().map(|(at, phase)| (phase, t.counting_down((at - now).max(0))));
    match (board.stage.status, timer, round.voting) {
        (Status::Archived, ..) => t.board_is_archived().into(),
        (_, Some((Phase::Open, time)), _) => t.voting_opens_in(&time),
        (_, Some((Phase::Paused, time)), Phase::Open) => t.voting_pauses_in(&time),
        (_, Some((Phase::Closed, time)), Phase::Open) => t.voting_ends_in(&time),
        (Status::Settled, ..) | (.., Phase::Closed) => t.voting_is_closed().into(),
        _ if !round.has_an_audience() => t.the_judges_decide().into(),
        (.., Phase::Waiting) => t.voting_has_not_opened().into(),
        (.., Phase::Open) => t.voting_is_open().into(),
        (.., Phase::Paused) => t.voting_is_paused().into(),
    }
}

/// The id of the console's heading that says so. Its `data-step` names the round.
pub(super) const STATUS_ID: &str = "voting-status";

/// The console is a plain page, in which a countdown would otherwise stand still.
pub fn show_voting_status(ui: Ui) {
    Effect::new(move || {
        let board = ui.state.read();
        let now = ui.now();
        let Some(heading) = dom::by_id(STATUS_ID) else { return };
        let round = board.round(dom::attribute(&heading, "data-step").parse().ok());
        if round.next_timer().is_some() {
            heading.set_text_content(Some(&voting_status(&board, &round, now, ui.t)));
        }
    });
}

/// The rounds that can be looked at, what is on now if that is no round, and the title of the one on show.
#[component]
pub fn RoundBar(step: RwSignal<Option<StepId>>) -> impl IntoView {
    let ui = use_ui();
    let links = Memo::new(move |_| {
        let board = ui.state.read();
        let is_current = |it: &Step| Some(it.id) == board.stage.step;
        let link = |it: &Step| {
            let address = match it.kind.is_round() {
                true => of_round(&ui.href(Place::Home), Some(it.id).filter(|id| Some(*id) != board.stage.round)),
                false => ui.href(Place::Programme),
            };
            let label = if is_current(it) { ui.t.now_on(&it.title) } else { it.title.clone() };
            (address, label, Some(it.id) == step.get())
        };
        // The latest comes first, since a phone has room for few.
        let offered = board.steps.iter().rev().filter(|it| it.kind.is_round() || is_current(it));
        let links: Vec<_> = offered.map(link).collect();
        if links.iter().all(|(.., is_shown)| *is_shown) { Vec::new() } else { links }
    });
    let link = |(href, label, is_shown): (String, String, bool)| view! { <a href=href aria-current=is_shown.then_some("page")>{label}</a> };
    let title = move || Some(ui.round(step.get()).title).filter(|title| *title != ui.state.read().settings.name);
    view! {
        <nav class="rounds" aria-label=ui.t.programme() hidden=move || links.read().is_empty()>
            {move || links.get().into_iter().map(link).collect_view()}
        </nav>
        <h2 class="round-title" hidden=move || title().is_none_or(|title| title.is_empty())>{title}</h2>
    }
    .erased()
}

/// Above the list of an event, or of a board that has finished.
#[component]
pub fn StatusBar(step: RwSignal<Option<StepId>>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let round = move || ui.round(step.get().or(ui.state.read().stage.round));
    let votes_left = move || {
        let round = round();
        let board = ui.state.read();
        let allowed = round.votes_per_person;
        let is_voter = board.role.is_member() && !board.role.hosts() && round.has_an_audience();
        let spent = board.part_in(Some(round.id)).spent;
        match allowed {
            _ if !is_voter || round.voting == Phase::Closed => None,
            1 if spent == 1 => Some(t.tap_another_to_change().into()),
            _ => (allowed > 0).then(|| t.votes_left(allowed.saturating_sub(spent), allowed)),
        }
    };
    // A host's way to the console, a judge's to their scores, and anybody's to a result that the counts do not give.
    let link = move || {
        let round = round();
        let board = ui.state.read();
        if board.part_in(Some(round.id)).judges && round.voting != Phase::Closed {
            Some((ui.href(Place::Judging(round.id)), t.your_scores()))
        } else if board.role.hosts() {
            Some((ui.href(Place::Console), t.console()))
        } else {
            (round.is_judged() && !round.hidden)
                .then(|| (of_round(&ui.href(Place::Results), Some(round.id)), t.results()))
        }
    };
    let is_shown =
        Memo::new(move |_| ui.is(|board| board.stage.round.is_some() || board.stage.status != Status::Active));
    let bar = move || {
        view! {
            <p class="status-bar" class:open=move || round().voting == Phase::Open>
                <b>{move || voting_status(&ui.state.read(), &round(), ui.now(), t)}</b>
                <span role="status">{votes_left}</span>
                <a href=move || link().map(|(href, _)| href) hidden=move || link().is_none()>{move || link().map(|(_, label)| label)}</a>
            </p>
        }
    };
    move || is_shown.get().then(bar)
}
