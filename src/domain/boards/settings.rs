//! A board's settings. A preset is only a set of values for them.

use serde::{Deserialize, Serialize};

use super::{
    DEFAULT_NAME,
    look::{Look, Theme},
};
use crate::domain::{articles::ranking::Ranking, choices::choices, text::Bounded};

/// How many votes keep an article on the front page for a day. At most, a vote is worth a second.
pub type VotesPerDay = Bounded<1, 86_400>;
pub const DEFAULT_VOTES_PER_DAY: VotesPerDay = Bounded::of(200);

/// How long an article is open for votes.
pub type VotingDays = Bounded<1, 365>;
pub const DEFAULT_VOTING_DAYS: VotingDays = Bounded::of(7);

pub type PictureMegabytes = Bounded<0, 100_000>;
const USUAL_PICTURE_MEGABYTES: u32 = 100;

/// 0 is no limit.
pub type VotesPerPerson = Bounded<0, 1000>;

choices! {
    pub enum Preset {
        Contest = "contest",
        Questions = "qa",
        Community = "community",
    }
}

choices! {
    pub enum Visibility {
        Public = "public",
        /// Members only, and joining takes the board's code.
        Private = "private",
    }
}

choices! {
    pub enum Joining {
        Account = "account",
        Nickname = "nickname",
        Roster = "roster",
    }
}

choices! {
    /// Each includes those after it.
    #[derive(Default, PartialOrd)]
    pub enum Who {
        #[default]
        Members = "members",
        Judges = "judges",
        Host = "host",
    }
}

choices! {
    pub enum Closing {
        /// Each article closes some days after it was posted.
        Days = "days",
        /// An event: all voting opens and closes on the host's cue, and the ballots are kept.
        Cue = "cue",
    }
}

choices! {
    #[derive(Default)]
    pub enum Approval {
        #[default]
        None = "none",
        Required = "required",
    }
}

/// On an event, `posting`, `voting`, `approval`, `ranking` and `votes_per_person` are those of the default round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Settings {
    pub name: String,
    pub time_zone: String,
    pub visibility: Visibility,
    pub joining: Joining,
    pub posting: Who,
    pub commenting: Who,
    pub voting: Who,
    /// Who may send packets and tips.
    pub giving: Who,
    pub approval: Approval,
    pub ranking: Ranking,
    pub closing: Closing,
    pub votes_per_day: u32,
    /// Where voting closes by days.
    pub voting_days: u32,
    /// Where voting closes on cue.
    pub votes_per_person: u32,
    #[serde(default)]
    pub look: Look,
    /// Nobody new can join, unless a moderator adds them.
    #[serde(default)]
    pub is_closed: bool,
    /// The room for pictures in posts and comments, if the owner has chosen any.
    pub picture_megabytes: Option<u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: DEFAULT_NAME.into(),
            time_zone: "UTC".into(),
            visibility: Visibility::Public,
            joining: Joining::Account,
            posting: Who::Members,
            commenting: Who::Members,
            voting: Who::Members,
            giving: Who::Members,
            approval: Approval::None,
            ranking: Ranking::Hot,
            closing: Closing::Days,
            votes_per_day: DEFAULT_VOTES_PER_DAY.get(),
            voting_days: DEFAULT_VOTING_DAYS.get(),
            votes_per_person: 0,
            look: Look::default(),
            is_closed: false,
            picture_megabytes: None,
        }
    }
}

impl Settings {
    pub fn of(preset: Preset) -> Self {
        let event = Self {
            joining: Joining::Nickname,
            commenting: Who::Host,
            ranking: Ranking::Top,
            closing: Closing::Cue,
            ..Self::default()
        };
        match preset {
            Preset::Community => Self::default(),
            Preset::Questions => Self { look: Look { theme: Theme::Sober, ..Look::default() }, ..event },
            Preset::Contest => Self {
                joining: Joining::Roster,
                posting: Who::Host,
                giving: Who::Host,
                ranking: Ranking::Listed,
                votes_per_person: 3,
                ..event
            },
        }
    }

    pub fn is_event(&self) -> bool {
        self.closing == Closing::Cue
    }

    /// In megabytes. An event's guests have none by default.
    pub fn room_for_pictures(&self) -> u32 {
        self.picture_megabytes.unwrap_or(if self.is_event() { 0 } else { USUAL_PICTURE_MEGABYTES })
    }

    /// For a board that becomes an event, and has no preset to say what its first step is.
    pub fn looks_like_qa(&self) -> bool {
        self.posting != Who::Host && self.ranking != Ranking::Listed && self.votes_per_person == 0
    }
}

/// The name of a zone in the IANA database, such as `Asia/Shanghai`.
pub struct ZoneName(pub String);

#[cfg(feature = "ssr")]
impl std::str::FromStr for ZoneName {
    type Err = crate::domain::fault::Fault;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        Ok(Self(typed.parse::<crate::domain::time::TimeZone>()?.name().into()))
    }
}
