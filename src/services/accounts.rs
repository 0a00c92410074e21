//! Signing up and in. Each takes a few steps, since accounts and boards are in different slots.

use std::net::IpAddr;

use super::Site;
use crate::{
    domain::{
        board::MAIN,
        name::{Name, Password},
        page::Person,
        problem::{Code, Problem},
    },
    store::{Result, Token},
};

impl Site {
    pub async fn create_account(&self, name: &Name, password: Password) -> Result<Person> {
        let hash = self.passwords.hash(password).await?;
        self.store.create_account(name, Some(&hash)).await
    }

    pub async fn authenticate(&self, name: &Name, password: Password, address: IpAddr) -> Result<Person> {
        self.limits.sign_ins.spend(&(address, name.likeness()))?;
        // Names are public, so it gives nothing away that an unknown one is refused sooner.
        let account = self.store.find_account(name).await.map_err(|problem| match problem {
            Problem::Refused(Code::NoSuchMember) => Code::WrongCredentials.into(),
            other => other,
        })?;
        let hash = account.password.ok_or(Code::WrongCredentials)?;
        if self.passwords.matches(password, hash).await? {
            Ok(account.person)
        } else {
            Err(Code::WrongCredentials.into())
        }
    }

    /// Joining comes first and is harmless to repeat, so whoever has a session is a member of the
    /// main board, even after a crash half-way through signing up.
    pub async fn start_session(&self, person: &Person) -> Result<Token> {
        self.store.join(self.boards.get(MAIN).await?.id, person).await?;
        self.store.start_session(person.id).await
    }
}
