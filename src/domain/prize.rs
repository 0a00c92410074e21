//! Prize draws among an event's guests.

use serde::{Deserialize, Serialize};

use super::{draw, ids::PersonId, page::Person, text::Bounded};

pub type WinnerCount = Bounded<1, 500>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Prize {
    /// Counted from 1 in the board.
    pub number: u32,
    pub name: String,
    pub commitment: String,
    pub seed: String,
    pub winners: Vec<Person>,
    /// For a redraw: the absent winner who loses the prize.
    pub replaces: Option<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Prizes {
    pub draws: Vec<Prize>,
    /// To the seed of the next draw.
    pub commitment: String,
}

impl Prizes {
    pub fn is_absent(&self, person: PersonId) -> bool {
        self.draws.iter().any(|draw| draw.replaces.as_ref().is_some_and(|absent| absent.id == person))
    }

    /// The name of the prize that they have won, and not lost by being absent.
    pub fn won_by(&self, person: PersonId) -> Option<&str> {
        let draw = self.draws.iter().find(|draw| draw.winners.iter().any(|winner| winner.id == person))?;
        (!self.is_absent(person)).then_some(&draw.name)
    }
}

impl Prize {
    /// Whether its seed fits its commitment, and picks its winners from `candidates`.
    pub fn is_fair(&self, candidates: &[PersonId]) -> bool {
        let winners: Vec<_> = self.winners.iter().map(|winner| winner.id).collect();
        self.seed.parse().is_ok_and(|seed| {
            draw::prize_commitment(seed) == self.commitment && draw::pick(seed, candidates, winners.len()) == winners
        })
    }
}
