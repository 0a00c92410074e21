//! The steps of an event's programme.

use serde::{Deserialize, Serialize};

use super::{
    settings::{Approval, Who},
    stage::Phase,
};
use crate::domain::{
    articles::ranking::Ranking,
    choices::choices,
    ids::{ArticleId, PacketId, StepId},
};

choices! {
    #[derive(Default)]
    pub enum Kind {
        #[default]
        Contest = "contest",
        Poll = "poll",
        Questions = "questions",
        Prize = "prize",
        Rain = "rain",
        Slide = "slide",
    }
}

impl Kind {
    /// Whether it has articles, and votes on them.
    pub fn is_round(self) -> bool {
        matches!(self, Self::Contest | Self::Poll | Self::Questions)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Step {
    pub id: StepId,
    pub kind: Kind,
    pub title: String,
    /// It has been reached or opened. Until then only hosts see it.
    pub is_public: bool,
    /// The version of its picture.
    pub picture: Option<String>,
    /// A rain's, once it has started.
    pub packet: Option<PacketId>,

    // The rest is for a round.
    pub voting: Phase,
    /// Timers: when voting will be open, paused and closed.
    pub open_at: Option<i64>,
    pub paused_at: Option<i64>,
    pub closed_at: Option<i64>,
    /// Counts and scores are hidden from everybody, hosts too.
    pub hidden: bool,
    pub voters: Who,
    /// 0 is no limit.
    pub votes_per_person: u32,
    pub posting: Who,
    pub approval: Approval,
    pub ranking: Ranking,
    /// The judges' part of the result, in percent.
    pub judges_share: u32,
    /// From five scores up, an entry's highest and lowest are left out.
    pub trims_scores: bool,
    /// The question that is being answered, or the act that is on stage.
    pub spotlight: Option<ArticleId>,
}

impl Step {
    /// Whether what somebody in this role posts, or edits, waits for approval.
    pub fn holds_back(&self, role: super::Role) -> bool {
        self.approval == Approval::Required && !role.moderates()
    }

    /// The next change of phase that a timer will make.
    pub fn next_timer(&self) -> Option<(i64, Phase)> {
        let timers = [(self.open_at, Phase::Open), (self.paused_at, Phase::Paused), (self.closed_at, Phase::Closed)];
        timers.into_iter().filter_map(|(at, phase)| Some((at?, phase))).min_by_key(|(at, _)| *at)
    }

    pub fn is_judged(&self) -> bool {
        self.judges_share > 0
    }

    pub fn has_an_audience(&self) -> bool {
        self.judges_share < 100
    }

    /// Whether hiding one of its articles now gives the voters their votes back, which cannot be undone.
    pub fn returns_votes(&self) -> bool {
        self.votes_per_person > 0 && self.voting != Phase::Closed
    }
}

/// How somebody stands in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Part {
    pub step: StepId,
    /// How many of their votes stand.
    pub spent: u32,
    pub judges: bool,
}

/// Whether the counts are hidden in the round `step`, or without one in any of `steps`.
pub fn hides_counts(steps: &[Step], step: Option<StepId>) -> bool {
    steps.iter().any(|it| it.hidden && step.is_none_or(|step| step == it.id))
}
