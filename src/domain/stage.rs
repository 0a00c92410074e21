//! What a board's host sets from the console, and what the console and the projector show.

use serde::{Deserialize, Serialize};

use super::{article::Article, board::Board, choices::choices, packet::Packet, prize::Prize};

/// How many entries fit on the projector.
pub const PLACES: u32 = 20;

choices! {
    #[derive(Default)]
    pub enum Status {
        #[default]
        Active = "active",
        /// No vote or point can move, so the downloads are final.
        Settled = "settled",
        Archived = "archived",
    }
}

choices! {
    /// Of voting, where it closes on cue.
    #[derive(Default)]
    pub enum Phase {
        #[default]
        Waiting = "waiting",
        Open = "open",
        Paused = "paused",
        Closed = "closed",
    }
}

choices! {
    #[derive(Default)]
    pub enum Scene {
        #[default]
        Join = "join",
        Race = "race",
        Rain = "rain",
        Prize = "prize",
    }
}

choices! {
    pub enum Cue {
        Open = "open",
        Pause = "pause",
        Close = "close",
        CancelTimers = "cancel_timers",
        Hide = "hide",
        /// The lowest place that is still hidden, with any that tie.
        RevealNext = "reveal_next",
        Reveal = "reveal",
        ShowJoin = "show_join",
        ShowRace = "show_race",
        ShowRain = "show_rain",
        ShowPrize = "show_prize",
        Settle = "settle",
        Archive = "archive",
        Resume = "resume",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Stage {
    pub status: Status,
    pub voting: Phase,
    /// Timers: when voting will be open, paused and closed.
    pub open_at: Option<i64>,
    pub paused_at: Option<i64>,
    pub closed_at: Option<i64>,
    /// Counts are hidden from everybody, the host too.
    pub hidden: bool,
    pub scene: Scene,
}

impl Stage {
    /// The next change of phase that a timer will make.
    pub fn next_timer(&self) -> Option<(i64, Phase)> {
        let timers = [(self.open_at, Phase::Open), (self.paused_at, Phase::Paused), (self.closed_at, Phase::Closed)];
        timers.into_iter().filter_map(|(at, phase)| Some((at?, phase))).min_by_key(|(at, _)| *at)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Console {
    pub joined: u32,
    pub voted: u32,
    pub articles: Vec<Article>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Screen {
    #[serde(default)]
    pub board: Board,
    /// The full address at which guests join.
    #[serde(default)]
    pub link: String,
    pub joined: u32,
    pub voted: u32,
    pub standings: Vec<Standing>,
    /// How many places above `standings` a reveal has still to show.
    pub unrevealed: u32,
    /// With its luckiest takers, once it has ended.
    pub rain: Option<Packet>,
    pub prize: Option<Prize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Standing {
    pub article: Article,
    pub votes: Option<u32>,
    /// Entries that tie share one.
    pub place: Option<u32>,
}
