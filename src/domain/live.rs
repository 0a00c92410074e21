//! Live updates. Every viewer of a board gets the same frame, so it holds only what all may see. What concerns one
//! person goes to them alone.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    amount::Points,
    articles::{Article, ArticleStatus},
    boards::{
        Role,
        settings::Settings,
        stage::Stage,
        steps::{Part, Step, hides_counts},
    },
    ids::{ArticleId, BoardId, CommentId, PersonId, StepId},
    packets::Packet,
};

/// The name of the event that holds a [`Personal`].
pub const PERSONAL_EVENT: &str = "you";

/// A quiet board sends an empty frame this often, so that both ends notice a dead connection.
pub const HEARTBEAT: Duration = Duration::from_secs(15);

/// The state, after change number `to`, of whatever changed since number `from`. A viewer whose own
/// number is below `from` has missed something, and reads the state again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Frame {
    /// These three are as in [`Board`](super::board::Board).
    pub board: BoardId,
    pub revision: u64,
    #[serde(skip_serializing)]
    pub access: u64,
    pub from: u64,
    pub to: u64,
    pub now_ms: i64,
    /// `[id, votes, score]`
    pub counts: Vec<(ArticleId, u32, i64)>,
    /// Articles that are new or have changed, or have just reached the first page of a ranking.
    pub articles: Vec<Article>,
    /// `[article, comment]` for each comment that is new, edited or removed.
    pub comments: Vec<(ArticleId, CommentId)>,
    pub packets: Vec<Packet>,
    /// The owner has issued points to somebody.
    pub points_issued: bool,

    /// Articles that have left the lists, each as `deleted` or `hidden`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<(ArticleId, ArticleStatus)>,
    /// The same, for those of `comments` that can no longer be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removed_comments: Vec<(CommentId, ArticleStatus)>,
    /// `[comment, votes]`
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comment_counts: Vec<(CommentId, u32)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub prize_drawn: bool,
    /// A judge has given a score, or been named.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub scored: bool,
    /// These three come whenever `revision` has gone up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
}

impl Frame {
    /// Whether the counts of the round `step`, or without one of the board, are now hidden. `None` if it does not say.
    pub fn hides(&self, step: Option<StepId>) -> Option<bool> {
        let (stage, steps) = self.stage.as_ref().zip(self.steps.as_ref())?;
        Some(hides_counts(steps, step) || (step.is_none() && stage.hidden))
    }

    /// A count takes the same room whatever it is. Anything else may move what is on a page.
    pub fn has_more_than_counts(&self) -> bool {
        let has_rows = !(self.articles.is_empty() && self.removed.is_empty() && self.removed_comments.is_empty());
        has_rows || !self.packets.is_empty() || self.stage.is_some()
    }
}

/// How one viewer stands. It follows any frame that concerns them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Personal {
    /// `None` if they are signed out.
    pub person: Option<PersonId>,
    /// These eight are as in [`Board`](super::boards::Board).
    pub role: Role,
    pub balance: Points,
    pub spent: u32,
    pub rounds: Vec<Part>,
    pub pending: u32,
    pub unread: u32,
    pub waiting: u32,
    pub as_of: u64,
    /// The names of their prizes, and of any that they lost by being absent.
    pub won: Option<String>,
    pub lost: Option<String>,
    /// `[article, voted]`, as of that frame: for its rows that they have voted for, and for their ballots in it.
    pub votes: Vec<(ArticleId, bool)>,
}
