//! Wallets, tips, and the owner's issuing of points.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{
    Accepted,
    fields::{Field, apply, call, shapes::After},
};
use crate::domain::{
    amount::Points,
    boards::Slug,
    ids::ArticleId,
    points::{Books, EntryNumber, Wallet, typed::PointsOrZero},
    problem::Refusal,
    text::{Line, RequestId},
};

/// The caller's balance, and a page of their statement.
#[apply(call!)]
#[server(endpoint = "wallet", input = GetUrl)]
pub async fn read_wallet(board: Field<Slug>, after: Field<After<EntryNumber>>) -> Result<Wallet, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    Ok(caller.site.store.wallet(visit.board.id, visit.signed_in()?.id, after.cursor()?).await?)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Issued {
    pub members: u32,
}

/// The owner issues points to the member called `name`, or to `everyone`. The reply says how many were paid.
#[apply(call!)]
#[server(endpoint = "issue_points")]
pub async fn issue_points(
    board: Field<Slug>,
    name: Field<Option<Line<200>>>,
    everyone: Field<bool>,
    amount: Field<Points>,
    request: Field<Option<RequestId>>,
) -> Result<Issued, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let (visit, owner) = caller.owning(&board).await?;
    let to = if everyone.is_ticked()? { None } else { Some(store.find_member(visit.board.id, &name.needed()?).await?) };
    let members = store.issue(visit.board.id, owner, to, amount.required()?, request.optional()?.as_ref()).await?;
    Ok(Issued { members })
}

/// The owner sets what each new member is issued.
#[apply(call!)]
#[server(endpoint = "set_welcome_gift")]
pub async fn set_welcome_gift(board: Field<Slug>, welcome_gift: Field<PointsOrZero>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.owning(&board).await?;
    let PointsOrZero(amount) = welcome_gift.required()?;
    caller.site.store.set_welcome_gift(visit.board.id, owner, amount).await?;
    Ok(Accepted {})
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Tipped {
    /// All that the article has been tipped.
    pub tips: Points,
}

/// Gives points to an article's author. The reply has the article's total.
#[apply(call!)]
#[server(endpoint = "tip")]
pub async fn tip(
    board: Field<Slug>,
    article: Field<ArticleId>,
    amount: Field<Points>,
    request: Field<Option<RequestId>>,
) -> Result<Tipped, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    let article = article.required()?;
    let tipped =
        caller.site.store.tip(board.id, person, article, amount.required()?, request.optional()?.as_ref()).await;
    Ok(Tipped { tips: tipped.map_err(|problem| Refusal::from(problem).renaming("total", Tip::AMOUNT.name))? })
}

/// The owner's totals.
#[apply(call!)]
#[server(endpoint = "books", input = GetUrl)]
pub async fn read_books(board: Field<Slug>) -> Result<Books, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.owning(&board).await?;
    Ok(caller.site.store.books(visit.board.id, owner).await?)
}
