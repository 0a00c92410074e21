//! An article that was posted elsewhere.

use sha2::{Digest, Sha256};

use super::{link::Link, tags::Tags};
use crate::domain::text::{Content, Prose, Title};

pub struct Record {
    pub title: Title,
    pub link: Option<Link>,
    pub content: Option<Content>,
    pub tags: Option<Tags>,
    pub author: String,
    pub posted_at: Option<i64>,
    pub votes: u32,
    pub source_id: String,
    /// Each after the one that it answers.
    pub comments: Vec<CommentRecord>,
}

pub struct CommentRecord {
    pub source_id: u32,
    /// By its `source_id`.
    pub parent: Option<u32>,
    pub author: String,
    /// `None` if it has been removed, and only holds its replies.
    pub content: Option<Prose<10_000>>,
    pub posted_at: i64,
    pub votes: u32,
}

impl Record {
    pub fn identity(&self) -> String {
        identity(&self.title, self.link.as_ref().map(|link| &*link.address), &self.author, self.posted_at)
    }

    /// Two rows that differ only in their ids are two articles.
    pub fn fingerprint(&self) -> String {
        format!("{} {:.40}", self.identity(), self.source_id)
    }
}

/// What an article is known by, without its row's id.
pub fn identity(title: &str, link: Option<&str>, author: &str, posted_at: Option<i64>) -> String {
    let fields = serde_json::json!([title, link, author, posted_at]);
    hex::encode(&Sha256::digest(fields.to_string())[..12])
}
