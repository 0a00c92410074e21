//! Signing up and in. Each takes a few steps, since accounts and boards are in different slots.

pub mod passwords;
pub mod personal_data;
pub mod provider;
pub mod sessions;
pub mod sign_in_limits;

use std::net::IpAddr;

use super::Site;
use crate::{
    domain::{
        accounts::{Password, Person, entrance::SiteInvitation},
        boards::{Board, MAIN, Role, settings::Joining, stage::Status},
        ids::{BoardId, PersonId},
        names::Name,
        problem::{Code, InField, Problem, unless},
    },
    store::{Account, Credential, Result, Token, TokenHash},
};

impl Site {
    pub async fn create_account(&self, name: &Name, password: Password) -> Result<Person> {
        self.store.create_account(name, Some(&self.hash(password).await?)).await
    }

    /// The script decides. Asking first only spares a closed site the hashing.
    pub async fn sign_up(&self, name: &Name, password: Password, invitation: TokenHash) -> Result<Person> {
        let entrance = self.store.entrance_with(invitation, None).await?;
        if let Some(refusal) = (!entrance.takes_passwords()).then_some(Code::ProviderOnly).or(entrance.refusal()) {
            return Err(refusal.into());
        }
        let board = self.board_of(entrance.invitation.as_ref()).await?;
        let hash = self.hash(password).await?;
        self.sign_up_for(board, name, Credential::Password(&hash), invitation, false).await
    }

    /// The same, for somebody who is invited to `board`, if to any. If the server dies between the two steps, their
    /// link still works for the account.
    pub async fn sign_up_for(
        &self,
        board: Option<BoardId>,
        name: &Name,
        credential: Credential<'_>,
        invitation: TokenHash,
        is_admitted: bool,
    ) -> Result<Person> {
        let person = self.store.sign_up(name, Some(credential), invitation, is_admitted).await?;
        // Somebody else may have taken its last use meanwhile.
        let is_invited = self.store.entrance_with(invitation, Some(person.id)).await?.invitation.is_some();
        if let Some(board) = board.filter(|_| is_invited) {
            self.join_if_possible(board, &person).await?;
        }
        Ok(person)
    }

    /// The board to which it invites, if that still takes members, and its maker still moderates there.
    pub async fn board_of(&self, invitation: Option<&SiteInvitation>) -> Result<Option<BoardId>> {
        let Some(invitation) = invitation else { return Ok(None) };
        let handle = unless(Code::NotFound, self.boards.get(&invitation.board).await)?;
        let handle = handle.filter(|handle| invitation.board_id.is_none_or(|id| id == handle.id));
        let board = handle.ok_or(Code::InvitationEnded)?.visit(Some(invitation.by)).await?;
        if !board.role.moderates() {
            return Err(Code::InvitationEnded.into());
        }
        if board.settings.is_closed { Err(Code::JoiningClosed.into()) } else { Ok(Some(board.id)) }
    }

    pub async fn accept_invitation(&self, person: &Person, token: TokenHash) -> Result<()> {
        let invitation = self.store.entrance_with(token, Some(person.id)).await?.invitation;
        let board = self.board_of(invitation.as_ref()).await?.ok_or(Code::InvitationEnded)?;
        match self.store.visit(board, &[Some(person.id)]).await?[0].role {
            Role::Banned => Err(Code::Banned.into()),
            Role::Stranger => {
                self.store.use_invitation(token, person.id).await?;
                self.store.join_with_account(board, person).await.map(drop)
            }
            _ => Ok(()),
        }
    }

    /// If a guest there has the name, or the board takes nobody, the account can sign in all the same.
    pub async fn join_if_possible(&self, board: BoardId, person: &Person) -> Result<()> {
        match self.store.join_with_account(board, person).await {
            Ok(_)
            | Err(Problem::Refused(Code::NameTaken | Code::JoiningClosed | Code::BoardFinished) | Problem::Full) => {
                Ok(())
            }
            Err(problem) => Err(problem),
        }
    }

    pub async fn account(&self, person: &Person) -> Result<Account> {
        self.store.find_account(&person.name.parse().in_field("name")?).await
    }

    pub async fn hash(&self, password: Password) -> Result<String> {
        self.passwords.hash(password).await
    }

    pub async fn authenticate(&self, name: &Name, password: Password, address: IpAddr) -> Result<Person> {
        let _turn = self.sign_in_limits.sign_in(address, name).await?;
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

    /// An account is a member of the main board from its first session, unless that board has been made
    /// one that takes more to join. Joining is harmless to repeat, so this also mends a crash.
    pub async fn start_session(&self, person: &Person, device: &str, seconds: u32) -> Result<Token> {
        let main = self.boards.get(MAIN).await?;
        let board = main.visit(Some(person.id)).await?;
        if board.role == Role::Stranger && board.is_open_to_accounts() && board.stage.status == Status::Active {
            self.join_if_possible(main.id, person).await?;
        }
        self.store.start_session_on(person.id, device, seconds).await
    }

    /// Whether anybody could make themselves a new identity on the board, and so take a second share.
    pub async fn lets_anybody_in(&self, board: &Board) -> Result<bool> {
        Ok(match board.settings.joining {
            _ if board.settings.is_closed => false,
            Joining::Nickname => true,
            Joining::Roster => false,
            Joining::Account => self.reads.entrance.read(None, ()).await?.is_open_to_all(),
        })
    }

    /// Whoever makes a reset link can use it. So a moderator cannot for anybody with powers of their own.
    pub async fn may_reset(&self, by: PersonId, person: PersonId) -> Result<bool> {
        let site = self.store.hosts().await?;
        let own = self.boards.get(MAIN).await?.visit(Some(by)).await?.role;
        let has_powers = site.hosts.iter().any(|host| host.id == person)
            || self.roles_of(person).await?.into_iter().any(Role::moderates);
        Ok(own.moderates() && person != by && (!has_powers || site.owner == Some(by)))
    }

    /// Their role on each board.
    pub async fn roles_of(&self, person: PersonId) -> Result<Vec<Role>> {
        let mut roles = Vec::new();
        for (_, board) in self.store.inventory().await?.boards {
            let visits = unless(Code::NotFound, self.store.visit(board, &[Some(person)]).await)?;
            roles.extend(visits.into_iter().flatten().map(|board| board.role));
        }
        Ok(roles)
    }
}
