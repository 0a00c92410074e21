//! Casting and withdrawing a vote.

#[cfg(feature = "ssr")]
use crate::{
    api::caller::Caller,
    pages::onwards::Onwards,
    store::{Ballot, BallotAct},
};
use crate::{
    api::fields::{Field, apply, call},
    domain::{articles::Tally, boards::Slug, ids::ArticleId, problem::Refusal},
};

/// Votes for an article. Where each has one vote, `move` takes the caller's from wherever it is.
#[apply(call!)]
#[server(endpoint = "vote")]
pub async fn vote(board: Field<Slug>, article: Field<ArticleId>, r#move: Field<bool>) -> Result<Tally, Refusal> {
    cast(&board, article.required()?, if r#move.is_ticked()? { BallotAct::Move } else { BallotAct::Cast }).await
}

/// Withdraws a vote.
#[apply(call!)]
#[server(endpoint = "unvote")]
pub async fn unvote(board: Field<Slug>, article: Field<ArticleId>) -> Result<Tally, Refusal> {
    cast(&board, article.required()?, BallotAct::Withdraw).await
}

#[cfg(feature = "ssr")]
async fn cast(board: &Field<Slug>, article: ArticleId, act: BallotAct) -> Result<Tally, Refusal> {
    let caller = Caller::current();
    // Said first, since a second press leads there too.
    caller.lead_form(Onwards::ThenWithId(article.0));
    let limit = &caller.site.limits.votes;
    let counted = caller.in_a_crowd(board, |board, person| async move {
        limit.spend(&person)?;
        board.vote(Ballot { person, article, act }).await
    });
    Ok(counted.await?)
}
