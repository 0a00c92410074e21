//! Prize draws. Each uses the seed that was committed to after the one before.

use super::roster::to_json;
use crate::{
    domain::{
        commands::Precautions,
        events::prizes::{Drawing, Prizes},
        ids::{BoardId, PersonId},
        packets::draw::{self, Seed},
    },
    store::{
        Result, Store,
        engine::{
            connection::unavailable,
            input::input,
            requests::Request,
            script::{reading, writing},
        },
    },
};

impl Store {
    pub async fn prizes(&self, board: BoardId) -> Result<Prizes> {
        Ok(self.prizes_and_seed(board).await?.0)
    }

    async fn prizes_and_seed(&self, board: BoardId) -> Result<(Prizes, Seed)> {
        let (draws, seed): (Vec<String>, String) = self.call(reading!("events/prizes/list.lua"), board, ()).await?;
        let draws = draws.iter().map(|json| serde_json::from_str(json).map_err(unavailable)).collect::<Result<_>>()?;
        let seed = seed.parse().map_err(unavailable)?;
        Ok((Prizes { draws, commitment: draw::prize_commitment(seed) }, seed))
    }

    pub async fn candidates(&self, board: BoardId, number: u32) -> Result<Vec<PersonId>> {
        serde_json::from_str(&self.call::<String>(reading!("events/prizes/candidates.lua"), board, number).await?)
            .map_err(unavailable)
    }

    /// Gives the draw's number.
    pub async fn draw_prize(
        &self,
        board: BoardId,
        person: PersonId,
        drawing: &Drawing,
        Precautions { request, seen }: Precautions,
    ) -> Result<u32> {
        let (earlier, seed) = self.prizes_and_seed(board).await?;
        let candidates = earlier.candidates_among(self.all_members(board).await?);
        let prize = earlier.draw_next(seed, drawing, &candidates);
        let draw = input! {
            person,
            request: Request::new(request.as_ref(), ("draw_prize", drawing)),
            seen,
            number: earlier.draws.len() + 1,
            prize: prize.as_ref().ok().map(to_json),
            otherwise: prize.as_ref().err(),
            candidates: to_json(&candidates.iter().map(|candidate| candidate.id).collect::<Vec<_>>()),
            next_seed: Seed(rand::random()).to_string(),
        };
        self.call_once(writing!("events/prizes/draw.lua"), board, draw).await
    }
}
