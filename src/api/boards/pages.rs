//! What the pages of boards read.

use super::managing::list_boards;
use crate::{
    api::{Reply, caller::Caller, pages::asking::OnBoard},
    domain::problem::{Code, unless},
    pages::{
        View,
        plain::{Directory, PlainView, SiteAccess},
    },
    store::TokenHash,
};

pub async fn directory(caller: &Caller) -> Reply<View> {
    let allowed = caller.site.store.hosts().await?;
    let viewer = caller.account().await.ok().map(|person| person.id);
    let is_owner = viewer.is_some() && viewer == allowed.owner;
    let directory = Directory {
        boards: list_boards().await?.boards,
        may_create: is_owner || allowed.hosts.iter().any(|host| Some(host.id) == viewer),
        runs_the_site: caller.moderating_the_site().await.is_ok(),
    };
    Ok(PlainView::Directory(directory).into())
}

pub async fn settings(on: &OnBoard<'_>) -> Reply<View> {
    on.caller.owning(&on.board()).await?;
    Ok(PlainView::Settings { link: on.caller.invitation_to(&on.visit.board) }.into())
}

pub async fn look(on: &OnBoard<'_>) -> Reply<View> {
    on.caller.owning(&on.board()).await?;
    let about = unless(Code::NotFound, on.caller.site.store.about(on.visit.board.id).await)?;
    Ok(PlainView::Look { about: about.unwrap_or_default() }.into())
}

pub async fn site(caller: &Caller) -> Reply<View> {
    caller.moderating_the_site().await?;
    let store = &caller.site.store;
    let (sign_up, _) = store.sign_up_policy(TokenHash::of("")).await?;
    let allowed = store.hosts().await?;
    let is_owner = allowed.owner == Some(caller.account().await?.id);
    Ok(PlainView::Site(SiteAccess { sign_up, hosts: is_owner.then_some(allowed.hosts) }).into())
}
