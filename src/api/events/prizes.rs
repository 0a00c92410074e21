//! What anybody may read of the prize draws.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
use crate::api::caller::Caller;
use crate::{
    api::fields::{Field, apply, call},
    domain::{
        boards::Slug,
        events::prizes::{DrawNumber, Prizes},
        ids::PersonId,
        problem::Refusal,
    },
};

/// The draws, and the commitment for the next.
#[apply(call!)]
#[server(endpoint = "prizes", input = GetUrl)]
pub async fn list_prizes(board: Field<Slug>) -> Result<Prizes, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    Ok(Prizes::clone(&*visit.handle.reads.prizes.read(None, ()).await?))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Candidates {
    pub candidates: Vec<PersonId>,
}

/// Who was in the draw with this `number`, in the order that it was made from.
#[apply(call!)]
#[server(endpoint = "candidates", input = GetUrl)]
pub async fn list_candidates(board: Field<Slug>, number: Field<DrawNumber>) -> Result<Candidates, Refusal> {
    let caller = Caller::current();
    let board = caller.visiting(&board).await?.board.id;
    Ok(Candidates { candidates: caller.site.store.candidates(board, number.required()?.get()).await? })
}
