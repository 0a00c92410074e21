//! A board's members, their profiles and their inboxes.

use serde::{Deserialize, Serialize};

use super::{
    amount::Points,
    boards::Role,
    choices::choices,
    ids::{ArticleId, CommentId, PacketId, PersonId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Member {
    pub id: PersonId,
    pub name: String,
    pub role: Role,
    /// The number of the change that last altered their role, if any has.
    pub revised: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Profile {
    pub id: PersonId,
    pub name: String,
    pub role: Role,
    /// An imported author never joined.
    pub joined_at: Option<i64>,
    /// The votes that others have given their articles and comments, unless counts are hidden.
    pub karma: Option<u64>,
    /// Without those that are withheld.
    pub articles: u32,
    pub comments: u32,
    /// Their articles, with those.
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub written: u32,
}

choices! {
    pub enum NoteKind {
        Reply = "reply",
        Mention = "mention",
        Tip = "tip",
        Refund = "refund",
        /// A packet names the reader.
        Packet = "packet",
        /// A comment on an article that they follow, or an article with a `tag` that they do.
        Followed = "followed",
        /// These are a moderator's acts, and may have a `reason`.
        Approved = "approved",
        Refused = "refused",
        Removed = "removed",
        Restored = "restored",
        EditApproved = "edit_approved",
        EditRefused = "edit_refused",
        Banned = "banned",
        Unbanned = "unbanned",
        Added = "added",
        /// These two are for the owner.
        PacketUnpaid = "packet_unpaid",
        WebhookFull = "webhook_full",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Note {
    pub number: u32,
    pub kind: NoteKind,
    pub at: i64,
    pub is_new: bool,
    pub from: Option<PersonId>,
    pub from_name: Option<String>,
    pub article: Option<ArticleId>,
    pub title: Option<String>,
    pub comment: Option<CommentId>,
    /// The comment's Markdown.
    pub text: Option<String>,
    pub packet: Option<PacketId>,
    pub amount: Option<Points>,
    pub tag: Option<String>,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Inbox {
    /// Newest first.
    pub notes: Vec<Note>,
    pub next: Option<String>,
}

/// What a member can follow.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Interest {
    Article(ArticleId),
    Tag(String),
}

/// As scripts name it.
impl Serialize for Interest {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Article(id) => serializer.collect_str(&format_args!("article {id}")),
            Self::Tag(tag) => serializer.collect_str(&format_args!("tag {tag}")),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Following {
    pub tags: Vec<String>,
    /// Newest first.
    pub articles: Vec<FollowedArticle>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct FollowedArticle {
    pub id: ArticleId,
    /// Empty once it has gone.
    pub title: String,
}
