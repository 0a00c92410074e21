//! A board as its visitor sees it.

use leptos::{server, server_fn::codec::GetUrl};

use super::Field;
use crate::domain::{board::Board, problem::Refusal};

#[server(name = ReadBoard, endpoint = "board", input = GetUrl)]
pub async fn board(board: Field) -> Result<Board, Refusal> {
    Ok(super::caller::Caller::current().visiting(&board).await?.board.clone())
}
