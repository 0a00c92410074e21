//! Who may sign up, and the links that let people in.

use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        accounts::{
            SignUpPolicy,
            entrance::{Entrance, SiteInvitation, Uses},
        },
        ids::{BoardId, PersonId},
        text::Line,
    },
    store::{
        Result, Secret, Store, Token, TokenHash,
        engine::{
            connection::{Done, Root::Site, unavailable},
            input::input,
            script::{essential, reading, writing},
        },
    },
};

const USUAL_SECONDS: u32 = 7 * 86_400;

#[derive(Serialize)]
pub struct NewInvitation {
    pub by: PersonId,
    pub board: String,
    pub board_id: BoardId,
    pub uses: Uses,
    pub ends_at: Option<i64>,
    pub note: Option<Line<100>>,
}

#[derive(Deserialize)]
struct Stored {
    policy: SignUpPolicy,
    provider: Option<String>,
    invitation: Option<SiteInvitation>,
}

impl Store {
    /// For somebody who has no invitation.
    pub async fn entrance(&self) -> Result<Entrance> {
        self.entrance_with(TokenHash::of(""), None).await
    }

    /// `person` is its holder, if they have an account.
    pub async fn entrance_with(&self, invitation: TokenHash, person: Option<PersonId>) -> Result<Entrance> {
        let Stored { policy, provider, invitation } =
            self.call(reading!("accounts/entrance.lua"), Site, input! { invitation, person }).await?;
        let provider = provider.as_deref().map(serde_json::from_str).transpose().map_err(unavailable)?;
        Ok(Entrance { policy, provider, invitation })
    }

    pub async fn invite(&self, invitation: &NewInvitation, secret: Secret) -> Result<Token> {
        let store = |hash, request, salt| {
            let offer = input! { hash, invitation, seconds: USUAL_SECONDS, request, salt };
            self.call_once(writing!("accounts/invitations/add.lua"), Site, offer)
        };
        secret.make(("invite", invitation), store).await
    }

    pub async fn site_invitations(&self) -> Result<Vec<SiteInvitation>> {
        self.call(reading!("accounts/invitations/list.lua"), Site, ()).await
    }

    pub async fn withdraw_site_invitation(&self, id: &str) -> Result<()> {
        self.call::<Done>(essential!("accounts/invitations/withdraw.lua"), Site, id).await.map(drop)
    }

    pub async fn use_invitation(&self, hash: TokenHash, person: PersonId) -> Result<()> {
        self.call::<Done>(writing!("accounts/invitations/use.lua"), Site, input! { hash, person }).await.map(drop)
    }
}
