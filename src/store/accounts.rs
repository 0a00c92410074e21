//! Accounts and their sessions.

use serde::Deserialize;

use super::{
    Result, Store, Token, TokenHash,
    connection::{Done, Item, Root::Site},
    input::input,
    script::{reading, writing},
};
use crate::domain::{
    ids::{BoardId, PersonId},
    name::{Name, likeness},
    page::Person,
    problem::Code,
};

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
        let account = input! { name, likeness: likeness(name), password };
        let id = self.call_once(writing!("accounts/create.lua"), Site, account).await?;
        Ok(Person { id, name: name.to_string(), guest_of: None })
    }

    pub async fn create_guest(&self, board: BoardId, name: &str) -> Result<Person> {
        let id = self.call_once(writing!("accounts/create_guest.lua"), Site, input! { name, board }).await?;
        Ok(Person { id, name: name.to_owned(), guest_of: Some(board) })
    }

    pub async fn find_account(&self, name: &Name) -> Result<Account> {
        self.call(reading!("accounts/find.lua"), Site, likeness(name)).await
    }

    pub async fn start_session(&self, person: PersonId) -> Result<Token> {
        let token = Token::random();
        let session = input! { token_hash: token.hash(), person, seconds: SESSION_SECONDS };
        let _: Done = self.call_once(writing!("accounts/start_session.lua"), Site, session).await?;
        Ok(token)
    }

    pub async fn end_session(&self, token_hash: TokenHash) -> Result<()> {
        self.call_once::<Done>(writing!("accounts/end_sessions.lua"), Site, input! { token_hash }).await.map(drop)
    }

    pub async fn end_sessions_of(&self, person: PersonId) -> Result<()> {
        self.call_once::<Done>(writing!("accounts/end_sessions.lua"), Site, input! { person }).await.map(drop)
    }

    pub async fn find_sessions(&self, tokens: &[TokenHash]) -> Result<Vec<Result<Session>>> {
        type Found = Item<(String, String, u32, u64)>;
        let found: Vec<Found> = self.call(reading!("accounts/find_sessions.lua"), Site, tokens).await?;
        let session = |found: Found| {
            let (id, name, board, seconds_left) = found.into_result()?;
            let guest_of = (board > 0).then_some(BoardId(board));
            Ok(Session {
                person: Person { id: id.parse().map_err(|_| Code::Unavailable)?, name, guest_of },
                seconds_left,
            })
        };
        Ok(found.into_iter().map(session).collect())
    }

    pub async fn revoked_since(&self, latest: Option<u64>) -> Result<Revoked> {
        self.call(reading!("accounts/revoked.lua"), Site, latest).await
    }
}
