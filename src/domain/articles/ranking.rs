//! The orders of a board's articles, and a place in one of them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Article, ArticleStatus};
use crate::domain::{
    choices::choices,
    fault::Fault,
    ids::{ArticleId, StepId},
};

pub const PAGE_SIZE: usize = 25;

choices! {
    #[derive(Default)]
    pub enum Ranking {
        #[default]
        Hot = "hot",
        New = "new",
        Top = "top",
        /// Oldest first, or as a host has arranged them: an order that says nothing of the votes.
        Listed = "listed",
    }
}

choices! {
    /// How far back Top looks.
    #[derive(Default)]
    pub enum Period {
        Day = "day",
        Week = "week",
        Month = "month",
        #[default]
        All = "all",
    }
}

impl Period {
    pub fn seconds(self) -> Option<i64> {
        match self {
            Self::Day => Some(86_400),
            Self::Week => Some(7 * 86_400),
            Self::Month => Some(30 * 86_400),
            Self::All => None,
        }
    }
}

/// Which of a board's articles a list is of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Filter {
    pub tag: Option<String>,
    pub period: Period,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<StepId>,
}

impl Filter {
    /// Whether it takes in less than a whole board or round.
    pub fn is_narrow(&self) -> bool {
        self.tag.is_some() || self.period != Period::All
    }

    pub fn admits(&self, article: &Article, now: i64) -> bool {
        self.tag.as_ref().is_none_or(|tag| article.tags.contains(tag))
            && self.step.is_none_or(|step| article.step == Some(step))
            && self.period.seconds().is_none_or(|seconds| article.posted_at >= now - seconds)
    }
}

/// More than any score.
const PINNED_LEAD: i64 = 1 << 50;
/// More than any count. At an event it puts what has been answered last in Top, as `lua/lib/rankings.lua` does.
const UNANSWERED_LEAD: i64 = 1 << 32;

impl Ranking {
    pub fn cursor(self, article: &Article) -> Cursor {
        let value = match self {
            Self::Hot => article.score.unwrap_or_default(),
            Self::New => article.posted_at,
            Self::Listed => article.position.unwrap_or(article.posted_at),
            Self::Top => {
                let leads = article.step.is_some() && article.status != ArticleStatus::Answered;
                i64::from(article.votes.unwrap_or_default()) + if leads { UNANSWERED_LEAD } else { 0 }
            }
        };
        Cursor { value, posted_at: article.posted_at, id: article.id }
    }

    /// Sorts best first. In Top a tie goes to the article that got there first.
    pub fn sort_key(self, article: &Article) -> [i64; 3] {
        let Cursor { value, posted_at, id } = self.cursor(article);
        let id = i64::from(id.0);
        match self {
            Self::Hot if article.pinned => [-value - PINNED_LEAD, -posted_at, -id],
            Self::Hot | Self::New => [-value, -posted_at, -id],
            Self::Top => [-value, posted_at, id],
            Self::Listed => [value, posted_at, id],
        }
    }
}

/// Where a row stood when it was read. The next page starts there even if the row has since moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cursor {
    value: i64,
    posted_at: i64,
    id: ArticleId,
}

impl fmt::Display for Cursor {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}-{}", self.value, self.posted_at, self.id)
    }
}

impl FromStr for Cursor {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = || {
            let (value, rest) = text.split_once('-')?;
            let (posted_at, id) = rest.split_once('-')?;
            let posted_at = posted_at.parse::<u32>().ok()?.into();
            Some(Self { value: value.parse().ok()?, posted_at, id: id.parse().ok()? })
        };
        read().ok_or(Fault::Unrecognised)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Articles {
    /// The order used. While counts are hidden it is `listed`, whatever was asked for.
    pub sort: Ranking,
    pub filter: Filter,
    pub articles: Vec<Article>,
    /// Pass this as `after` for the next page.
    pub next: Option<String>,
}
