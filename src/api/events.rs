//! The host's console, the projector, prize draws and results.

use leptos::{server, server_fn::codec::GetUrl};
use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{Accepted, Field};
use crate::domain::{
    ids::PersonId,
    prize::Prizes,
    problem::Refusal,
    stage::{Console, Screen},
};
#[cfg(feature = "ssr")]
use crate::{
    domain::{stage::Scene, text::Bounded},
    store::Drawing,
};

/// With `after`, in seconds, opening, pausing or closing waits for a timer.
#[server(name = GiveCue, endpoint = "cue")]
pub async fn cue(board: Field, cue: Field, after: Field, request: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, host) = caller.hosting(&board).await?;
    let (cue, after, request) = (cue.required("cue")?, after.optional("after")?, request.optional("request")?);
    caller.site.store.cue(visit.board.id, host, cue, after, request.as_ref()).await?;
    Ok(Accepted {})
}

#[server(name = ReadConsole, endpoint = "console", input = GetUrl)]
pub async fn console(board: Field) -> Result<Console, Refusal> {
    let caller = Caller::current();
    Ok(caller.site.store.console(caller.hosting(&board).await?.0.board.id).await?)
}

#[server(name = ReadScreen, endpoint = "screen", input = GetUrl)]
pub async fn screen(board: Field) -> Result<Screen, Refusal> {
    let caller = Caller::current();
    let (store, board) = (&caller.site.store, caller.visiting(&board).await?.board.clone());
    let prize = if board.stage.scene == Scene::Prize { store.prizes(board.id).await?.draws.pop() } else { None };
    let screen = store.screen(board.id).await?;
    Ok(Screen { link: caller.invitation_to(&board), board, prize, ..screen })
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Drawn {
    pub number: u32,
}

/// Draws `count` winners of `prize`, or one in place of the winner who is `absent`.
#[server(endpoint = "draw_prize")]
pub async fn draw_prize(
    board: Field,
    prize: Field,
    count: Field,
    absent: Field,
    request: Field,
) -> Result<Drawn, Refusal> {
    let caller = Caller::current();
    let (visit, host) = caller.hosting(&board).await?;
    let drawing = match absent.optional("absent")? {
        Some(absent) => Drawing::Again(absent),
        None => Drawing::New(prize.required("prize")?, count.required("count")?),
    };
    let request = request.optional("request")?;
    Ok(Drawn { number: caller.site.store.draw_prize(visit.board.id, host, &drawing, request.as_ref()).await? })
}

#[server(name = ListPrizes, endpoint = "prizes", input = GetUrl)]
pub async fn prizes(board: Field) -> Result<Prizes, Refusal> {
    Ok(Prizes::clone(&*Caller::current().visiting(&board).await?.handle.prizes().await?))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Candidates {
    pub candidates: Vec<PersonId>,
}

/// Who was in a draw, in the order in which they joined.
#[server(name = ListCandidates, endpoint = "candidates", input = GetUrl)]
pub async fn candidates(board: Field, number: Field) -> Result<Candidates, Refusal> {
    let caller = Caller::current();
    let board = caller.visiting(&board).await?.board.id;
    let number = number.required::<Bounded<1, { u32::MAX }>>("number")?.get();
    Ok(Candidates { candidates: caller.site.store.candidates(board, number).await? })
}
