//! Articles and their votes, as callers see them.

#[cfg(feature = "ssr")]
pub mod imported;
pub mod link;
pub mod ranking;
#[cfg(feature = "ssr")]
pub mod search;
pub mod tags;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    amount::Points,
    choices::choices,
    fault::Fault,
    ids::{ArticleId, CommentId, PacketId, PersonId, StepId},
};

choices! {
    #[derive(Default)]
    pub enum ArticleStatus {
        #[default]
        Listed = "listed",
        Answered = "answered",
        /// Only its author and the moderators see it, and the same for a hidden one.
        Pending = "pending",
        Hidden = "hidden",
        /// Erased by its author.
        Deleted = "deleted",
    }
}

impl ArticleStatus {
    /// Whether it is in the lists, for anybody to see.
    pub fn is_public(self) -> bool {
        matches!(self, Self::Listed | Self::Answered)
    }
}

choices! {
    /// The statuses that a moderator can give an article.
    pub enum Verdict {
        Listed = "listed",
        Answered = "answered",
        Hidden = "hidden",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Article {
    pub id: ArticleId,
    pub title: String,
    pub link: Option<String>,
    pub author: String,
    pub author_id: PersonId,
    /// Then its author is nobody, to every reader.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub anonymous: bool,
    /// It is anonymous, and the caller's. Lists do not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub own: bool,
    /// It is anonymous, and its asker has been banned for it. Lists do not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub asker_banned: bool,
    /// It is an entry or an option that a host has put in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub prepared: bool,
    /// On an event, its round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<StepId>,
    /// Its place there, once a host has put the entries in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<i64>,
    pub posted_at: i64,
    /// Like the score, `None` while counts are hidden.
    pub votes: Option<u32>,
    /// Also the moment at which it leaves the front page.
    pub score: Option<i64>,
    pub views: u64,
    pub on_front_page: bool,
    pub voted: bool,
    /// `None` where voting closes on cue.
    pub closes_at: Option<i64>,
    pub status: ArticleStatus,
    pub tags: Vec<String>,
    /// How many it has.
    pub comments: u32,
    pub edited_at: Option<i64>,
    /// To the head of Hot.
    pub pinned: bool,
    /// Against comments and edits.
    #[serde(default)]
    pub locked: bool,
    /// By the caller. Lists do not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub saved: bool,
    /// By the caller. Lists do not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub followed: bool,
    /// An edit of it waits for approval. Only its author and the moderators' queue are told.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub edit_waits: bool,
    /// Why a moderator has hidden it. Lists do not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The comments that others have written since the caller last read it, if they ever have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_comments: Option<u32>,
    /// Those have higher ids than this.
    #[cfg(feature = "ssr")]
    #[serde(skip)]
    pub read_up_to: Option<CommentId>,
    /// Who an entry is by, if not its author.
    pub byline: Option<String>,
    /// The version of its picture.
    pub picture: Option<String>,
    /// All that its author has been tipped for it.
    pub tips: Points,
    /// The newest open packet that is pinned to it.
    pub packet: Option<PacketId>,
    /// The number of the board's latest change when this was read. A higher number is fresher.
    pub as_of: u64,
    /// The number of the change that last altered its text or its status, if any has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revised: Option<u64>,
    /// Markdown, and the same rendered. Lists leave both out, but for the Markdown of one that awaits approval.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content_html: Option<String>,
    #[cfg(feature = "ssr")]
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub mentions: super::markdown::Mentions,
    /// Only in the reply to a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<Box<Found>>,
}

/// Why a search has found an article. The words that were asked for are each in a `<mark>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Found {
    pub title_html: String,
    /// From its text, or from `comment`.
    pub excerpt_html: Option<String>,
    pub comment: Option<CommentId>,
}

impl Article {
    #[cfg(feature = "ssr")]
    pub fn rendered(self) -> Self {
        let content_html =
            self.content.as_ref().map(|content| super::markdown::to_coloured_html(content, &self.mentions));
        Self { content_html, ..self }
    }

    pub fn is_by(&self, person: Option<PersonId>) -> bool {
        self.own || person == Some(self.author_id)
    }

    /// Follows a change of the board's `voting_days`. What has closed stays so.
    pub fn reschedule(&mut self, voting_days: u32, now: i64) {
        if let Some(closes_at) = self.closes_at.as_mut().filter(|closes_at| **closes_at > now) {
            *closes_at = self.posted_at + i64::from(voting_days) * 86_400;
        }
    }

    /// The site that the link leads to, as a reader would name it.
    pub fn domain(&self) -> Option<&str> {
        let (_, rest) = self.link.as_ref()?.split_once("://")?;
        let host = rest.split(['/', '?', '#', '\\']).next()?;
        Some(host.strip_prefix("www.").filter(|rest| rest.contains('.')).unwrap_or(host))
    }
}

/// Ids with commas between.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ArticleIds(pub Vec<ArticleId>);

impl ArticleIds {
    pub const MOST: usize = 500;
}

impl FromStr for ArticleIds {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        if typed.split(',').count() > Self::MOST {
            return Err(Fault::TooMany { most: Self::MOST });
        }
        typed.split(',').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for ArticleIds {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(ArticleId::to_string).collect::<Vec<_>>().join(","))
    }
}

/// An article's count just after a vote or a withdrawal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Tally {
    pub id: ArticleId,
    pub votes: Option<u32>,
    pub score: Option<i64>,
    pub as_of: u64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_domain_loses_only_a_whole_www() {
        for (link, shown) in [
            ("https://www10.org", "www10.org"),
            ("https://www.example.com/a", "example.com"),
            ("https://www.com?a", "www.com"),
        ] {
            let article = Article { link: Some(link.into()), ..Default::default() };
            assert_eq!(article.domain(), Some(shown));
        }
    }
}
