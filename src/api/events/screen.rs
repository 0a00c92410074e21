//! The projector.

use leptos::server_fn::codec::GetUrl;

use crate::{
    api::{
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        boards::{Slug, settings::Joining},
        events::screen::{Rolling, Screen},
        ids::StepId,
        problem::Refusal,
    },
};

/// What the projector shows, or one that is fixed to the round `step`.
#[apply(call!)]
#[server(endpoint = "screen", input = GetUrl)]
pub async fn read_screen(board: Field<Slug>, step: Field<Option<StepId>>) -> Result<Screen, Refusal> {
    let caller = Caller::current();
    let visit = caller.watching(&board).await?;
    let mut screen = visit.handle.reads.screen.read(None, step.optional()?).await?;
    let board = &visit.board;
    // A draw can be among a whole roster, which is not for any passer-by to copy.
    if board.settings.joining == Joining::Roster && !board.role.is_member() && !caller.has_screen_key(board) {
        screen.trimmings.rolling = screen.trimmings.rolling.map(Rolling::in_initials);
    }
    Ok(Screen { link: caller.invitation_to(board), board: board.clone(), ..screen })
}
