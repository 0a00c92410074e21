//! A member's profile and inbox.

use crate::{
    domain::{
        articles::ranking::PAGE_SIZE,
        ids::{BoardId, PersonId},
        members::{Inbox, Profile},
        points::EntryNumber,
    },
    store::{
        Result, Store,
        engine::{
            connection::Done,
            input::input,
            script::{essential, reading},
        },
    },
};

const SUMMED_AT_ONCE: u32 = 2000;

impl Store {
    pub async fn profile_with_karma_of_comments(&self, board: BoardId, person: PersonId) -> Result<Profile> {
        self.call(reading!("members/profile.lua"), board, person).await
    }

    pub async fn karma_of_articles(&self, board: BoardId, person: PersonId, written: u32) -> Result<u64> {
        let mut karma = 0;
        for first in (0..written).step_by(SUMMED_AT_ONCE as usize) {
            let some = input! { person, first, last: first + SUMMED_AT_ONCE - 1 };
            karma += self.call::<u64>(reading!("members/karma.lua"), board, some).await?;
        }
        Ok(karma)
    }

    pub async fn inbox(&self, board: BoardId, person: PersonId, after: Option<EntryNumber>) -> Result<Inbox> {
        self.call(reading!("members/inbox.lua"), board, input! { person, after, count: PAGE_SIZE }).await
    }

    /// Up to the note with this number.
    pub async fn mark_read(&self, board: BoardId, person: PersonId, number: EntryNumber) -> Result<()> {
        self.call_once::<Done>(essential!("members/mark_read.lua"), board, input! { person, number }).await.map(drop)
    }
}
