//! Sessions and personal tokens. A token is a session that has a name and lasts.

use serde::Deserialize;

use crate::{
    domain::{
        accounts::{Device, Person},
        ids::{BoardId, PersonId},
        problem::Code,
        text::Line,
    },
    store::{
        Result, Secret, Store, Token, TokenHash,
        engine::{
            connection::{Done, Root::Site},
            input::input,
            script::{essential, reading, writing},
        },
    },
};

pub const SESSION_SECONDS: u32 = 90 * 86_400;
const TOKEN_SECONDS: u32 = 3650 * 86_400;

pub struct Session {
    pub person: Person,
    pub seconds_left: u64,
}

impl Session {
    /// See `lua/lib/sessions.lua`.
    fn parse(stored: &str, now: u64) -> Option<Self> {
        let mut words = stored.splitn(4, ' ');
        let id = words.next()?.parse().ok()?;
        let guest_of = Some(BoardId(words.next()?.parse().ok()?)).filter(|board| board.0 > 0);
        let ends_at: u64 = words.next()?.parse().ok()?;
        let person = Person { id, name: words.next()?.to_owned(), guest_of };
        Some(Self { person, seconds_left: ends_at.saturating_sub(now) })
    }
}

/// The sessions that have been ended since an earlier `latest`.
#[derive(Deserialize)]
pub struct Revoked {
    pub latest: u64,
    /// `None` if there is no telling which.
    pub token_hashes: Option<Vec<TokenHash>>,
}

impl Store {
    pub async fn start_session(&self, person: PersonId) -> Result<Token> {
        self.start_session_on(person, "", SESSION_SECONDS).await
    }

    pub async fn start_session_on(&self, person: PersonId, device: &str, seconds: u32) -> Result<Token> {
        self.start(person, device, false, seconds, Secret::unrepeatable()).await
    }

    pub async fn create_token(&self, person: PersonId, label: &str, secret: Secret) -> Result<Token> {
        self.start(person, label, true, TOKEN_SECONDS, secret).await
    }

    async fn start(
        &self,
        person: PersonId,
        label: &str,
        is_token: bool,
        seconds: u32,
        secret: Secret,
    ) -> Result<Token> {
        let script =
            if is_token { writing!("accounts/start_session.lua") } else { essential!("accounts/start_session.lua") };
        let store = |token_hash, request, salt| {
            self.call_once(script, Site, input! { token_hash, person, seconds, label, is_token, request, salt })
        };
        secret.make(("create_token", label), store).await
    }

    pub async fn devices(&self, person: PersonId, current: Option<TokenHash>) -> Result<Vec<Device>> {
        self.call(reading!("accounts/sessions.lua"), Site, input! { person, current }).await
    }

    pub async fn end_device(&self, person: PersonId, id: &Line<64>) -> Result<()> {
        self.call_once::<Done>(essential!("accounts/end_sessions.lua"), Site, input! { person, id }).await.map(drop)
    }

    pub async fn end_session(&self, token_hash: TokenHash) -> Result<()> {
        self.call_once::<Done>(essential!("accounts/end_sessions.lua"), Site, input! { token_hash }).await.map(drop)
    }

    pub async fn end_sessions_of(&self, person: PersonId) -> Result<()> {
        self.call_once::<Done>(essential!("accounts/end_sessions.lua"), Site, input! { person }).await.map(drop)
    }

    pub async fn find_sessions(&self, tokens: &[TokenHash]) -> Result<Vec<Result<Session>>> {
        let (now, stored): (u64, Vec<String>) = self.call(reading!("accounts/find_sessions.lua"), Site, tokens).await?;
        Ok(stored.iter().map(|stored| Session::parse(stored, now).ok_or(Code::SignInRequired.into())).collect())
    }

    pub async fn revoked_since(&self, latest: Option<u64>) -> Result<Revoked> {
        self.call(reading!("accounts/revoked.lua"), Site, latest).await
    }
}
