//! Prize draws.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::fields::{Field, apply, call},
    domain::{
        boards::Slug,
        commands::AsOf,
        events::prizes::{DrawNumber, PrizeName, Prizes, WinnerCount},
        ids::PersonId,
        problem::Refusal,
        text::RequestId,
    },
};
#[cfg(feature = "ssr")]
use crate::{
    api::{caller::Caller, fields::precautions},
    domain::events::prizes::Drawing,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Drawn {
    pub number: u32,
}

/// The host draws `count` winners of `prize`, or one in place of the winner who is `absent`.
#[apply(call!)]
#[server(endpoint = "draw_prize")]
pub async fn draw_prize(
    board: Field<Slug>,
    prize: Field<Option<PrizeName>>,
    count: Field<Option<WinnerCount>>,
    absent: Field<Option<PersonId>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Drawn, Refusal> {
    let caller = Caller::current();
    let (visit, host) = caller.hosting(&board).await?;
    let drawing = match absent.optional()? {
        Some(absent) => Drawing::Again(absent),
        None => Drawing::New(prize.needed()?, count.needed()?),
    };
    let precautions = precautions(&request, &seen)?;
    Ok(Drawn { number: caller.site.store.draw_prize(visit.board.id, host, &drawing, precautions).await? })
}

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

/// Who was in the draw with this `number`, in the order in which they joined.
#[apply(call!)]
#[server(endpoint = "candidates", input = GetUrl)]
pub async fn list_candidates(board: Field<Slug>, number: Field<DrawNumber>) -> Result<Candidates, Refusal> {
    let caller = Caller::current();
    let board = caller.visiting(&board).await?.board.id;
    Ok(Candidates { candidates: caller.site.store.candidates(board, number.required()?.get()).await? })
}
