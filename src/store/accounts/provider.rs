//! The site's OpenID Connect provider, and the accounts that belong to it.

use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        accounts::{Person, provider::Provider},
        ids::PersonId,
        problem::{Code, unless},
    },
    store::{
        Result, Store, Token, TokenHash,
        engine::{
            connection::{Done, Root::Site},
            input::input,
            script::{essential, reading},
        },
        events::roster::to_json,
    },
};

const CONFIRMED_SECONDS: u32 = 300;

/// Somebody whom the provider has vouched for, while they choose a name or link an account.
#[derive(Serialize, Deserialize)]
pub struct Ticket {
    pub identity: String,
    pub name: String,
    pub invitation: TokenHash,
}

impl Ticket {
    pub const SECONDS: u32 = 900;
}

impl Store {
    pub async fn set_provider(&self, provider: Option<&Provider>) -> Result<()> {
        let provider = provider.map(to_json);
        self.call_once::<Done>(essential!("accounts/provider/set.lua"), Site, input! { provider }).await.map(drop)
    }

    pub async fn account_of(&self, identity: &str) -> Result<Option<Person>> {
        unless(Code::NoSuchMember, self.call(reading!("accounts/provider/find.lua"), Site, identity).await)
    }

    pub async fn former_holder(&self, identity: &str) -> Result<Option<PersonId>> {
        unless(Code::NotFound, self.call(reading!("accounts/provider/former_holder.lua"), Site, identity).await)
    }

    pub async fn link(&self, person: PersonId, identity: Option<&str>) -> Result<()> {
        let link = input! { person, identity };
        self.call_once::<Done>(essential!("accounts/provider/link.lua"), Site, link).await.map(drop)
    }

    pub async fn issue_ticket(&self, ticket: &Ticket) -> Result<Token> {
        let token = Token::random();
        self.keep("ticket", token.hash(), &to_json(ticket), Ticket::SECONDS).await.map(|()| token)
    }

    pub async fn ticket(&self, hash: TokenHash) -> Result<Ticket> {
        Ok(serde_json::from_str(&self.kept("ticket", hash).await?).map_err(|_| Code::SignInExpired)?)
    }

    /// Its holder has just signed in at the provider again.
    pub async fn confirm_session(&self, session: TokenHash) -> Result<()> {
        self.keep("confirmed", session, "1", CONFIRMED_SECONDS).await
    }

    pub async fn is_confirmed(&self, session: TokenHash) -> Result<bool> {
        Ok(!self.kept("confirmed", session).await?.is_empty())
    }

    async fn keep(&self, kind: &str, hash: TokenHash, value: &str, seconds: u32) -> Result<()> {
        let kept = input! { kind, hash, value, seconds };
        self.call::<Done>(essential!("accounts/provider/keep.lua"), Site, kept).await.map(drop)
    }

    async fn kept(&self, kind: &str, hash: TokenHash) -> Result<String> {
        self.call(reading!("accounts/provider/recall.lua"), Site, input! { kind, hash }).await
    }
}
