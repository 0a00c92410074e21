//! A live event: its host's cues, and what the console shows.

#[cfg(feature = "ssr")]
pub mod entries;
#[cfg(feature = "ssr")]
pub mod judging;
#[cfg(feature = "ssr")]
pub mod moves;
pub mod prizes;
#[cfg(feature = "ssr")]
pub mod programme;
#[cfg(feature = "ssr")]
pub mod results;
#[cfg(feature = "ssr")]
pub mod roster;
#[cfg(feature = "ssr")]
pub mod screen;
#[cfg(feature = "ssr")]
pub mod standings;

use super::choices::choices;
#[cfg(feature = "ssr")]
use super::{amount::Points, articles::Article, boards::steps::Step};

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
        Spotlight = "spotlight",
        Go = "go",
        ShowJoin = "show_join",
        ShowRace = "show_race",
        ShowRain = "show_rain",
        ShowPrize = "show_prize",
        ShowEnd = "show_end",
        Settle = "settle",
        Archive = "archive",
        Resume = "resume",
    }
}

#[cfg(feature = "ssr")]
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
pub struct Console {
    pub joined: u32,
    pub voted: u32,
    /// The owner's balance, which pays for rain.
    pub purse: Points,
    pub round: Option<Step>,
    pub judges: Vec<judging::Progress>,
    pub articles: Vec<Article>,
}
