//! Deleting an account. It is recorded on the site first, and the account is then taken off each board.

use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        accounts::Person,
        ids::{BoardId, PersonId},
        names::appearances,
        problem::{Code, Problem},
    },
    store::{
        Result, Store,
        engine::{
            connection::{Done, Root::Site},
            input::input,
            script::{essential, reading},
        },
    },
};

/// A deleted account that may still be on some boards.
#[derive(Serialize, Deserialize)]
pub struct AccountDeletion {
    pub person: PersonId,
    likeness: String,
    #[serde(default)]
    appearances: Vec<String>,
    erases: bool,
}

impl Store {
    /// With `erases`, its articles and comments go too.
    pub async fn delete_account(&self, account: &Person, erases: bool) -> Result<()> {
        let person = account.id;
        let deletion = input! { person, appearances: appearances(&account.name), erases };
        let _: Done = self.call_once(essential!("accounts/delete.lua"), Site, deletion).await?;
        // The account is gone whatever happens now, and a job carries on with what fails here.
        let deletions = self.account_deletions().await.unwrap_or_default();
        if let Some(deletion) = deletions.iter().find(|deletion| deletion.person == person) {
            let _ = self.finish_account_deletion(deletion).await;
        }
        Ok(())
    }

    pub async fn account_deletions(&self) -> Result<Vec<AccountDeletion>> {
        self.call(reading!("accounts/deletions.lua"), Site, ()).await
    }

    /// Takes a deleted account off each board. One that fails keeps it on no other.
    pub async fn finish_account_deletion(&self, deletion: &AccountDeletion) -> Result<()> {
        let mut outcome = Ok(());
        for (_, board) in self.inventory().await?.boards {
            outcome = outcome.and(self.leave(board, deletion).await);
        }
        outcome?;
        self.call::<Done>(essential!("accounts/finish_deletion.lua"), Site, deletion.person).await.map(drop)
    }

    async fn leave(&self, board: BoardId, deletion: &AccountDeletion) -> Result<()> {
        let mut step = 0_u32;
        loop {
            match self.call(essential!("members/leave.lua"), board, input! { deletion, step }).await {
                Ok(true) => step += 1,
                Ok(false) | Err(Problem::Refused(Code::NotFound | Code::BeingCleared)) => return Ok(()),
                Err(problem) => return Err(problem),
            }
        }
    }
}
