//! Accounts, and the links that open one.

pub mod deletion;
pub mod invitations;
pub mod provider;
pub mod sessions;
pub mod token;

use serde::Deserialize;

use super::{
    Result, Secret, Store, Token, TokenHash,
    engine::{
        connection::{Done, Root::Site},
        input::input,
        script::{essential, reading, writing},
    },
};
use crate::domain::{
    accounts::{Person, SignUpPolicy},
    ids::{BoardId, PersonId},
    names::{Name, appearances, is_placeholder, likeness},
    problem::Code,
};

const RESET_SECONDS: u32 = 86_400;

#[derive(Deserialize)]
pub struct Account {
    pub person: Person,
    /// The hash.
    pub password: Option<String>,
    /// At a provider.
    pub identity: Option<String>,
}

/// What a new account is signed in to with.
#[derive(Clone, Copy)]
pub enum Credential<'a> {
    /// Its hash.
    Password(&'a str),
    Identity(&'a str),
}

/// Whose account a reset link is for, and which moderator made it.
#[derive(Deserialize)]
pub struct Reset {
    pub person: Person,
    pub by: Option<PersonId>,
}

impl Store {
    /// Whether or not visitors may sign up.
    pub async fn create_account(&self, name: &Name, password: Option<&str>) -> Result<Person> {
        self.sign_up(name, password.map(Credential::Password), TokenHash::of(""), true).await
    }

    /// Uses the `invitation` if it is good. For somebody who `is_admitted`, the policy is not asked.
    pub async fn sign_up(
        &self,
        name: &Name,
        credential: Option<Credential<'_>>,
        invitation: TokenHash,
        is_admitted: bool,
    ) -> Result<Person> {
        if is_placeholder(name) {
            return Err(Code::NameTaken.into());
        }
        let (password, identity) = match credential {
            Some(Credential::Password(hash)) => (Some(hash), None),
            Some(Credential::Identity(identity)) => (None, Some(identity)),
            None => (None, None),
        };
        let account = input! { name, likeness: likeness(name), appearances: appearances(name), password, identity, invitation, is_admitted };
        let id = self.call_once(writing!("accounts/create.lua"), Site, account).await?;
        Ok(Person { id, name: name.to_string(), guest_of: None })
    }

    pub async fn create_guest(&self, board: BoardId, name: &str) -> Result<Person> {
        Ok(self.create_guests(board, &[name], false).await?.remove(0))
    }

    /// With `is_numbered`, each name is followed by its person's id.
    pub async fn create_guests(&self, board: BoardId, names: &[&str], is_numbered: bool) -> Result<Vec<Person>> {
        let guests = input! { names, board, is_numbered };
        let made: Vec<Person> = self.call_once(writing!("accounts/create_guests.lua"), Site, guests).await?;
        Ok(made.into_iter().map(|guest| Person { guest_of: Some(board), ..guest }).collect())
    }

    pub async fn find_account(&self, name: &Name) -> Result<Account> {
        self.call(reading!("accounts/find.lua"), Site, likeness(name)).await
    }

    /// When each was made, in milliseconds, unless it has been deleted.
    pub(in crate::store) async fn creation_times(&self, people: &[PersonId]) -> Result<Vec<Option<i64>>> {
        let times: Vec<i64> = self.call(reading!("accounts/ages.lua"), Site, people).await?;
        Ok(times.into_iter().map(|ms| (ms > 0).then_some(ms)).collect())
    }

    pub async fn set_sign_up_policy(&self, owner: PersonId, policy: SignUpPolicy) -> Result<()> {
        self.call_once::<Done>(essential!("accounts/set_sign_up_policy.lua"), Site, input! { owner, policy })
            .await
            .map(drop)
    }

    pub async fn change_password(
        &self,
        person: PersonId,
        password: &str,
        current: Option<TokenHash>,
        ends_tokens: bool,
    ) -> Result<Person> {
        self.call_once(essential!("accounts/set_password.lua"), Site, input! { person, password, current, ends_tokens })
            .await
    }

    /// Without `by`, it is the operator's.
    pub async fn offer_reset(&self, person: PersonId, by: Option<PersonId>, secret: Secret) -> Result<Token> {
        let store = |reset, request, salt| {
            let offer = input! { person, by, reset, seconds: RESET_SECONDS, request, salt };
            self.call_once(essential!("accounts/offer_reset.lua"), Site, offer)
        };
        secret.make(("make_reset_link", person), store).await
    }

    pub async fn find_reset(&self, reset: TokenHash) -> Result<Reset> {
        self.call(reading!("accounts/find_reset.lua"), Site, reset).await
    }

    pub async fn reset_password(&self, reset: TokenHash, password: &str) -> Result<Person> {
        self.call_once(essential!("accounts/set_password.lua"), Site, input! { reset, password }).await
    }
}
