//! The projector.

use leptos::server_fn::codec::GetUrl;

use crate::{
    api::{
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{boards::Slug, events::screen::Screen, ids::StepId, problem::Refusal},
};

/// What the projector shows, or one that is fixed to the round `step`.
#[apply(call!)]
#[server(endpoint = "screen", input = GetUrl)]
pub async fn read_screen(board: Field<Slug>, step: Field<Option<StepId>>) -> Result<Screen, Refusal> {
    let caller = Caller::current();
    let visit = caller.watching(&board).await?;
    let screen = visit.handle.reads.screen.read(None, step.optional()?).await?;
    Ok(Screen { link: caller.invitation_to(&visit.board), board: visit.board.clone(), ..screen })
}
