//! Wallets, tips, and the owner's issuing of points.

use leptos::{server, server_fn::codec::GetUrl};
use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{Accepted, Field};
use crate::domain::{
    points::Points,
    problem::Refusal,
    wallet::{Books, Wallet},
};
#[cfg(feature = "ssr")]
use crate::domain::{problem::InField, text::Line};

#[server(name = ReadWallet, endpoint = "wallet", input = GetUrl)]
pub async fn wallet(board: Field, after: Field) -> Result<Wallet, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    Ok(caller.site.store.wallet(visit.board.id, visit.signed_in()?.id, after.optional("after")?).await?)
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Issued {
    pub members: u32,
}

/// To the member called `name`, or with `everyone` to each present member.
#[server(endpoint = "issue_points")]
pub async fn issue_points(
    board: Field,
    name: Field,
    everyone: Field,
    amount: Field,
    request: Field,
) -> Result<Issued, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.hosting(&board).await?;
    let to = if everyone.is_ticked("everyone")? {
        None
    } else {
        Some(caller.site.store.find_member(visit.board.id, &name.required::<Line<200>>("name")?).await?)
    };
    let (amount, request) = (amount.required("amount")?, request.optional("request")?);
    Ok(Issued { members: caller.site.store.issue(visit.board.id, owner, to, amount, request.as_ref()).await? })
}

#[server(endpoint = "set_welcome_gift")]
pub async fn set_welcome_gift(board: Field, welcome_gift: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.hosting(&board).await?;
    let amount = Points::parse_or_zero(welcome_gift.text()).in_field("welcome_gift")?;
    caller.site.store.set_welcome_gift(visit.board.id, owner, amount).await?;
    Ok(Accepted {})
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Tipped {
    /// All that the article has been tipped.
    pub tips: Points,
}

#[server(endpoint = "tip")]
pub async fn tip(board: Field, article: Field, amount: Field, request: Field) -> Result<Tipped, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    let (article, amount, request) =
        (article.required("article")?, amount.required("amount")?, request.optional("request")?);
    let tipped = caller.site.store.tip(board.id, person, article, amount, request.as_ref()).await;
    Ok(Tipped { tips: tipped.map_err(|problem| Refusal::from(problem).renaming("total", "amount"))? })
}

#[server(name = ReadBooks, endpoint = "books", input = GetUrl)]
pub async fn books(board: Field) -> Result<Books, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.hosting(&board).await?;
    Ok(caller.site.store.books(visit.board.id, owner).await?)
}
