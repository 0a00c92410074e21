//! A member's profile, with karma that is summed when it is asked for.

use quick_cache::sync::Cache;

use super::{BoardHandle, Site};
use crate::{
    domain::{
        ids::{BoardId, PersonId},
        members::Profile,
    },
    store::Result,
};

/// With more articles than this, a sum takes too long to make for each reader.
const PROLIFIC: u32 = 2000;
const KEPT_SECONDS: i64 = 600;

/// By board, author and period.
pub(super) struct KarmaSums(Cache<(BoardId, PersonId, i64), u64>);

impl Default for KarmaSums {
    fn default() -> Self {
        Self(Cache::new(1024))
    }
}

impl Site {
    pub async fn profile(&self, board: &BoardHandle, person: PersonId) -> Result<Profile> {
        let profile = board.reads.profile.read(None, person).await?;
        // There is none while counts are hidden.
        let Some(of_comments) = profile.karma else { return Ok(profile) };
        let sum = board.reads.karma.read(None, (person, profile.written));
        let of_articles = if profile.written > PROLIFIC {
            let period = jiff::Timestamp::now().as_second() / KEPT_SECONDS;
            self.karma.0.get_or_insert_async(&(board.id, person, period), sum).await?
        } else {
            sum.await?
        };
        Ok(Profile { karma: Some(of_comments + of_articles), ..profile })
    }
}
