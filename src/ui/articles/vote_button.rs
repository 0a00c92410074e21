use leptos::{prelude::*, server_fn::ServerFn};

use super::live_article::{LiveArticle, is_gone};
use crate::{
    api::{
        articles::votes::{Unvote, Vote, unvote, vote},
        fields::Field,
    },
    domain::boards::{Board, stage::Phase},
    ui::context::Ui,
};

/// During a pause it stays usable, so that a page without a script works once voting opens.
fn is_shut(board: &Board) -> bool {
    !board.offers(board.settings.voting) || (board.settings.is_event() && board.stage.voting == Phase::Closed)
}

fn button_id(article: &LiveArticle) -> String {
    format!("vote-{}", article.id)
}

/// Goes inside a `ButtonForm` for `Vote`.
pub fn vote_button(ui: Ui, board: &Board, article: LiveArticle) -> impl IntoView + use<> {
    let id = article.id;
    let is_own = !board.settings.is_event() && Some(article.read(|it| it.author_id)) == ui.viewer;
    let has_voted = article.reader(move |it| it.voted || is_own);
    let votes = article.reader(|it| it.votes.filter(|_| !is_gone(it)));
    let is_fixed = article.reader(move |it| {
        is_own || is_gone(it) || ui.is(is_shut) || it.closes_at.is_some_and(|closes_at| closes_at <= ui.now())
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
        async move { if voted { vote(board, id).await } else { unvote(board, id).await } }
    };
    ui.write(write, move |reply| match reply {
        Ok(tally) => {
            article.settle(Some(voted), Some(tally));
            ui.state.update(|board| note_spending(board, voted, tally.as_of));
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
fn note_spending(board: &mut Board, voted: bool, as_of: u64) {
    if board.settings.is_event() && as_of > board.as_of {
        board.spent = board.spent.saturating_add_signed(if voted { 1 } else { -1 });
        board.as_of = as_of;
    }
}
