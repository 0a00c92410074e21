//! A board's members, their profiles and their inboxes.

use serde::{Deserialize, Serialize};

use super::{
    amount::Points,
    boards::Role,
    choices::choices,
    ids::{ArticleId, CommentId, PacketId, PersonId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub articles: u32,
    pub comments: u32,
}

choices! {
    pub enum NoteKind {
        Reply = "reply",
        Mention = "mention",
        Tip = "tip",
        Refund = "refund",
        /// A packet names the reader.
        Packet = "packet",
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Inbox {
    /// Newest first.
    pub notes: Vec<Note>,
    pub next: Option<String>,
}
