//! Clearing a rehearsal puts a fresh board, its replacement, in the place of the old one. So no ledger is ever
//! emptied, and the rehearsal's guests are guests of nothing.
//!
//! The old board is frozen before anything is read from it. Each step therefore reads the same thing,
//! however often and by however many instances it is made.

use serde::Deserialize;
use serde_bytes::ByteBuf;

use super::creating::{Origin, Plan, Start};
use crate::{
    domain::{
        accounts::Person,
        boards::Board,
        ids::{ArticleId, BoardId, PersonId},
        problem::{Code, unless},
        text::RequestId,
    },
    store::{
        Result, Store,
        engine::{
            connection::{Done, packed},
            input::input,
            requests::Request,
            script::{essential, reading},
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
    /// The replacement has the board's settings, code and roster, and its host's entries.
    pub async fn clear_rehearsal(&self, board: &Board, owner: &Person, request: Option<&RequestId>) -> Result<()> {
        let plan = Plan { slug: board.slug.clone(), owner: Some(owner.into()), origin: Origin::Cleared(board.id) };
        self.plan_and_make(plan, Request::new(request, ("clear_rehearsal", &board.slug))).await?;
        self.begin_removing_keys(board.id).await
    }

    pub(in crate::store) async fn make_replacement(
        &self,
        replacement: BoardId,
        plan: &Plan,
        original: BoardId,
    ) -> Result<()> {
        unless(Code::BeingCleared, self.call::<Done>(essential!("boards/clearing/freeze.lua"), original, ()).await)?;
        let old = self.visit(original, &[None]).await?.remove(0);
        let host = old.owner.unwrap_or_default();
        let mut start = Start::new(old.settings, old.is_qa);
        start.code = old.code;
        start.last_change = Some(old.as_of);
        start.stage.hidden = old.stage.hidden;
        start.welcome_gift = self.books(original, host).await?.welcome_gift;
        self.create_planned(replacement, plan, &start).await?;
        self.copy_roster(original, replacement).await?;
        self.copy_entries(original, replacement, host).await
    }

    async fn copy_entries(&self, original: BoardId, replacement: BoardId, host: PersonId) -> Result<()> {
        let mut after = ArticleId(0);
        loop {
            let some: Entries =
                self.call(reading!("boards/clearing/read_entries.lua"), original, input! { host, after }).await?;
            let arguments = [&packed(())[..], &some.entries];
            let _: Done =
                self.send(essential!("boards/clearing/add_entries.lua"), replacement.into(), &arguments, true).await?;
            if !some.has_more {
                return Ok(());
            }
            after = some.last;
        }
    }
}
