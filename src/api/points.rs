//! Wallets, and the owner's issuing of points.

use leptos::{server, server_fn::codec::GetUrl};

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{Accepted, Field};
use crate::domain::{
    problem::Refusal,
    wallet::{Books, Wallet},
};

#[server(name = ReadWallet, endpoint = "wallet", input = GetUrl)]
pub async fn wallet(board: Field, after: Field) -> Result<Wallet, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    Ok(caller.site.store.wallet(board.id, person, after.optional("after")?).await?)
}

#[server(endpoint = "issue_points")]
pub async fn issue_points(board: Field, name: Field, amount: Field, request: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, owner) = caller.acting_on(&board).await?;
    let (name, amount) = (name.required("name")?, amount.required("amount")?);
    let to = caller.site.store.find_account(&name).await?.person.id;
    caller.site.store.issue(board.id, owner, to, amount, request.optional("request")?.as_ref()).await?;
    Ok(Accepted {})
}

#[server(name = ReadBooks, endpoint = "books", input = GetUrl)]
pub async fn books(board: Field) -> Result<Books, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    Ok(caller.site.store.books(board.id, person).await?)
}
