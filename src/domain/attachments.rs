//! Pictures in posts and comments.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{fault::Fault, ids::PersonId};

/// Hex digits that cannot be guessed, and its size, as in `3f…9a-800x600`. So a page can keep room for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(inline)]
pub struct AttachmentId(String);

impl AttachmentId {
    /// The same if the same person uploads it to the same board again.
    pub fn of(board_uid: &str, person: PersonId, jpeg: &[u8], (width, height): (u32, u32)) -> Self {
        let hash = Sha256::new().chain_update(format!("{board_uid} {person} ")).chain_update(jpeg).finalize();
        Self(format!("{}-{width}x{height}", hex::encode(&hash[..10])))
    }

    pub fn size(&self) -> Option<(u16, u16)> {
        let (hash, size) = self.0.split_once('-')?;
        let (width, height) = size.split_once('x')?;
        hex::decode(hash).ok().filter(|hash| hash.len() == 10).and(width.parse().ok().zip(height.parse().ok()))
    }

    /// It is part of stored texts, where `lib/attachments.lua` looks for it too, and so can never change.
    pub fn address(&self, slug: &str) -> String {
        format!("/picture?board={slug}&attachment={self}")
    }

    pub fn at(address: &str) -> Option<Self> {
        let (slug, id) = address.strip_prefix("/picture?board=")?.split_once("&attachment=")?;
        slug.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-').then(|| id.parse().ok())?
    }

    /// Each that a text names, whether or not its Markdown shows it.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let is_past_it = |character: char| !character.is_ascii_alphanumeric() && character != '-';
        text.split("attachment=").skip(1).filter_map(move |rest| rest.split(is_past_it).next()?.parse().ok())
    }

    pub fn markdown(&self, slug: &str) -> String {
        format!("![]({})", self.address(slug))
    }
}

impl fmt::Display for AttachmentId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for AttachmentId {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Some(Self(typed.trim().into())).filter(|id| id.size().is_some()).ok_or(Fault::Unrecognised)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Attachment {
    pub id: AttachmentId,
    pub uploaded_at: i64,
    pub bytes: u64,
    /// One that no text shows is removed after a day.
    pub is_used: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Attachments {
    /// By all of the board's members.
    pub used_bytes: u64,
    /// Newest first.
    pub pictures: Vec<Attachment>,
    pub next: Option<String>,
}
