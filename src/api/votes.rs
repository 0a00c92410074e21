//! Casting and withdrawing a vote.

use leptos::server;

use super::Field;
use crate::domain::{article::Tally, problem::Refusal};

#[server(endpoint = "vote")]
pub async fn vote(board: Field, article: Field) -> Result<Tally, Refusal> {
    cast(&board, &article, false).await
}

#[server(endpoint = "unvote")]
pub async fn unvote(board: Field, article: Field) -> Result<Tally, Refusal> {
    cast(&board, &article, true).await
}

#[cfg(feature = "ssr")]
async fn cast(board: &Field, article: &Field, withdraw: bool) -> Result<Tally, Refusal> {
    let caller = super::caller::Caller::current();
    let (limit, article) = (&caller.site.limits.votes, article.required("article")?);
    let counted = caller.in_a_crowd(board, |board, person| async move {
        limit.spend(&person)?;
        board.vote(crate::store::Ballot { person, article, withdraw }).await
    });
    Ok(counted.await?)
}
