//! Comments, and the threads that they form.

use serde::{Deserialize, Serialize};

use super::{
    articles::ArticleStatus,
    choices::choices,
    ids::{ArticleId, CommentId, PersonId},
    text::Prose,
};

pub const LONGEST_COMMENT: usize = 10_000;
pub type CommentText = Prose<LONGEST_COMMENT>;
/// A page of a thread has this many comments, down to this depth. The rest are a link away.
pub const ON_A_PAGE: usize = 200;
pub const DEPTH_ON_A_PAGE: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Comment {
    pub id: CommentId,
    pub article: ArticleId,
    pub parent: Option<CommentId>,
    /// `listed`, `hidden` or `deleted`. Where the caller may not read it, its author and text are empty.
    pub status: ArticleStatus,
    pub author: String,
    pub author_id: PersonId,
    pub posted_at: i64,
    pub edited_at: Option<i64>,
    pub votes: u32,
    pub voted: bool,
    /// How many direct replies it has.
    pub replies: u32,
    /// These two are as for an article.
    pub as_of: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revised: Option<u64>,
    /// Markdown, and the same rendered.
    pub content: String,
    #[serde(default)]
    pub content_html: String,
    #[cfg(feature = "ssr")]
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub mentions: super::markdown::Mentions,
    /// Its article's, in a person's history.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Comments {
    /// In a thread, each is followed by its replies, the best first.
    pub comments: Vec<Comment>,
    pub next: Option<String>,
}

#[cfg(feature = "ssr")]
impl Comment {
    pub fn rendered(self) -> Self {
        Self { content_html: super::markdown::to_coloured_html(&self.content, &self.mentions), ..self }
    }
}

#[cfg(feature = "ssr")]
impl Comments {
    pub fn has_code(&self) -> bool {
        self.comments.iter().any(|comment| super::markdown::may_have_code(&comment.content))
    }

    pub fn rendered(self) -> Self {
        Self { comments: self.comments.into_iter().map(Comment::rendered).collect(), ..self }
    }
}

/// A comment's count just after a vote or a withdrawal.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct CommentTally {
    pub id: CommentId,
    pub votes: u32,
    pub as_of: u64,
}

choices! {
    /// The statuses that a moderator can give a comment.
    pub enum CommentVerdict {
        Listed = "listed",
        Hidden = "hidden",
    }
}

/// What a comment answers: an article, or one comment on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Parent {
    pub article: ArticleId,
    pub comment: Option<CommentId>,
}
