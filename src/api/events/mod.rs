//! Running an event. Only the projector and the page of prizes make calls from the browser's half.

#[cfg(feature = "ssr")]
pub mod console;
#[cfg(feature = "ssr")]
pub mod drawing;
#[cfg(feature = "ssr")]
pub mod entries;
#[cfg(feature = "ssr")]
pub mod invitations;
#[cfg(feature = "ssr")]
pub mod joining;
#[cfg(feature = "ssr")]
pub mod judging;
#[cfg(feature = "ssr")]
pub mod pages;
pub mod prizes;
#[cfg(feature = "ssr")]
pub mod programme;
#[cfg(feature = "ssr")]
pub mod roster;
#[cfg(feature = "ssr")]
pub mod rows;
#[cfg(feature = "ssr")]
pub mod step_form;
#[cfg(feature = "ssr")]
pub mod uploads;

use leptos::server_fn::codec::GetUrl;

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::fields::{Field, apply, call};
use crate::domain::{boards::Slug, events::screen::Screen, ids::StepId, problem::Refusal};

/// What the projector shows, or one that is fixed to the round `step`.
#[apply(call!)]
#[server(endpoint = "screen", input = GetUrl)]
pub async fn read_screen(board: Field<Slug>, step: Field<Option<StepId>>) -> Result<Screen, Refusal> {
    let caller = Caller::current();
    let visit = caller.watching(&board).await?;
    let screen = visit.handle.reads.screen.read(None, step.optional()?).await?;
    Ok(Screen { link: caller.invitation_to(&visit.board), board: visit.board.clone(), ..screen })
}
