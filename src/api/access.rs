//! The ways onto a board. Every call, page, stream and download takes one of them.
//!
//! To anyone but its members, a private board does not exist.

use std::sync::Arc;

use super::{
    caller::{Caller, SCREEN_COOKIE},
    fields::{Field, precautions},
};
use crate::{
    domain::{
        accounts::Person,
        boards::{Board, MAIN, Role, Slug},
        commands::AsOf,
        fault::Fault,
        ids::PersonId,
        problem::{Code, Missing, Problem},
        text::RequestId,
    },
    pages::address::invitation,
    services::BoardHandle,
    store::{Host, Moderator, Result, SESSION_SECONDS, TokenHash},
};

pub struct Visit {
    pub handle: Arc<BoardHandle>,
    pub board: Board,
    /// A guest of another board is nobody here.
    pub person: Option<Arc<Person>>,
}

impl Visit {
    pub fn viewer(&self) -> Option<PersonId> {
        self.person.as_ref().map(|person| person.id)
    }

    pub fn signed_in(&self) -> Result<&Person> {
        Ok(self.person.as_deref().ok_or(Code::SignInRequired)?)
    }
}

pub fn main_board() -> Field<Slug> {
    Field::from_text(MAIN.to_owned())
}

fn as_missing_board(problem: Problem) -> Problem {
    if problem.code() == Code::NotFound { Problem::Missing(Missing::Board) } else { problem }
}

impl Caller {
    async fn handle(&self, slug: &Field<Slug>) -> Result<Arc<BoardHandle>> {
        match slug.text().trim() {
            "" => Err(slug.problem(Fault::Required)),
            slug => self.site.boards.get(slug).await.map_err(as_missing_board),
        }
    }

    /// Even onto a board that the caller may not know of.
    pub(super) async fn arrive(&self, slug: &Field<Slug>) -> Result<Arc<Visit>> {
        if let Some(known) = self.visit.lock().clone().filter(|visit| visit.board.slug == slug.text()) {
            return Ok(known);
        }
        let handle = self.handle(slug).await?;
        let person = self.person_on(&handle).await?;
        let mut board = handle.visit(person.as_ref().map(|person| person.id)).await.map_err(as_missing_board)?;
        board.is_on_screen = !board.is_visible() && self.has_screen_key(&board);
        Ok(self.visit.lock().insert(Arc::new(Visit { handle, board, person })).clone())
    }

    /// Onto a board that the caller may see, or has the code of.
    pub async fn invited(&self, slug: &Field<Slug>, code: &str) -> Result<Arc<Visit>> {
        let visit = self.arrive(slug).await?;
        if visit.board.is_visible() || visit.board.code == code {
            Ok(visit)
        } else {
            Err(Problem::Missing(Missing::Board))
        }
    }

    pub fn has_screen_key(&self, board: &Board) -> bool {
        !board.screen_key.is_empty() && self.screen_keys.lock().contains(&board.screen_key)
    }

    /// For what a projector reads, which its key opens too.
    pub async fn watching(&self, slug: &Field<Slug>) -> Result<Arc<Visit>> {
        let visit = self.arrive(slug).await?;
        if visit.board.may_be_watched() { Ok(visit) } else { Err(Problem::Missing(Missing::Board)) }
    }

    /// The same, for the projector's own address. Its `key` goes into a cookie, for the reads that follow.
    pub(super) async fn projecting(&self, slug: &Field<Slug>, key: String) -> Result<Arc<Visit>> {
        self.screen_keys.lock().push(key.clone());
        let visit = self.watching(slug).await?;
        if visit.board.screen_key == key {
            self.set_cookie(&format!("{SCREEN_COOKIE}{}", visit.board.slug), &key, SESSION_SECONDS);
        }
        Ok(visit)
    }

    /// For a call that is open to all who may see the board.
    pub async fn visiting(&self, slug: &Field<Slug>) -> Result<Arc<Visit>> {
        self.invited(slug, "").await
    }

    pub(super) async fn reading(&self, slug: &Field<Slug>) -> Result<(Arc<BoardHandle>, Option<PersonId>)> {
        let visit = self.visiting(slug).await?;
        Ok((visit.handle.clone(), visit.viewer()))
    }

