//! A board as its visitor sees it.

#[cfg(feature = "ssr")]
pub mod look;
#[cfg(feature = "ssr")]
pub mod managing;
#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "ssr")]
pub mod settings_form;

use leptos::server_fn::codec::GetUrl;

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::fields::{Field, apply, call};
use crate::domain::{
    boards::{Board, Slug},
    problem::Refusal,
};

/// A board's settings, its stage, the time `now_ms`, and the caller's `role`, `balance`, `spent` and `unread`.
#[apply(call!)]
#[server(endpoint = "board", input = GetUrl)]
pub async fn read_board(board: Field<Slug>) -> Result<Board, Refusal> {
    Ok(Caller::current().watching(&board).await?.board.clone())
}
