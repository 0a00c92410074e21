//! What the pages of accounts read.

use super::credentials::list_sessions;
use crate::{
    api::{Reply, caller::Caller, pages::asking::Address},
    domain::problem::Problem,
    pages::{View, plain::PlainView},
    store::TokenHash,
};

pub async fn sign_up(caller: &Caller, address: &Address) -> Reply<View> {
    let invitation = address.text("invitation");
    let (_, refusal) = caller.site.store.sign_up_policy(TokenHash::of(&invitation)).await?;
    let refusal = refusal.map(|code| Problem::from(code).worded(caller.language).message);
    Ok(PlainView::SignUp { invitation, refusal }.into())
}

pub async fn set_up(caller: &Caller, address: &Address) -> Reply<View> {
    let token = address.text("token");
    caller.site.store.check_owner_link(TokenHash::of(&token)).await?;
    Ok(PlainView::SetUp { token }.into())
}

pub async fn account() -> Reply<View> {
    Ok(PlainView::Account(list_sessions().await?.sessions).into())
}

pub async fn reset(caller: &Caller, address: &Address) -> Reply<View> {
    let token = address.text("token");
    let name = caller.site.store.find_reset(TokenHash::of(&token)).await?.person.name;
    Ok(PlainView::Reset { token, name }.into())
}
