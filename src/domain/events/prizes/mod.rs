//! Prize draws among an event's guests, as they are published.

#[cfg(feature = "ssr")]
mod drawing;
#[cfg(feature = "ssr")]
mod eligibility;

use serde::{Deserialize, Serialize};

#[cfg(feature = "ssr")]
pub use self::{
    drawing::{Drawing, MOST_ON_A_PAGE, SECONDS_FOR_A_PAGE, Terms, winners_on_a_page},
    eligibility::{Eligibility, LeftOut, Misfit},
};
use crate::domain::{
    accounts::Person,
    choices::choices,
    ids::{PersonId, StepId},
    packets::draw,
    text::{Bounded, Line},
};

pub type DrawNumber = Bounded<1, { u32::MAX }>;
pub type PrizeName = Line<100>;
pub type WinnerCount = Bounded<1, 500>;

choices! {
    #[derive(Default)]
    pub enum Pool {
        #[default]
        Joined = "joined",
        Roster = "roster",
    }
}

/// Who was in a draw. It names nobody.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Rule {
    pub pool: Pool,
    /// The heading of a column of the roster, in which a row must have one of `values`.
    pub column: Option<String>,
    pub values: Vec<String>,
    /// How many the host left out by name.
    pub left_out: u32,
    /// The winners of other prizes are in it.
    pub with_winners: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Prize {
    /// Counted from 1 in the board.
    pub number: u32,
    pub name: String,
    /// If it was prepared.
    pub step: Option<StepId>,
    #[serde(default)]
    pub rule: Rule,
    pub commitment: String,
    pub seed: String,
    pub winners: Vec<Person>,
    /// For a redraw: the absent winner who loses the prize, and the number of the draw that they had won.
    pub replaces: Option<Person>,
    pub redraws: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Prizes {
    pub draws: Vec<Prize>,
    /// To the seed of the next draw.
    pub commitment: String,
}

impl Prizes {
    pub fn was_absent(&self, draw: &Prize, winner: PersonId) -> bool {
        let replaces = |later: &Prize| later.replaces.as_ref().is_some_and(|absent| absent.id == winner);
        self.draws.iter().any(|later| later.redraws == Some(draw.number) && replaces(later))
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

/// What to tell one person: the names of their prizes, and of any that they lost by being absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck {
    pub won: Option<String>,
    pub lost: Option<String>,
}
