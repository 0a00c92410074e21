//! What the pages of boards read.

use super::managing::list_boards;
use crate::{
    api::{Reply, caller::Caller, pages::asking::OnBoard},
    pages::{
        View,
        plain::{Directory, PlainView},
    },
};

pub async fn directory(caller: &Caller) -> Reply<View> {
    let allowed = caller.site.store.hosts().await?;
    let viewer = caller.account().await.ok().map(|person| person.id);
    let is_owner = viewer.is_some() && viewer == allowed.owner;
    let directory = Directory {
        boards: list_boards().await?.boards,
        may_create: is_owner || allowed.hosts.iter().any(|host| Some(host.id) == viewer),
        hosts: is_owner.then_some(allowed.hosts),
    };
    Ok(PlainView::Directory(directory).into())
}

pub async fn settings(on: &OnBoard<'_>) -> Reply<View> {
    on.caller.owning(&on.board()).await?;
    Ok(PlainView::Settings { link: on.caller.invitation_to(&on.visit.board) }.into())
}
