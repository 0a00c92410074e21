//! What the pages of boards read.

use super::managing::{all_boards, in_full};
use crate::{
    api::{Reply, accounts::invitations::list_site_invitations, caller::Caller, pages::asking::OnBoard},
    domain::{
        boards::directory::ListedBoard,
        problem::{Code, unless},
    },
    pages::{
        View,
        address::PROVIDER_CALLBACK,
        entering::{OwnersPart, SiteAccess},
        plain::{Directory, PlainView},
    },
};

pub async fn directory(caller: &Caller) -> Reply<View> {
    let allowed = caller.site.reads.hosts.read(None, ()).await?;
    let viewer = caller.account().await.ok().map(|person| person.id);
    let is_owner = viewer.is_some() && viewer == allowed.owner;
    let all = all_boards(caller).await?;
    let directory = Directory {
        overseen: all.iter().filter(|board| is_owner && board.owner != viewer).cloned().collect(),
        boards: all.into_iter().filter(ListedBoard::is_visible).collect(),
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
    let entrance = store.entrance().await?;
    let allowed = store.hosts().await?;
    let is_owner = allowed.owner == Some(caller.account().await?.id);
    let owners =
        OwnersPart { hosts: allowed.hosts, provider: entrance.provider, callback: caller.link_to(PROVIDER_CALLBACK) };
    let access = SiteAccess {
        sign_up: entrance.policy,
        invitations: list_site_invitations().await?.invitations,
        boards: in_full(caller, all_boards(caller).await?.into_iter().filter(|board| board.role.moderates())).await,
        for_the_owner: is_owner.then_some(owners),
    };
    Ok(PlainView::Site(access.into()).into())
}
