//! Prize draws. Each uses the seed that was committed to after the one before.

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{programme::Host, roster::to_json};
use crate::{
    domain::{
        events::{
            prizes::{Drawing, LeftOut, Pool, Prize, Prizes, Terms},
            roster::ClaimedRoster,
        },
        ids::{BoardId, PersonId},
        members::Member,
        packets::draw::{self, Seed},
    },
    store::{
        Result, Store,
        engine::{
            connection::{Done, unavailable},
            input::input,
            script::{reading, writing},
        },
    },
};

const MOST_ROLLING: usize = 2000;

#[derive(Serialize, Deserialize)]
struct StoredDraw {
    #[serde(flatten)]
    prize: Prize,
    #[serde(default)]
    left_out: LeftOut,
    /// Of its winners, for the projector.
    #[serde(default)]
    departments: Vec<(PersonId, String)>,
}

/// The draws so far, with what is not published of them.
pub struct DrawRecord {
    pub prizes: Prizes,
    /// For each draw.
    pub left_out: Vec<LeftOut>,
    pub departments: HashMap<PersonId, String>,
    next_seed: Seed,
}

impl Store {
    pub async fn prizes(&self, board: BoardId) -> Result<Prizes> {
        Ok(self.draw_record(board).await?.prizes)
    }

    pub async fn draw_record(&self, board: BoardId) -> Result<DrawRecord> {
        let (draws, seed): (Vec<String>, String) = self.call(reading!("events/prizes/list.lua"), board, ()).await?;
        let stored: Vec<StoredDraw> = draws
            .iter()
            .map(|json| serde_json::from_str(json))
            .collect::<serde_json::Result<_>>()
            .map_err(unavailable)?;
        let departments = stored.iter().flat_map(|draw| draw.departments.clone()).collect();
        let (draws, left_out) = stored.into_iter().map(|draw| (draw.prize, draw.left_out)).unzip();
        let next_seed = seed.parse().map_err(unavailable)?;
        Ok(DrawRecord {
            prizes: Prizes { draws, commitment: draw::prize_commitment(next_seed) },
            left_out,
            departments,
            next_seed,
        })
    }

    pub async fn candidates(&self, board: BoardId, number: u32) -> Result<Vec<PersonId>> {
        serde_json::from_str(&self.call::<String>(reading!("events/prizes/candidates.lua"), board, number).await?)
            .map_err(unavailable)
    }

    /// The number of the draw that this same request has made, if it has.
    pub async fn earlier_draw(&self, host: &Host, drawing: &Drawing) -> Result<Option<u32>> {
        self.recall(host.board, host.person, host.request(("draw_prize", drawing)).as_ref()).await
    }

    /// All among whom a draw on these terms looks for its candidates.
    async fn hall(&self, board: BoardId, terms: &Terms) -> Result<(ClaimedRoster, Vec<Member>)> {
        if terms.rule.pool == Pool::Roster {
            self.give_each_row_its_person(board).await?;
        }
        Ok((self.roster(board).await?, self.all_members(board).await?))
    }

    /// It is refused if the draw would be, so that Stop does not fail before the whole hall.
    pub async fn roll_names(&self, host: &Host, drawing: &Drawing, earlier: &Prizes, terms: Terms) -> Result<()> {
        let (roster, members) = self.hall(host.board, &terms).await?;
        earlier.candidates(&terms, terms.rule.eligible(&terms.left_out, &roster, members.clone()))?;
        // Those who were left out by name roll too, or anybody could work out who they are.
        let people = earlier.candidates(&terms, terms.rule.eligible(&LeftOut::default(), &roster, members))?;
        let names: Vec<&str> = people.sample(&mut rand::rng(), MOST_ROLLING).map(|person| &*person.name).collect();
        let roll = input! {
            person: host.person,
            request: host.request(("roll_names", drawing)),
            seen: host.precautions.seen,
            step: terms.step,
            count: terms.count,
            names: names.join("\n"),
        };
        self.call_once::<Done>(writing!("events/prizes/roll.lua"), host.board, roll).await.map(drop)
    }

    /// `terms` are what `drawing` comes to after `earlier`. Gives the draw's number.
    pub async fn draw_prize(&self, host: &Host, drawing: &Drawing, earlier: &DrawRecord, terms: Terms) -> Result<u32> {
        let (roster, members) = self.hall(host.board, &terms).await?;
        let eligible = terms.rule.eligible(&terms.left_out, &roster, members);
        let (prize, candidates) = earlier.prizes.draw_next(earlier.next_seed, &terms, eligible)?;
        let draw = input! {
            person: host.person,
            request: host.request(("draw_prize", drawing)),
            seen: host.precautions.seen,
            step: terms.step,
            number: prize.number,
            seconds_to_show: earlier.prizes.seconds_to_show(&terms),
            prize: to_json(&StoredDraw { departments: roster.departments_of(&prize.winners), prize, left_out: terms.left_out }),
            candidates: to_json(&candidates.iter().map(|candidate| candidate.id).collect::<Vec<_>>()),
            next_seed: Seed(rand::random()).to_string(),
        };
        self.call_once(writing!("events/prizes/draw.lua"), host.board, draw).await
    }
}
