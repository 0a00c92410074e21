//! The host's console: the running order, what the hall sees, and one large button for what comes next.

mod checklist;
mod cues;
mod dock;
mod hall;
mod on_the_spot;
mod queue;
mod running_order;
mod winners;

use leptos::prelude::*;

use self::{
    checklist::Checklist,
    cues::{CountCues, SettleCues, VotingCues},
    dock::dock,
    hall::{Hall, Links},
    on_the_spot::OnTheSpot,
    queue::Queue,
    running_order::RunningOrder,
    winners::Winners,
};
use super::prizes_page::rule_in_words;
use crate::{
    domain::{
        articles::ArticleStatus,
        boards::{
            stage::{Phase, Scene, Status},
            steps::{Kind, Step},
        },
        events::{
            moves::Move,
            programme::{Details, Prepared},
        },
    },
    pages::plain::Desk,
    ui::{context::use_ui, erase::Erase},
};

#[component]
pub fn ConsolePage(desk: Desk) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let board = &ui.page().board;
    let is_event = board.settings.is_event();
    let is_running = is_event && board.stage.status == Status::Active;
    let shown = desk.console.round.clone().unwrap_or_else(|| board.round(None));
    let programme = desk.programme.clone();
    let is_preparing = is_running && !programme.has_begun;
    let purse = desk.console.purse;
    let is_drawing = programme.scene == Scene::Prize;
    let has_a_queue = !is_running
        || is_at_hand(&shown, &desk)
        || desk.console.articles.iter().any(|it| it.status == ArticleStatus::Pending);
    // A Q&A needs no cue to begin, so its first question is the sign that it has.
    let has_questions = shown.kind == Kind::Questions && !desk.console.articles.is_empty();
    let leads_with_links = !is_event || (is_preparing && !has_questions);
    // A Q&A is run from its questions, and any other round from its cues.
    let leads_with_questions = is_running && shown.kind == Kind::Questions && programme.current == Some(shown.id);
    let queue = || view! { <Queue articles=desk.console.articles.clone() round=shown.clone() /> };
    let winners = || view! { <Winners prizes=desk.prizes.clone() /> };
    let links = || view! { <Links projector=desk.projector.clone() invitation=desk.screen.link.clone() /> };
    view! {
        <div class="desk" class:running=is_running && !is_preparing>
            <header>
                <h1>{t.console()}</h1>
                <p hidden=!is_event>{t.joined_and_voted(desk.console.joined, desk.console.voted)}</p>
            </header>
            <div class="at-hand">
                {is_preparing.then(|| view! { <Checklist desk=desk.clone() /> })}
                {(is_event && !is_running).then(|| view! { <SettleCues /> })}
                <Hall desk=desk.clone() />
                {leads_with_questions.then(queue)}
                {leads_with_links.then(links)}
                {is_running.then(|| view! { {current_step(&desk)} {is_drawing.then(winners)} {round_at_hand(&desk)} })}
                {(!is_event).then(|| view! { <section id="counts" class="card"><h2>{t.counts()}</h2><CountCues round=None offered=None /></section> })}
                {(has_a_queue && !leads_with_questions).then(queue)}
                {(is_running && !is_drawing).then(winners)}
            </div>
            <div class="ahead">
                {dock(&desk)}
                {is_running.then(|| view! { <RunningOrder programme /> <OnTheSpot purse /> })}
                {(!leads_with_links).then(links)}
                {is_running.then(|| view! { <SettleCues /> })}
            </div>
        </div>
    }
}

/// A console that has been turned to another round goes back to following when its host moves on.
fn is_turned_to_a_round() -> bool {
    use_ui().page().url.contains("step=")
}

/// If it is a prize. A round has a card of its own, and a rain or a slide needs none.
fn current_step(desk: &Desk) -> Option<AnyView> {
    let t = use_ui().t;
    let Prepared { step, details: Details::Prize { count, eligibility }, .. } =
        desk.programme.find(desk.programme.current)?
    else {
        return None;
    };
    let left = count.saturating_sub(desk.prizes.drawn_for(Some(step.id)));
    let card = view! {
        <section id="prepared-prize" class="card">
            <h2>{step.title.clone()}</h2>
            <p>{if left > 0 { t.winners_to_come(left.into()) } else { t.prize_is_drawn().into() }}</p>
            <p class="hint">{rule_in_words(&eligibility.rule(), t)}</p>
        </section>
    };
    Some(card.erased())
}

/// One that the programme has left makes way for what is on now, unless it has still to be closed or revealed.
fn is_at_hand(round: &Step, desk: &Desk) -> bool {
    let is_unfinished =
        round.is_public && round.kind == Kind::Contest && (round.voting != Phase::Closed || round.hidden);
    Some(round.id) == desk.programme.current || is_turned_to_a_round() || is_unfinished
}

fn round_at_hand(desk: &Desk) -> Option<AnyView> {
    let round = desk.console.round.clone().filter(|round| is_at_hand(round, desk))?;
    let offered = match desk.next {
        Some(Move::Cue(step, cue)) if step == round.id => Some(cue),
        _ => None,
    };
    let card = view! {
        <section id="voting" class="card">
            <VotingCues round=round.clone() judges=desk.console.judges.clone() offered />
            <CountCues round=Some(round) offered />
        </section>
    };
    Some(card.erased())
}
