//! Prize draws. Each uses the seed that was committed to after the one before.

use std::collections::HashSet;

use serde::Serialize;

use super::{
    RequestId, Result, Store,
    connection::unavailable,
    input::input,
    requests::Request,
    roster::to_json,
    script::{reading, writing},
};
use crate::domain::{
    board::Role,
    draw::{self, Seed},
    ids::{BoardId, PersonId},
    page::Person,
    prize::{Prize, Prizes, WinnerCount},
    problem::Code,
    text::Line,
};

#[derive(Serialize)]
pub enum Drawing {
    New(Line<100>, WinnerCount),
    /// In place of this winner, who is absent.
    Again(PersonId),
}

impl Store {
    pub async fn prizes(&self, board: BoardId) -> Result<Prizes> {
        Ok(self.prizes_and_seed(board).await?.0)
    }

    async fn prizes_and_seed(&self, board: BoardId) -> Result<(Prizes, Seed)> {
        let (draws, seed): (Vec<String>, String) = self.call(reading!("events/prizes.lua"), board, ()).await?;
        let draws = draws.iter().map(|json| serde_json::from_str(json).map_err(unavailable)).collect::<Result<_>>()?;
        let seed = seed.parse().map_err(unavailable)?;
        Ok((Prizes { draws, commitment: draw::prize_commitment(seed) }, seed))
    }

    pub async fn candidates(&self, board: BoardId, number: u32) -> Result<Vec<PersonId>> {
        serde_json::from_str(&self.call::<String>(reading!("events/candidates.lua"), board, number).await?)
            .map_err(unavailable)
    }

    /// Gives the draw's number.
    pub async fn draw_prize(
        &self,
        board: BoardId,
        person: PersonId,
        drawing: &Drawing,
        request: Option<&RequestId>,
    ) -> Result<u32> {
        let (earlier, seed) = self.prizes_and_seed(board).await?;
        let have_won: HashSet<PersonId> =
            earlier.draws.iter().flat_map(|draw| &draw.winners).map(|winner| winner.id).collect();
        let guests = self
            .all_members(board)
            .await?
            .into_iter()
            .filter(|member| matches!(member.role, Role::Member | Role::Judge | Role::Moderator));
        let candidates: Vec<Person> = guests
            .filter(|guest| !have_won.contains(&guest.id))
            .map(|guest| Person { id: guest.id, name: guest.name, guest_of: None })
            .collect();

        let prize = next_prize(&earlier, seed, drawing, &candidates);
        let draw = input! {
            person,
            request: Request::new(request, ("draw_prize", drawing)),
            number: earlier.draws.len() + 1,
            prize: prize.as_ref().ok().map(to_json),
            otherwise: prize.as_ref().err(),
            candidates: to_json(&candidates.iter().map(|candidate| candidate.id).collect::<Vec<_>>()),
            next_seed: Seed(rand::random()).to_string(),
        };
        self.call_once(writing!("events/draw.lua"), board, draw).await
    }
}

fn next_prize(
    earlier: &Prizes,
    seed: Seed,
    drawing: &Drawing,
    candidates: &[Person],
) -> std::result::Result<Prize, Code> {
    let (name, count, replaces) = match drawing {
        Drawing::New(name, count) => (name.to_string(), count.get() as usize, None),
        Drawing::Again(absent) if earlier.is_absent(*absent) => return Err(Code::ChangedMeanwhile),
        Drawing::Again(absent) => {
            let mut wins = earlier.draws.iter().flat_map(|draw| draw.winners.iter().map(move |winner| (draw, winner)));
            let (draw, winner) = wins.find(|(_, winner)| winner.id == *absent).ok_or(Code::NotFound)?;
            (draw.name.clone(), 1, Some(winner.clone()))
        }
    };
    if candidates.len() < count {
        return Err(Code::TooFewGuests);
    }
    let (number, commitment) = (earlier.draws.len() as u32 + 1, earlier.commitment.clone());
    Ok(Prize {
        number,
        name,
        commitment,
        seed: seed.to_string(),
        winners: draw::pick(seed, candidates, count),
        replaces,
    })
}
