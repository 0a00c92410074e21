//! What stands above the list of an event: its rounds, and how voting stands in the one on show.

use leptos::prelude::*;

use super::now_card::NowCard;
use crate::{
    domain::{
        boards::{
            Board,
            stage::{Phase, Status},
            steps::{Kind, Step},
        },
        ids::StepId,
    },
    i18n::Language,
    pages::address::{Place, of_round},
    ui::{context::use_ui, erase::Erase},
};

/// Whether voting is open, and what a timer will do next.
fn voting_status(board: &Board, round: &Step, now: i64, t: Language) -> String {
    let timer = round.next_timer().map(|(at, phase)| (phase, t.counting_down((at - now).max(0))));
    match (board.stage.status, timer, round.voting) {
        (Status::Archived, ..) => t.board_is_archived().into(),
        (_, Some((Phase::Open, time)), _) => t.voting_opens_in(&time),
        (_, Some((Phase::Paused, time)), Phase::Open) => t.voting_pauses_in(&time),
        (_, Some((Phase::Closed, time)), Phase::Open) => t.voting_ends_in(&time),
        (Status::Settled, ..) | (.., Phase::Closed) => t.voting_is_closed().into(),
        _ if !round.has_an_audience() => t.the_judges_decide().into(),
        (.., Phase::Waiting) => t.voting_has_not_opened().into(),
        (.., Phase::Open) if round.kind == Kind::Questions => t.questions_are_open().into(),
        (.., Phase::Open) => t.voting_is_open().into(),
        (.., Phase::Paused) => t.voting_is_paused().into(),
    }
}

/// The same on a plain page, whose countdown `layout/plain.rs` keeps going.
#[cfg(feature = "ssr")]
pub(super) fn ticking_status(round: &Step) -> AnyView {
    let ui = use_ui();
    let now = ui.tab.clock.now();
    let words = voting_status(&ui.page().board, round, now, ui.t);
    let until = round.next_timer().map_or(now, |(at, _)| at);
    let time = ui.t.counting_down((until - now).max(0));
    let Some((before, after)) = words.split_once(&time) else { return words.erased() };
    let html = format!("{before}<time data-until=\"{until}\">{time}</time>{after}");
    view! { <span inner_html=html></span> }.erased()
}

/// What is on now, and the rounds that can be looked at.
#[component]
pub fn RoundBar(step: RwSignal<Option<StepId>>) -> impl IntoView {
    let ui = use_ui();
    let links = Memo::new(move |_| {
        let board = ui.state.read();
        let link = |it: &Step| {
            let address = of_round(&ui.href(Place::Home), Some(it.id).filter(|id| Some(*id) != board.stage.round));
            let label = if Some(it.id) == board.stage.step { ui.t.happening_now().into() } else { it.title.clone() };
            (address, label, Some(it.id) == step.get())
        };
        // The latest comes first, since a phone has room for few.
        let links: Vec<_> = board.steps.iter().rev().filter(|it| it.kind.is_round()).map(link).collect();
        if links.iter().all(|(.., is_shown)| *is_shown) { Vec::new() } else { links }
    });
    let link = |(href, label, is_shown): (String, String, bool)| view! { <a href=href aria-current=is_shown.then_some("page")>{label}</a> };
    let rounds = view! {
        <nav class="rounds" aria-label=ui.t.programme() hidden=move || links.read().is_empty()>
            {move || links.get().into_iter().map(link).collect_view()}
        </nav>
    };
    view! { <NowCard step rounds=rounds.erased() /> }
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
        let is_voter = board.role.is_member() && !board.role.is_crew() && round.has_an_audience();
        let spent = board.part_in(Some(round.id)).spent;
        match allowed {
            _ if !is_voter || round.voting == Phase::Closed => None,
            1 if spent == 1 => Some(t.tap_another_to_change().into()),
            2.. if spent >= allowed => Some(t.all_votes_used(allowed)),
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
