//! The site as a whole: its founding, its owner and its list of boards.

use anyhow::ensure;
use serde::{Deserialize, Serialize};

use super::{
    Result, Settings, Store, Token, TokenHash,
    connection::{Done, Root::Site},
    input::input,
    script::{reading, writing},
};
use crate::domain::{
    board::{MAIN, OWNERS_FIRST_POINTS},
    ids::BoardId,
    page::Person,
    problem::{Code, Problem},
};

/// The version of the key layout. Any change to a released layout raises it.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Claim {
    owner: Person,
    settings: Settings,
}

#[derive(Deserialize)]
struct Standing {
    format: u32,
    main: BoardId,
    /// One that a crash left half done.
    claim: Option<Claim>,
}

#[derive(Deserialize)]
pub struct Census {
    pub people: u32,
    pub boards: Vec<(String, BoardId)>,
}

impl Store {
    pub(super) async fn found_site(&self) -> anyhow::Result<()> {
        let site: Standing = self.call(writing!("site/open.lua"), Site, input! { format: FORMAT, main: MAIN }).await?;
        ensure!(
            site.format <= FORMAT,
            "this store has data format {}, and this Redboard knows formats up to {FORMAT}: upgrade Redboard",
            site.format
        );
        let main = input! { slug: MAIN, settings: Settings::default() };
        let _: Done = self.call(writing!("boards/create.lua"), site.main, main).await?;
        if let Some(claim) = site.claim {
            self.hand_over_main(&claim).await?;
        }
        Ok(())
    }

    /// A token that can claim the site, unless it has its owner.
    pub async fn offer_ownership(&self) -> Result<Option<Token>> {
        let token = Token::random();
        match self.call::<Done>(writing!("site/offer.lua"), Site, token.hash()).await {
            Ok(_) => Ok(Some(token)),
            Err(Problem::Refused(Code::OwnerLinkSpent)) => Ok(None),
            Err(problem) => Err(problem),
        }
    }

    pub async fn check_owner_link(&self, token: TokenHash) -> Result<()> {
        let is_offered: bool = self.call(reading!("site/is_offered.lua"), Site, token).await?;
        if is_offered { Ok(()) } else { Err(Code::OwnerLinkSpent.into()) }
    }

    pub async fn claim_site(&self, token_hash: TokenHash, owner: Person, settings: Settings) -> Result<()> {
        let claim = &Claim { owner, settings };
        let _: Done = self.call_once(writing!("site/claim.lua"), Site, input! { token_hash, claim }).await?;
        self.hand_over_main(claim).await
    }

    async fn hand_over_main(&self, claim: &Claim) -> Result<()> {
        let main = self.find_board(MAIN).await?;
        let _: Done =
            self.call(writing!("boards/hand_over.lua"), main, input! { claim, points: OWNERS_FIRST_POINTS }).await?;
        self.call::<Done>(writing!("site/finish_claim.lua"), Site, ()).await.map(drop)
    }

    pub async fn find_board(&self, slug: &str) -> Result<BoardId> {
        self.call(reading!("site/find_board.lua"), Site, slug).await
    }

    pub async fn census(&self) -> Result<Census> {
        self.call(reading!("site/census.lua"), Site, ()).await
    }
}
