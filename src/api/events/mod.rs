//! The host's console, and the projector.

#[cfg(feature = "ssr")]
pub mod entries;
#[cfg(feature = "ssr")]
pub mod joining;
#[cfg(feature = "ssr")]
pub mod pages;
pub mod prizes;
#[cfg(feature = "ssr")]
pub mod roster;
#[cfg(feature = "ssr")]
pub mod uploads;

use leptos::server_fn::codec::GetUrl;

use super::{
    Accepted,
    fields::{Field, apply, call},
};
#[cfg(feature = "ssr")]
use super::{caller::Caller, fields::precautions};
#[cfg(feature = "ssr")]
use crate::domain::boards::stage::Scene;
use crate::domain::{
    boards::Slug,
    commands::AsOf,
    events::{Console, Cue, Screen},
    packets::Delay,
    problem::Refusal,
    text::RequestId,
};

/// One press on the host's console. `open`, `pause` and `close` can wait until `after` some seconds.
#[apply(call!)]
#[server(endpoint = "cue")]
pub async fn give_cue(
    board: Field<Slug>,
    cue: Field<Cue>,
    after: Field<Option<Delay>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, host) = caller.hosting(&board).await?;
    let precautions = precautions(&request, &seen)?;
    caller.site.store.cue(visit.board.id, host, cue.required()?, after.optional()?, precautions).await?;
    Ok(Accepted {})
}

/// What the host's console shows.
#[apply(call!)]
#[server(endpoint = "console", input = GetUrl)]
pub async fn read_console(board: Field<Slug>) -> Result<Console, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.hosting(&board).await?;
    Ok(caller.site.store.console(visit.board.id).await?)
}

/// What the projector shows.
#[apply(call!)]
#[server(endpoint = "screen", input = GetUrl)]
pub async fn read_screen(board: Field<Slug>) -> Result<Screen, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    let reads = &visit.handle.reads;
    let board = visit.board.clone();
    let is_prize_shown = board.stage.scene == Scene::Prize;
    let prize = if is_prize_shown { reads.prizes.read(None, ()).await?.draws.last().cloned() } else { None };
    let screen = reads.screen.read(None, ()).await?;
    Ok(Screen { link: caller.invitation_to(&board), board, prize, ..screen })
}
