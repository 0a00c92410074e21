//! A board, and a visitor's standing on it.

#[cfg(feature = "ssr")]
pub mod activity;
#[cfg(feature = "ssr")]
pub mod directory;
pub mod look;
#[cfg(feature = "ssr")]
pub mod palette;
pub mod settings;
pub mod stage;
pub mod steps;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use self::{
    settings::{Joining, Settings, Visibility, Who},
    stage::{Stage, Status},
    steps::{Part, Step, hides_counts},
};
use super::{
    amount::Points,
    articles::ranking::Ranking,
    choices::choices,
    fault::Fault,
    ids::{BoardId, PersonId, StepId},
    packets::Packet,
    text::ascii_number,
};

pub const MAIN: &str = "main";
pub const DEFAULT_NAME: &str = "Redboard";
pub const OWNERS_FIRST_POINTS: Points = Points::whole(10_000);

choices! {
    #[derive(Default)]
    pub enum Role {
        #[default]
        Stranger = "stranger",
        Banned = "banned",
        Member = "member",
        /// A judge who has come by a link to an event with a roster, and so is not one of its guests.
        Panelist = "panelist",
        Judge = "judge",
        Moderator = "moderator",
        /// Runs an event with its owner. Both are its hosts.
        CoHost = "cohost",
        Owner = "owner",
    }
}

impl Role {
    pub fn is_member(self) -> bool {
        !matches!(self, Self::Stranger | Self::Banned)
    }

    /// They are at an event to run it or judge it, and not to vote or win.
    pub fn is_crew(self) -> bool {
        self == Self::Panelist || self.hosts()
    }

    pub fn moderates(self) -> bool {
        self == Self::Moderator || self.hosts()
    }

    pub fn hosts(self) -> bool {
        matches!(self, Self::CoHost | Self::Owner)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Board {
    pub id: BoardId,
    pub slug: String,
    /// Unlike its id and slug, no board of any site has the same.
    #[serde(default, skip_serializing)]
    #[cfg_attr(not(feature = "ssr"), serde(skip_deserializing))]
    pub uid: String,
    pub settings: Settings,
    pub stage: Stage,
    /// The steps of an event that have been reached or opened.
    pub steps: Vec<Step>,
    /// Goes up when the settings or the stage change, or an article is removed or pinned.
    pub revision: u64,
    /// Goes up when somebody may have lost the right to watch.
    #[serde(default, skip_serializing)]
    #[cfg_attr(not(feature = "ssr"), serde(skip_deserializing))]
    pub access: u64,
    /// What joining a private board takes.
    #[serde(default, skip_serializing)]
    #[cfg_attr(not(feature = "ssr"), serde(skip_deserializing))]
    pub code: String,
    /// What a projector needs to show a private board.
    #[serde(default, skip_serializing)]
    #[cfg_attr(not(feature = "ssr"), serde(skip_deserializing))]
    pub screen_key: String,
    /// The visitor has that key.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_on_screen: bool,
    /// The main board has none until the site is claimed.
    #[serde(default, skip_serializing, rename = "founder")]
    #[cfg_attr(not(feature = "ssr"), serde(skip_deserializing))]
    pub owner: Option<PersonId>,
    /// Its rehearsal is being cleared, and it takes no change.
    #[serde(default, skip_serializing)]
    #[cfg_attr(not(feature = "ssr"), serde(skip_deserializing))]
    pub is_being_cleared: bool,
    /// A prize has been drawn on it, and a packet has been sent.
    #[serde(default)]
    pub has_prizes: bool,
    #[serde(default)]
    pub has_packets: bool,
    /// The next packets to fall as rain.
    pub rains: Vec<Packet>,
    /// The visitor's role, points, and votes in the default round.
    #[serde(default)]
    pub role: Role,
    pub balance: Points,
    #[serde(default)]
    pub spent: u32,
    /// The rounds in which they have votes, or are a judge.
    #[serde(default)]
    pub rounds: Vec<Part>,
    /// How many of their own posts wait for approval.
    #[serde(default)]
    pub pending: u32,
    /// New notes in their inbox.
    #[serde(default)]
    pub unread: u32,
    /// For a moderator, the reports and posts that wait.
    #[serde(default)]
    pub waiting: u32,
    /// The store's clock, which is the only one that counts.
    pub now_ms: i64,
    /// The number of the board's latest change.
    pub as_of: u64,
}

impl Visibility {
    pub fn shows_to(self, role: Role) -> bool {
        self == Self::Public || role.is_member()
    }
}

impl Board {
    /// Gives a heading to a page that has no board to show.
    pub fn placeholder() -> Self {
        Self { slug: MAIN.into(), ..Self::default() }
    }

    pub fn is_visible(&self) -> bool {
        self.settings.visibility.shows_to(self.role)
    }

    pub fn may_be_watched(&self) -> bool {
        self.is_visible() || self.is_on_screen
    }

    pub fn step(&self, id: Option<StepId>) -> Option<&Step> {
        self.steps.iter().find(|step| Some(step.id) == id)
    }

    /// The round `step`, or without one the board as a whole. One that is out of sight has not opened.
    pub fn round(&self, step: Option<StepId>) -> Step {
        if let Some(id) = step {
            let unseen = || Step { id, posting: Who::Host, ranking: Ranking::Listed, ..Step::default() };
            return self.step(step).cloned().unwrap_or_else(unseen);
        }
        let Settings { posting, voting: voters, approval, ranking, .. } = self.settings;
        let hidden = self.stage.hidden || hides_counts(&self.steps, None);
        Step { posting, voters, approval, ranking, hidden, ..Step::default() }
    }

    pub fn part_in(&self, step: Option<StepId>) -> Part {
        self.rounds.iter().copied().find(|part| Some(part.step) == step).unwrap_or_default()
    }

    /// Whether an account becomes a member simply by taking part.
    pub fn is_open_to_accounts(&self) -> bool {
        self.settings.visibility == Visibility::Public
            && self.settings.joining != Joining::Roster
            && !self.settings.is_closed
    }

    /// Whether to offer the visitor what is open to `who`. A stranger is offered what a member is.
    pub fn offers(&self, who: Who) -> bool {
        let own = match self.role {
            Role::Banned => return false,
            Role::Stranger | Role::Member | Role::Panelist | Role::Moderator => Who::Members,
            Role::Judge => Who::Judges,
            Role::CoHost | Role::Owner => Who::Host,
        };
        own >= who && self.stage.status == Status::Active
    }
}

/// A board's part of its address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Slug(String);

impl Slug {
    pub fn into_string(self) -> String {
        self.0
    }
}

impl FromStr for Slug {
    type Err = Fault;

    /// Digits alone are kept for boards that go by their ids.
    fn from_str(typed: &str) -> Result<Self, Fault> {
        let slug = ascii_number(typed).to_ascii_lowercase().replace(' ', "-");
        let is_plain = slug.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let has_letter = slug.bytes().any(|byte| byte.is_ascii_alphabetic());
        if is_plain && has_letter && slug.len() <= 32 { Ok(Self(slug)) } else { Err(Fault::NotSlug) }
    }
}
