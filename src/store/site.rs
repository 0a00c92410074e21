//! The site as a whole: creating it, its owner, and what it holds.

use anyhow::ensure;
use serde::Deserialize;

use super::{
    Result, Store, Token, TokenHash,
    boards::creating::{Plan, Start},
    engine::{
        connection::{Done, Root::Site},
        input::input,
        script::{essential, reading, writing},
    },
};
use crate::domain::{
    accounts::Person,
    boards::{MAIN, settings::Settings},
    ids::BoardId,
    problem::{Code, unless},
};

#[derive(Deserialize)]
pub struct Inventory {
    pub people: u32,
    /// It changes whenever `boards` does.
    pub edition: String,
    pub boards: Vec<(String, BoardId)>,
    /// Boards that are still being made.
    pub planned: Vec<BoardId>,
    /// Deleted boards whose keys are still being removed.
    pub being_deleted: Vec<BoardId>,
    /// Whether it was set up for an event. `None` until it has an owner.
    pub is_for_events: Option<bool>,
}

impl Store {
    /// Creates the site if the store is empty, and upgrades it if it is of an earlier format.
    pub async fn open_site(&self) -> anyhow::Result<()> {
        if !self.has_site().await? {
            let plan = Plan::new(MAIN.into(), Start::new(Settings::default(), false), None);
            let _: Done = self.call(writing!("site/create.lua"), Site, plan).await?;
            // Another process may have come first.
            self.has_site().await?;
        }
        self.upgrade().await?;
        // A server goes on trying, and no other plan is worth waiting for.
        if let Err(problem) = self.finish_main_board().await {
            tracing::error!(%problem, "the main board's plan could not be carried out");
        }
        Ok(())
    }

    async fn finish_main_board(&self) -> Result<()> {
        self.carry_out_plan(self.find_board(MAIN).await?).await
    }

    /// Fails if it has one that cannot be used.
    pub async fn has_site(&self) -> anyhow::Result<bool> {
        let state = self.state().await?;
        ensure!(!state.is_restoring, "a restore into this store has not finished: wait for it, or run it again");
        Ok(state.format.is_some())
    }

    /// A token that can claim the site, unless it has its owner.
    pub async fn offer_ownership(&self) -> Result<Option<Token>> {
        // Asked first, so that a server can start while writes are refused.
        if self.hosts().await?.owner.is_some() {
            return Ok(None);
        }
        let token = Token::random();
        let offered = self.call::<Done>(essential!("site/offer.lua"), Site, token.hash()).await;
        Ok(unless(Code::OwnerLinkSpent, offered)?.map(|_| token))
    }

    pub async fn check_owner_link(&self, token: TokenHash) -> Result<()> {
        let is_offered: bool = self.call(reading!("site/is_offered.lua"), Site, token).await?;
        if is_offered { Ok(()) } else { Err(Code::OwnerLinkSpent.into()) }
    }

    pub async fn claim_site(
        &self,
        token_hash: TokenHash,
        owner: &Person,
        settings: Settings,
        is_for_events: bool,
    ) -> Result<()> {
        let plan = Plan::new(MAIN.into(), Start::new(settings, false), Some(owner));
        let _: Done =
            self.call_once(writing!("site/claim.lua"), Site, input! { token_hash, plan, is_for_events }).await?;
        self.finish_main_board().await
    }

    /// How much of the memory that it may use is taken, in the Redis that holds the site or in the fullest
    /// that holds one of `boards`. It is 0 where there is no limit.
    pub async fn memory_percent(&self, boards: &[BoardId]) -> Result<u32> {
        let mut fullest = self.call(reading!("site/memory.lua"), Site, ()).await?;
        if self.transport().is_cluster() {
            for board in boards {
                fullest = self.call_unconfirmed::<u32>(reading!("site/memory.lua"), *board, ()).await?.max(fullest);
            }
        }
        Ok(fullest)
    }

    pub async fn inventory(&self) -> Result<Inventory> {
        self.inventory_since("").await
    }

    /// Without the boards, if those are still of this `edition`.
    pub async fn inventory_since(&self, edition: &str) -> Result<Inventory> {
        self.call(reading!("site/inventory.lua"), Site, edition).await
    }
}
