//! Accounts, and the links that open one.

pub mod deletion;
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

const INVITATION_SECONDS: u32 = 7 * 86_400;
const RESET_SECONDS: u32 = 86_400;

#[derive(Deserialize)]
pub struct Account {
    pub person: Person,
    /// The hash. An account without one cannot be signed in to.
    pub password: Option<String>,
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
        self.create(name, password, None).await
    }

    pub async fn sign_up(&self, name: &Name, password: &str, invitation: TokenHash) -> Result<Person> {
        self.create(name, Some(password), Some(invitation)).await
    }

    /// A visitor comes with an `invitation`, if only an empty one.
    async fn create(&self, name: &Name, password: Option<&str>, invitation: Option<TokenHash>) -> Result<Person> {
        if is_placeholder(name) {
            return Err(Code::NameTaken.into());
        }
        let account = input! { name, likeness: likeness(name), appearances: appearances(name), password, invitation };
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

    /// Also gives why the holder of `invitation` could not sign up, if they could not.
    pub async fn sign_up_policy(&self, invitation: TokenHash) -> Result<(SignUpPolicy, Option<Code>)> {
        let (policy, is_invited): (_, bool) =
            self.call(reading!("accounts/sign_up_policy.lua"), Site, invitation).await?;
        Ok(match policy {
            SignUpPolicy::Closed => (policy, Some(Code::SignUpClosed)),
            SignUpPolicy::Invitation if !is_invited => (policy, Some(Code::InvitationRequired)),
            _ => (policy, None),
        })
    }

    pub async fn set_sign_up_policy(&self, owner: PersonId, policy: SignUpPolicy) -> Result<()> {
        self.call_once::<Done>(essential!("accounts/set_sign_up_policy.lua"), Site, input! { owner, policy })
            .await
            .map(drop)
    }

    pub async fn invite(&self, by: PersonId, secret: Secret) -> Result<Token> {
        let store = |invitation, request, salt| {
            let offer = input! { by, invitation, seconds: INVITATION_SECONDS, request, salt };
            self.call_once(writing!("accounts/invite.lua"), Site, offer)
        };
        secret.make("invite", store).await
    }

    pub async fn change_password(
        &self,
        person: PersonId,
        password: &str,
        current: Option<TokenHash>,
    ) -> Result<Person> {
        self.call_once(essential!("accounts/set_password.lua"), Site, input! { person, password, current }).await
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