    /// For a member's call. Where any account may join, making one is joining.
    pub(super) async fn acting_on(&self, slug: &Field<Slug>) -> Result<(Arc<BoardHandle>, PersonId)> {
        let visit = self.visiting(slug).await?;
        let person = visit.signed_in()?;
        if visit.board.role == Role::Stranger {
            if visit.board.settings.is_closed {
                return Err(Code::JoiningClosed.into());
            }
            if person.guest_of.is_some() || !visit.board.is_open_to_accounts() {
                return Err(Code::NotMember.into());
            }
            self.site.store.join_with_account(visit.board.id, person).await?;
        }
        if visit.board.role == Role::Banned {
            return Err(Code::Banned.into());
        }
        Ok((visit.handle.clone(), person.id))
    }

    /// The same, for what a whole crowd does at once. The script checks membership itself, so the
    /// board is read first only for someone whom it has turned away.
    pub(super) async fn in_a_crowd<T, Act>(
        &self,
        slug: &Field<Slug>,
        act: impl Fn(Arc<BoardHandle>, PersonId) -> Act,
    ) -> Result<T>
    where
        Act: Future<Output = Result<T>>,
    {
        let board = self.handle(slug).await?;
        if let Some(person) = self.person_on(&board).await? {
            match act(board, person.id).await {
                Err(Problem::Refused(Code::NotMember | Code::Banned)) => {}
                done => return done,
            }
        }
        let (board, person) = Box::pin(self.acting_on(slug)).await?;
        act(board, person).await
    }

    async fn in_a_role(&self, slug: &Field<Slug>, fits: fn(Role) -> bool) -> Result<(Arc<Visit>, PersonId)> {
        let visit = self.visiting(slug).await?;
        let person = visit.signed_in()?.id;
        if fits(visit.board.role) { Ok((visit, person)) } else { Err(Code::Forbidden.into()) }
    }

    /// A board's owner never changes.
    pub(super) async fn owning(&self, slug: &Field<Slug>) -> Result<(Arc<Visit>, PersonId)> {
        self.in_a_role(slug, |role| role == Role::Owner).await
    }

    /// For the owner or a co-host.
    pub async fn hosting(&self, slug: &Field<Slug>) -> Result<(Arc<Visit>, PersonId)> {
        self.in_a_role(slug, Role::hosts).await
    }

    /// The same, for a command.
    pub(super) async fn as_host(
        &self,
        slug: &Field<Slug>,
        request: &Field<Option<RequestId>>,
        seen: &Field<Option<AsOf>>,
    ) -> Result<Host> {
        let (visit, person) = self.hosting(slug).await?;
        Ok(Host { board: visit.board.id, person, precautions: precautions(request, seen)? })
    }

    pub(super) async fn moderating(&self, slug: &Field<Slug>) -> Result<Moderator> {
        let (visit, person) = self.in_a_role(slug, Role::moderates).await?;
        Ok(Moderator::new(visit.board.id, person))
    }

    /// Accounts belong to the site, so only the main board's moderators have any say over them.
    pub(super) async fn moderating_the_site(&self) -> Result<Moderator> {
        self.account().await?;
        self.moderating(&main_board()).await
    }

    pub(super) async fn owning_the_site(&self) -> Result<Arc<Person>> {
        let account = self.account().await?;
        if self.site.store.hosts().await?.owner == Some(account.id) { Ok(account) } else { Err(Code::Forbidden.into()) }
    }

    /// For the site's owner, to whom no board is private. Anybody else is refused as by that board.
    pub(super) async fn overseeing(&self, slug: &Field<Slug>) -> Result<(Arc<Visit>, Arc<Person>)> {
        match self.owning_the_site().await {
            Ok(owner) => Ok((self.arrive(slug).await?, owner)),
            Err(problem) => self.visiting(slug).await.and(Err(problem)),
        }
    }

    /// For a feed reader, which has only its member's `key`. Without one, this is `visiting`.
    pub async fn visiting_by_key(&self, slug: &Field<Slug>, key: &Field<String>) -> Result<Arc<Visit>> {
        if !key.is_given() {
            return self.visiting(slug).await;
        }
        let no_board = Problem::Missing(Missing::Board);
        let handle = self.handle(slug).await?;
        let (person, secret) = key.text().split_once('-').ok_or(no_board)?;
        let person = person.parse().map_err(|_| no_board)?;
        let stored = self.site.store.feed_secret(handle.id, person).await?.ok_or(no_board)?;
        let board = handle.visit(Some(person)).await?;
        // Hashes, so that the time that comparing takes says nothing.
        if TokenHash::of(&stored) != TokenHash::of(secret) || !board.is_visible() {
            return Err(no_board);
        }
        Ok(Arc::new(Visit { handle, board: Board { role: Role::Member, ..board }, person: None }))
    }

    /// The full address at which people join.
    pub(super) fn invitation_to(&self, board: &Board) -> String {
        self.link_to(&invitation(board))
    }
}
