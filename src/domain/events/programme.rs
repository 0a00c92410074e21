//! An event's programme as its hosts prepare it.

use serde::{Deserialize, Serialize};

use super::prizes::Eligibility;
use crate::domain::{
    amount::Points,
    articles::ranking::Ranking,
    boards::{
        settings::{Approval, Who},
        stage::Scene,
        steps::{Kind, Step},
    },
    ids::{ArticleId, StepId},
    text::{Bounded, Line, Markdown},
};

pub type StepTitle = Line<200>;
pub type SlideText = Markdown<2000>;
pub type Percent = Bounded<0, 100>;
/// In a list, from 1. Any beyond its end is its end.
pub type Place = Bounded<1, { u32::MAX }>;
pub const MOST_OPTIONS: usize = 50;

/// What has been prepared for a step that is not a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Details {
    #[default]
    Round,
    Prize {
        count: u32,
        eligibility: Eligibility,
    },
    Rain {
        total: Points,
        /// `None` is one for each guest, when it starts.
        shares: Option<u32>,
        /// The name that it bears, if not the owner's.
        sender: Option<String>,
    },
    Slide {
        /// Markdown.
        text: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prepared {
    pub step: Step,
    pub details: Details,
    pub entries: u32,
    pub judges: u32,
    /// The number of the change that last altered what a host can edit, if any has.
    pub edited: Option<u64>,
    pub starts_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Programme {
    pub steps: Vec<Prepared>,
    pub current: Option<StepId>,
    /// A host has gone to a step, or opened one. Until then the current step is the first, whichever that is.
    pub has_begun: bool,
    pub scene: Scene,
    /// While names roll, how many winners Stop will draw.
    pub rolling: Option<u32>,
    /// If the current step is a contest, the entries before and after the one that was last on stage.
    pub previous_act: Option<Act>,
    pub next_act: Option<Act>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Act {
    pub id: ArticleId,
    pub title: String,
}

impl Programme {
    pub fn find(&self, id: Option<StepId>) -> Option<&Prepared> {
        self.steps.iter().find(|prepared| Some(prepared.step.id) == id)
    }

    pub fn next(&self) -> Option<&Prepared> {
        self.steps.iter().skip_while(|prepared| Some(prepared.step.id) != self.current).nth(1)
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().map(|prepared| &prepared.step).filter(|step| step.kind.is_round())
    }

    /// As a guest may see it.
    pub fn in_public(mut self) -> Self {
        self.steps.retain(|prepared| prepared.step.is_public);
        for prepared in self.steps.iter_mut().filter(|prepared| prepared.step.kind != Kind::Slide) {
            prepared.details = Details::Round;
        }
        self
    }
}

/// Changes to a step. What is `None` stays as it is.
#[derive(Default, Serialize)]
pub struct Changes {
    pub kind: Option<Kind>,
    pub title: Option<StepTitle>,
    pub voters: Option<Who>,
    pub votes_per_person: Option<u32>,
    pub posting: Option<Who>,
    pub approval: Option<Approval>,
    pub ranking: Option<Ranking>,
    pub judges_share: Option<u32>,
    pub trims_scores: Option<bool>,
    pub starts_hidden: Option<bool>,
}

impl Changes {
    /// For a new step: these, and what is usual for its kind.
    pub fn for_new(self, kind: Kind) -> Self {
        let (posting, ranking, votes_per_person) = match kind {
            Kind::Questions => (Who::Members, Ranking::Top, 0),
            Kind::Contest => (Who::Host, Ranking::Listed, 3),
            _ => (Who::Host, Ranking::Listed, 1),
        };
        Self {
            kind: Some(kind),
            voters: self.voters.or(Some(Who::Members)),
            votes_per_person: self.votes_per_person.or(Some(votes_per_person)),
            posting: self.posting.or(Some(posting)),
            approval: self.approval.or(Some(Approval::None)),
            ranking: self.ranking.or(Some(ranking)),
            ..self
        }
    }
}
