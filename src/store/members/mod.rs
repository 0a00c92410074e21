//! Who is a member of a board.

mod following;
mod mentions;
mod profiles;

use serde::{Deserialize, Serialize};

use super::{
    Chore, Moderator, Result, Store,
    engine::{
        connection::Done,
        input::input,
        requests::Request,
        script::{essential, reading, writing},
    },
};
use crate::domain::{
    accounts::Person,
    amount::Points,
    boards::Role,
    ids::{BoardId, PersonId},
    members::Member,
    names::{appearances, is_placeholder, likeness},
    problem::{Code, Problem, unless},
    text::RequestId,
};

const READ_AT_ONCE: i64 = 2000;

/// A person, as a board records them.
#[derive(Serialize, Deserialize)]
pub(in crate::store) struct Joiner {
    pub id: PersonId,
    name: String,
    likeness: String,
    #[serde(default)]
    appearances: Vec<String>,
    /// A guest could choose another, where an account has only the one.
    #[serde(default)]
    is_nickname: bool,
    /// How long ago a made-up person joined.
    days: Option<u32>,
    /// When their account was made. A packet that leaves newcomers out goes by that.
    account_ms: Option<i64>,
}

impl From<&Person> for Joiner {
    fn from(person: &Person) -> Self {
        Self {
            id: person.id,
            name: person.name.clone(),
            likeness: likeness(&person.name),
            appearances: appearances(&person.name),
            is_nickname: person.guest_of.is_some(),
            days: None,
            account_ms: None,
        }
    }
}

impl Store {
    /// Gives the member's id. For a guest's repeated `request`, that is the guest who was made first.
    pub async fn join(&self, board: BoardId, person: &Person, request: Option<&RequestId>) -> Result<PersonId> {
        if person.guest_of.is_some() && is_placeholder(&person.name) {
            return Err(Code::NameTaken.into());
        }
        self.admit(board, person.into(), Request::new(request, ("join", &person.name))).await
    }

    /// The same for a guest who gives no name, and is called by `word` and a number.
    pub async fn join_unnamed(&self, board: BoardId, word: &str, request: Option<&RequestId>) -> Result<Person> {
        loop {
            let guest = self.create_guests(board, &[word], true).await?.remove(0);
            let joined = self.admit(board, (&guest).into(), Request::new(request, "join")).await;
            // Somebody may have chosen that very name.
            if let Some(id) = unless(Code::NameTaken, joined)? {
                return Ok(Person { id, name: self.members(board, &[id]).await?.remove(0).name, ..guest });
            }
        }
    }

    pub async fn join_with_account(&self, board: BoardId, account: &Person) -> Result<PersonId> {
        self.admit(board, self.joiner(account).await?, None).await
    }

    pub(in crate::store) async fn joiner(&self, person: &Person) -> Result<Joiner> {
        let account_ms = if person.guest_of.is_none() { self.creation_times(&[person.id]).await?[0] } else { None };
        Ok(Joiner { account_ms, ..person.into() })
    }

    /// For a made-up person, who is not to be treated as new.
    pub async fn join_long_ago(&self, board: BoardId, person: &Person) -> Result<PersonId> {
        self.admit(board, Joiner { days: Some(30), ..person.into() }, None).await
    }

    async fn admit(&self, board: BoardId, person: Joiner, request: Option<Request>) -> Result<PersonId> {
        self.call(writing!("members/join.lua"), board, input! { person, request, most: Points::MOST_ON_A_BOARD }).await
    }

    /// Even while joining is closed.
    pub async fn add_member(&self, by: &Moderator, account: &Person) -> Result<PersonId> {
        let added = input! { person: self.joiner(account).await?, added_by: by.person, most: Points::MOST_ON_A_BOARD };
        self.call(writing!("members/join.lua"), by.board, added).await
    }

    /// Empty if none was given.
    pub async fn ban_reason(&self, board: BoardId, person: PersonId) -> Result<String> {
        self.call(reading!("members/ban_reason.lua"), board, person).await
    }

    pub async fn find_member(&self, board: BoardId, name: &str) -> Result<PersonId> {
        self.call(reading!("members/find.lua"), board, likeness(name)).await
    }

    pub async fn members(&self, board: BoardId, people: &[PersonId]) -> Result<Vec<Member>> {
        self.call(reading!("members/list.lua"), board, input! { people }).await
    }

    pub async fn latest_members(&self, board: BoardId, count: i64) -> Result<Vec<Member>> {
        self.call(reading!("members/list.lua"), board, input! { first: -count, last: -1 }).await
    }

    /// All who have ever joined, in that order.
    pub async fn all_members(&self, board: BoardId) -> Result<Vec<Member>> {
        self.members_from(board, 0).await
    }

    /// The same, but for the first so many.
    pub async fn members_from(&self, board: BoardId, skipped: usize) -> Result<Vec<Member>> {
        let mut all = Vec::new();
        loop {
            let first = (skipped + all.len()) as i64;
            let page: Vec<Member> = self
                .call(reading!("members/list.lua"), board, input! { first, last: first + READ_AT_ONCE - 1 })
                .await?;
            if page.is_empty() {
                return Ok(all);
            }
            all.extend(page);
        }
    }

    /// Membership goes first, so that no new vote can follow the withdrawals.
    pub async fn release(&self, by: &Moderator, person: PersonId) -> Result<()> {
        unless(Code::NoSuchMember, self.set_role(by, person, Role::Stranger).await)?;
        self.withdraw_votes_of(by.board, person).await.map(drop)
    }

    /// For a guest who is signing out. Does nothing if they have a row of the roster to come back by.
    pub async fn give_up_nickname(&self, board: BoardId, guest: PersonId) -> Result<()> {
        match self.call::<Done>(essential!("members/give_up.lua"), board, guest).await {
            Ok(_) | Err(Problem::Refused(Code::NotFound | Code::BeingCleared)) => Ok(()),
            Err(problem) => Err(problem),
        }
    }

    pub async fn set_role(&self, by: &Moderator, person: PersonId, role: Role) -> Result<()> {
        let request = by.request(("set_role", person, role));
        let change = input! { by: by.person, person, role, reason: &by.reason, request, seen: by.precautions.seen };
        let _: Done = self.call_once(essential!("members/set_role.lua"), by.board, change).await?;
        if role == Role::Banned {
            self.do_chore(by.board, Chore::Bans).await?;
        }
        Ok(())
    }
}
