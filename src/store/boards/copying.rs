//! A new board that has what was prepared on another: a copy for next time, or a replacement.
//!
//! Clearing a rehearsal puts a replacement in the place of the old board. So no ledger is ever emptied, and the
//! rehearsal's guests are guests of nothing. The old board is frozen before anything is read from it. Each step
//! therefore reads the same thing, however often and by however many instances it is made.

use serde::Deserialize;
use serde_bytes::ByteBuf;

use super::creating::{Origin, Plan, Start};
use crate::{
    domain::{
        accounts::Person,
        boards::{Board, Slug},
        ids::{ArticleId, BoardId},
        problem::{Code, unless},
        text::{BoardName, RequestId},
    },
    store::{
        Result, Store,
        engine::{
            connection::{Done, packed},
            requests::Request,
            script::{Script, essential, reading},
        },
    },
};

#[derive(Deserialize)]
struct Entries {
    entries: ByteBuf,
    last: ArticleId,
    has_more: bool,
}

impl Store {
    /// The replacement has the board's settings, programme, entries and roster, and all of its links and codes.
    pub async fn clear_rehearsal(&self, board: &Board, owner: &Person, request: Option<&RequestId>) -> Result<()> {
        let plan = Plan { slug: board.slug.clone(), owner: Some(owner.into()), origin: Origin::Cleared(board.id) };
        self.plan_and_make(plan, Request::new(request, ("clear_rehearsal", &board.slug))).await?;
        self.begin_removing_keys(board.id).await
    }

    /// The same, but with links and codes of its own. Gives its slug.
    pub async fn copy_event(
        &self,
        board: BoardId,
        owner: &Person,
        name: BoardName,
        slug: Option<Slug>,
        request: Option<&RequestId>,
    ) -> Result<String> {
        let request = Request::new(request, ("copy_event", board, &name, &slug));
        let origin = Origin::Copied { original: board, name: name.to_string() };
        let plan = Plan { slug: slug.map(Slug::into_string).unwrap_or_default(), owner: Some(owner.into()), origin };
        self.plan_and_make(plan, request).await
    }

    /// With a `name` it is a copy, and otherwise a replacement.
    pub(super) async fn make_from(
        &self,
        new: BoardId,
        plan: &Plan,
        original: BoardId,
        name: Option<&str>,
    ) -> Result<()> {
        let is_replacement = name.is_none();
        if is_replacement {
            unless(Code::BeingCleared, self.call::<Done>(essential!("boards/freeze.lua"), original, ()).await)?;
        }
        let old = self.visit(original, &[None]).await?.remove(0);
        let mut start = Start::new(old.settings, false);
        start.is_copy = true;
        start.settings.is_closed = false;
        start.stage.hidden = old.stage.hidden && !start.settings.is_event();
        start.welcome_gift = self.books(original, old.owner.unwrap_or_default()).await?.welcome_gift;
        if let Some(name) = name {
            start.settings.name = name.into();
        } else {
            start.code = old.code;
            start.screen_key = Some(old.screen_key);
            start.last_change = Some(old.as_of);
        }
        self.create_planned(new, plan, &start).await?;

        let programme: ByteBuf =
            self.call(reading!("boards/copying/read_programme.lua"), original, is_replacement).await?;
        self.hand_over(essential!("boards/copying/add_programme.lua"), new, &programme).await?;
        self.copy_roster(original, new, is_replacement).await?;
        self.copy_entries(original, new).await
    }

    async fn copy_entries(&self, original: BoardId, new: BoardId) -> Result<()> {
        let mut after = ArticleId(0);
        loop {
            let some: Entries = self.call(reading!("boards/copying/read_entries.lua"), original, after).await?;
            self.hand_over(essential!("boards/copying/add_entries.lua"), new, &some.entries).await?;
            if !some.has_more {
                return Ok(());
            }
            after = some.last;
        }
    }

    /// Passes what one script has packed to another, unread.
    async fn hand_over(&self, script: &Script, board: BoardId, bytes: &[u8]) -> Result<()> {
        self.send::<Done>(script, board.into(), &[&packed(())[..], bytes], true).await.map(drop)
    }
}
