//! What moderators see and do.

use serde::{Deserialize, Serialize};

use super::{
    articles::Article,
    boards::Role,
    choices::choices,
    comments::Comment,
    ids::{ArticleId, CommentId, PacketId, PersonId},
    packets::Packet,
};

/// What a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Subject {
    /// The comment if there is one, and otherwise the article.
    Writing {
        article: ArticleId,
        comment: Option<CommentId>,
    },
    Packet {
        packet: PacketId,
    },
}

choices! {
    pub enum Mark {
        Pin = "pin",
        Unpin = "unpin",
        Lock = "lock",
        Unlock = "unlock",
    }
}

choices! {
    pub enum Decision {
        Approve = "approve",
        Refuse = "refuse",
    }
}

choices! {
    pub enum Act {
        Approve = "approve",
        Remove = "remove",
        Restore = "restore",
        Pin = "pin",
        Unpin = "unpin",
        Lock = "lock",
        Unlock = "unlock",
        Ban = "ban",
        Unban = "unban",
        Appoint = "appoint",
        Dismiss = "dismiss",
        VoidVotes = "void_votes",
        ResetLink = "reset_link",
        ApproveEdit = "approve_edit",
        RefuseEdit = "refuse_edit",
        Add = "add",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct LogEntry {
    pub number: u32,
    pub at: i64,
    pub by: PersonId,
    pub by_name: String,
    pub act: Act,
    pub article: Option<ArticleId>,
    /// Unless the article has been removed.
    pub title: Option<String>,
    pub comment: Option<CommentId>,
    pub packet: Option<PacketId>,
    pub person: Option<PersonId>,
    pub person_name: Option<String>,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Log {
    /// Newest first.
    pub entries: Vec<LogEntry>,
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Queue {
    /// With `packets`, the oldest 50.
    pub reports: Vec<Report>,
    pub packets: Vec<PacketReport>,
    /// The oldest 50 articles, and then as many edits. Those have `edit_waits`, and the text that would be approved.
    pub pending: Vec<Article>,
}

/// All that has been reported of one article, or of one comment on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Report {
    pub article: Article,
    pub comment: Option<Comment>,
    pub count: u32,
    /// Up to ten of them.
    pub reasons: Vec<Complaint>,
    /// What it said when it was reported, where its author has changed that since.
    pub earlier_texts: Vec<EarlierText>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct EarlierText {
    pub title: Option<String>,
    pub link: Option<String>,
    pub content: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct PacketReport {
    pub packet: Packet,
    pub count: u32,
    /// Up to ten of them.
    pub reasons: Vec<Complaint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Complaint {
    pub name: String,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Voter {
    pub id: PersonId,
    pub name: String,
    pub role: Role,
    /// Of the account, unless it has been deleted.
    pub created_at: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Voters {
    /// On each page, the newest accounts first.
    pub voters: Vec<Voter>,
    pub next: Option<String>,
}

/// One that is still open, for whoever made it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
pub struct OwnReport {
    pub article: Option<ArticleId>,
    pub comment: Option<CommentId>,
    pub packet: Option<PacketId>,
    pub reason: String,
}
