//! The site as a whole: its format, its owner, and who may create boards.

use anyhow::ensure;
use serde::Deserialize;

use super::{
    Result, Store, Token, TokenHash,
    connection::{Done, Root::Site},
    founding::Plan,
    input::input,
    script::{reading, writing},
};
use crate::domain::{
    board::MAIN,
    ids::{BoardId, PersonId},
    page::Person,
    problem::{Code, unless},
    settings::Settings,
};

/// The version of the key layout. Any change to a released layout raises it.
pub(super) const FORMAT: u32 = 1;

#[derive(Deserialize)]
pub struct Census {
    pub people: u32,
    pub boards: Vec<(String, BoardId)>,
    pub(super) plans: Vec<(BoardId, Plan)>,
    pub(super) doomed: Vec<BoardId>,
}

/// Who may create boards.
#[derive(Deserialize)]
pub struct Hosts {
    pub owner: Option<PersonId>,
    pub hosts: Vec<Person>,
}

#[derive(Deserialize)]
pub(super) struct State {
    format: Option<u32>,
    restoring: Option<u32>,
}

pub(super) fn check_format(holder: &str, format: u32) -> anyhow::Result<()> {
    ensure!(
        format <= FORMAT,
        "{holder} has data format {format}, and this Redboard knows formats up to {FORMAT}: upgrade Redboard"
    );
    Ok(())
}

impl Store {
    /// Founds the site if the store is empty.
    pub async fn found_site(&self) -> anyhow::Result<()> {
        if !self.has_site().await? {
            let plan = Plan::new(MAIN.into(), Settings::default(), None);
            let _: Done = self.call(writing!("site/open.lua"), Site, input! { format: FORMAT, plan }).await?;
            // Another process may have come first.
            self.has_site().await?;
        }
        Ok(self.finish_founding().await?)
    }

    /// Fails if a later Redboard has written the store.
    pub(super) async fn state(&self) -> anyhow::Result<State> {
        let state: State = self.call(reading!("site/state.lua"), Site, ()).await?;
        check_format("this store", state.format.unwrap_or(FORMAT))?;
        Ok(state)
    }

    /// Fails if it has one that cannot be used.
    pub async fn has_site(&self) -> anyhow::Result<bool> {
        let State { format, restoring } = self.state().await?;
        ensure!(restoring.is_none(), "a restore into this store has not finished: wait for it, or run it again");
        Ok(format.is_some())
    }

    /// A token that can claim the site, unless it has its owner.
    pub async fn offer_ownership(&self) -> Result<Option<Token>> {
        // Asked first, so that a server can start while writes are refused.
        if self.hosts().await?.owner.is_some() {
            return Ok(None);
        }
        let token = Token::random();
        let offered = self.call::<Done>(writing!("site/offer.lua"), Site, token.hash()).await;
        Ok(unless(Code::OwnerLinkSpent, offered)?.map(|_| token))
    }

    pub async fn check_owner_link(&self, token: TokenHash) -> Result<()> {
        let is_offered: bool = self.call(reading!("site/is_offered.lua"), Site, token).await?;
        if is_offered { Ok(()) } else { Err(Code::OwnerLinkSpent.into()) }
    }

    pub async fn claim_site(&self, token_hash: TokenHash, owner: &Person, settings: Settings) -> Result<()> {
        let plan = Plan::new(MAIN.into(), settings, Some(owner));
        let _: Done = self.call_once(writing!("site/claim.lua"), Site, input! { token_hash, plan }).await?;
        self.finish_founding().await
    }

    pub async fn hosts(&self) -> Result<Hosts> {
        self.call(reading!("site/hosts.lua"), Site, ()).await
    }

    pub async fn allow_host(&self, owner: PersonId, person: PersonId, is_allowed: bool) -> Result<()> {
        self.call_once::<Done>(writing!("site/allow_host.lua"), Site, input! { owner, person, is_allowed })
            .await
            .map(drop)
    }

    pub async fn find_board(&self, slug: &str) -> Result<BoardId> {
        self.call(reading!("site/find_board.lua"), Site, slug).await
    }

    pub async fn census(&self) -> Result<Census> {
        self.call(reading!("site/census.lua"), Site, ()).await
    }
}
