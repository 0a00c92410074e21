//! Prize draws. Each uses the seed that was committed to after the one before.

use serde::{Deserialize, Serialize};

use super::{programme::Host, roster::to_json};
use crate::{
    domain::{
        accounts::Person,
        events::prizes::{Drawing, LeftOut, Pool, Prize, Prizes, Terms},
        ids::{BoardId, PersonId},
        packets::draw::{self, Seed},
    },
    store::{
        Result, Store,
        engine::{
            connection::unavailable,
            input::input,
            script::{reading, writing},
        },
    },
};

#[derive(Serialize, Deserialize)]
struct StoredDraw {
    #[serde(flatten)]
    prize: Prize,
    #[serde(default)]
    left_out: LeftOut,
}

/// The draws so far, with what is not published of them.
pub struct DrawRecord {
    pub prizes: Prizes,
    /// For each draw.
    pub left_out: Vec<LeftOut>,
    next_seed: Seed,
}

impl Store {
    pub async fn prizes(&self, board: BoardId) -> Result<Prizes> {
        Ok(self.draw_record(board).await?.prizes)
    }

    pub async fn draw_record(&self, board: BoardId) -> Result<DrawRecord> {
        let (draws, seed): (Vec<String>, String) = self.call(reading!("events/prizes/list.lua"), board, ()).await?;
        let read = |json: &String| serde_json::from_str(json).map(|StoredDraw { prize, left_out }| (prize, left_out));
        let (draws, left_out) = draws.iter().map(read).collect::<serde_json::Result<_>>().map_err(unavailable)?;
        let next_seed = seed.parse().map_err(unavailable)?;
        Ok(DrawRecord { prizes: Prizes { draws, commitment: draw::prize_commitment(next_seed) }, left_out, next_seed })
    }

    pub async fn candidates(&self, board: BoardId, number: u32) -> Result<Vec<PersonId>> {
        serde_json::from_str(&self.call::<String>(reading!("events/prizes/candidates.lua"), board, number).await?)
            .map_err(unavailable)
    }

    /// The number of the draw that this same request has made, if it has.
    pub async fn earlier_draw(&self, host: &Host, drawing: &Drawing) -> Result<Option<u32>> {
        self.recall(host.board, host.person, host.request(("draw_prize", drawing)).as_ref()).await
    }

    async fn eligible(&self, board: BoardId, terms: &Terms) -> Result<Vec<Person>> {
        if terms.rule.pool == Pool::Roster {
            self.give_each_row_its_person(board).await?;
        }
        Ok(terms.rule.eligible(&terms.left_out, &self.roster(board).await?, self.all_members(board).await?))
    }

    /// `terms` are what `drawing` comes to after `earlier`. Gives the draw's number.
    pub async fn draw_prize(&self, host: &Host, drawing: &Drawing, earlier: &DrawRecord, terms: Terms) -> Result<u32> {
        let eligible = self.eligible(host.board, &terms).await?;
        let (prize, candidates) = earlier.prizes.draw_next(earlier.next_seed, &terms, eligible)?;
        let draw = input! {
            person: host.person,
            request: host.request(("draw_prize", drawing)),
            seen: host.precautions.seen,
            step: terms.step,
            number: prize.number,
            prize: to_json(&StoredDraw { prize, left_out: terms.left_out }),
            candidates: to_json(&candidates.iter().map(|candidate| candidate.id).collect::<Vec<_>>()),
            next_seed: Seed(rand::random()).to_string(),
        };
        self.call_once(writing!("events/prizes/draw.lua"), host.board, draw).await
    }
}
