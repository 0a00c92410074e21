//! Accounts and their sessions.

use serde::Deserialize;

use super::{
    Result, Store, Token, TokenHash,
    connection::{Done, Item, Root::Site},
    input::input,
    script::{reading, writing},
};
use crate::domain::{ids::PersonId, name::Name, page::Person, problem::Code};

pub const SESSION_SECONDS: u32 = 90 * 86_400;

#[derive(Deserialize)]
pub struct Account {
    pub person: Person,
    /// The hash. An account without one cannot be signed in to.
    pub password: Option<String>,
}

pub struct Session {
    pub person: Person,
    pub seconds_left: u64,
}

/// The sessions that have been ended since an earlier `latest`.
#[derive(Deserialize)]
pub struct Revoked {
    pub latest: u64,
    /// `None` if there is no telling which.
    pub token_hashes: Option<Vec<TokenHash>>,
}

impl Store {
    pub async fn create_account(&self, name: &Name, password: Option<&str>) -> Result<Person> {
        let account = input! { name, likeness: name.likeness(), password };
        let id = self.call_once(writing!("accounts/create.lua"), Site, account).await?;
        Ok(Person { id, name: name.to_string() })
    }

    pub async fn find_account(&self, name: &Name) -> Result<Account> {
        self.call(reading!("accounts/find.lua"), Site, name.likeness()).await
    }

    pub async fn start_session(&self, person: PersonId) -> Result<Token> {
        let token = Token::random();
        let session = input! { token_hash: token.hash(), person, seconds: SESSION_SECONDS };
        let _: Done = self.call_once(writing!("accounts/start_session.lua"), Site, session).await?;
        Ok(token)
    }

    pub async fn end_session(&self, token: TokenHash) -> Result<()> {
        self.call::<Done>(writing!("accounts/end_session.lua"), Site, token).await.map(drop)
    }

    pub async fn find_sessions(&self, tokens: &[TokenHash]) -> Result<Vec<Result<Session>>> {
        type Found = Item<((String, String), u64)>;
        let found: Vec<Found> = self.call(reading!("accounts/find_sessions.lua"), Site, tokens).await?;
        let session = |found: Found| {
            let ((id, name), seconds_left) = found.into_result()?;
            Ok(Session { person: Person { id: id.parse().map_err(|_| Code::Unavailable)?, name }, seconds_left })
        };
        Ok(found.into_iter().map(session).collect())
    }

    pub async fn revoked_since(&self, latest: Option<u64>) -> Result<Revoked> {
        self.call(reading!("accounts/revoked.lua"), Site, latest).await
    }
}
