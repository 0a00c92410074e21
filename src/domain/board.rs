//! A board's settings, and a visitor's standing on it.

use serde::{Deserialize, Serialize};

use super::{packet::Packet, points::Points, text::Bounded};

pub const MAIN: &str = "main";
pub const DEFAULT_NAME: &str = "Redboard";
pub const OWNERS_FIRST_POINTS: Points = Points::whole(10_000);

/// How many votes keep an article on the front page for a day. At most, a vote is worth a second.
pub type VotesPerDay = Bounded<1, 86_400>;
pub const DEFAULT_VOTES_PER_DAY: VotesPerDay = Bounded::of(200);

/// How long an article is open for votes.
pub type VotingDays = Bounded<1, 365>;
pub const DEFAULT_VOTING_DAYS: VotingDays = Bounded::of(7);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Stranger,
    Member,
    Owner,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub slug: String,
    pub name: String,
    pub votes_per_day: u32,
    pub voting_days: u32,
    pub time_zone: String,
    /// The next packets to fall as rain.
    pub rains: Vec<Packet>,
    /// The visitor's.
    #[serde(default)]
    pub role: Role,
    pub balance: Points,
    /// The store's clock, which is the only one that counts.
    pub now_ms: i64,
    /// The number of the board's latest change.
    pub as_of: u64,
}

impl Board {
    /// Gives a heading to a page that has no board to show.
    pub fn placeholder() -> Self {
        Self { slug: MAIN.into(), name: DEFAULT_NAME.into(), ..Self::default() }
    }
}
