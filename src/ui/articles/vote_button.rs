use leptos::{prelude::*, server_fn::ServerFn};

use super::live_article::{LiveArticle, is_gone};
use crate::{
    api::{
        articles::votes::{Unvote, Vote, unvote, vote},
        fields::Field,
    },
    domain::{
        boards::{Board, Role, settings::Who, stage::Phase, steps::Part},
        ids::StepId,
    },
    ui::{
        context::Ui,
        erase::Children,
        forms::{ButtonForm, Hidden},
    },
};

/// During a pause it stays usable, so that a page without a script works once voting opens.
fn is_shut(board: &Board, step: Option<StepId>) -> bool {
    let round = board.round(step);
    let is_named_judge = round.voters == Who::Judges && board.part_in(step).judges;
    let is_a_voter = board.offers(round.voters) && board.role != Role::Panelist;
    !(is_a_voter || is_named_judge) || !round.has_an_audience() || round.voting == Phase::Closed
}

/// What the buttons send without JavaScript.
#[component]
pub fn VoteForm(then: String, children: Children) -> impl IntoView {
    view! { <ButtonForm action=Vote::PATH then><Hidden field=Vote::MOVE value="on" />{children.view()}</ButtonForm> }
}

fn button_id(article: &LiveArticle) -> String {
    format!("vote-{}", article.id)
}

/// Goes inside a [`VoteForm`].
pub fn vote_button(ui: Ui, board: &Board, article: LiveArticle) -> impl IntoView + use<> {
    let id = article.id;
    let is_own = !board.settings.is_event() && Some(article.read(|it| it.author_id)) == ui.viewer;
    let has_voted = article.reader(move |it| it.voted || is_own);
    let votes = article.reader(|it| it.votes.filter(|_| !is_gone(it)));
    let is_fixed = article.reader(move |it| {
        is_own
            || is_gone(it)
            || is_shut(&ui.state.read(), it.step)
            || it.closes_at.is_some_and(|closes_at| closes_at <= ui.now())
    });
    view! {
        <button
            id=button_id(&article)
            class="vote"
            name=Vote::ARTICLE.name
            value=id.0
            formaction=article.reader(|it| it.voted.then_some(Unvote::PATH))
            aria-pressed=move || if has_voted() { "true" } else { "false" }
            aria-describedby=format!("title-{id}")
            disabled=is_fixed
            on:click=move |_| toggle(ui, article.clone())
        >
            <span class="unseen">{ui.t.vote()}</span>
            <span class="count">{votes}</span>
        </button>
    }
}

/// Shows the vote at once, and takes it back if the server refuses.
fn toggle(ui: Ui, article: LiveArticle) {
    if ui.viewer.is_none() {
        return ui.vote_after_joining(&button_id(&article));
    }
    let Some(voted) = article.presume_toggled() else { return };
    let board = ui.board();
    let id = Field::of(article.id);
    let write = move || {
        let (board, id) = (board.clone(), id.clone());
        async move { if voted { vote(board, id, Field::of(true)).await } else { unvote(board, id).await } }
    };
    ui.write(write, move |reply| match reply {
        Ok(tally) => {
            article.settle(Some(voted), Some(tally));
            ui.state.update(|board| note_spending(board, article.read(|it| it.step), voted, tally.as_of));
        }
        Err(refusal) if refusal.code.is_already_done() => article.settle(Some(voted), None),
        Err(refusal) if refusal.code.is_about_joining() => {
            article.settle(None, None);
            ui.vote_after_joining(&button_id(&article));
        }
        Err(refusal) => {
            article.settle(None, None);
            ui.explain(&refusal);
        }
    });
}

/// Unless the viewer's own stream has been the quicker.
fn note_spending(board: &mut Board, step: Option<StepId>, voted: bool, as_of: u64) {
    let Some(id) = step.filter(|_| as_of > board.as_of) else { return };
    let part = board.part_in(step);
    // A vote that was moved has spent no more.
    let spent =
        if voted { (part.spent + 1).min(board.round(step).votes_per_person) } else { part.spent.saturating_sub(1) };
    board.rounds.retain(|part| part.step != id);
    board.rounds.push(Part { step: id, spent, ..part });
    board.as_of = as_of;
}
