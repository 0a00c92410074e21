//! A board's settings.

use leptos::{server, server_fn::codec::GetUrl};

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{Accepted, Field};
use crate::domain::{board::Board, problem::Refusal};

#[server(name = ReadBoard, endpoint = "board", input = GetUrl)]
pub async fn board(board: Field) -> Result<Board, Refusal> {
    let (board, viewer) = Caller::current().reading(&board).await?;
    Ok(board.visit(viewer).await?)
}

#[server(endpoint = "configure_board")]
pub async fn configure_board(
    board: Field,
    site_name: Field,
    votes_per_day: Field,
    voting_days: Field,
    time_zone: Field,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    let settings = crate::store::Settings::new(
        Some(site_name.required("site_name")?),
        Some(votes_per_day.required("votes_per_day")?),
        Some(voting_days.required("voting_days")?),
        Some(time_zone.required("time_zone")?),
    );
    caller.site.store.configure(board.id, person, settings).await?;
    Ok(Accepted {})
}
