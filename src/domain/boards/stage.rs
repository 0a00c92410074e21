//! The state of a board that its host sets from the console.

use serde::{Deserialize, Serialize};

use crate::domain::{choices::choices, ids::StepId};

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
        Slide = "slide",
        End = "end",
    }
}

/// On an event, its voting, timers and `hidden` are those of the default `round`.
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
    /// An event's current step.
    pub step: Option<StepId>,
    /// That if it is a round, or else the latest round before it, or else the first.
    pub round: Option<StepId>,
    /// Where the latest draw has several pages of winners, when the projector reaches the last.
    pub winners_shown_at: Option<i64>,
}
