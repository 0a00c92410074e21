//! A browser is one account at most, and one guest of each event that it has joined.
//!
//! The cookie `session` holds whichever came last, so a program needs no other. Each guest also has a
//! cookie of their own, and the account gets one when a guest takes its place.

use std::sync::Arc;

use super::caller::Caller;
use crate::{
    domain::{
        accounts::Person,
        boards::Role,
        ids::{BoardId, PersonId},
        problem::{Code, unless},
        text::RequestId,
    },
    services::BoardHandle,
    store::{Result, SESSION_SECONDS, Secret, Token, TokenHash, random_id},
};

pub const SESSION_COOKIE: &str = "session";
const ACCOUNT_COOKIE: &str = "account";
/// The board's id follows.
const GUEST_COOKIE: &str = "guest-";
/// `public/sign-out.js` reads it.
const SIGNED_OUT_COOKIE: &str = "signed-out";
/// Browsers keep little more than this many cookies for a site.
const MOST_KEPT: usize = 128;

/// The board that somebody is a guest of, or `None` for an account.
type GuestOf = Option<BoardId>;

fn cookie_of(guest_of: GuestOf) -> String {
    guest_of.map_or(ACCOUNT_COOKIE.into(), |board| format!("{GUEST_COOKIE}{board}"))
}

/// The tokens that came with a request.
#[derive(Default)]
pub struct Tokens {
    latest: Option<Token>,
    kept: Vec<(GuestOf, Token)>,
    /// It did not come in a cookie, and must not be put into one.
    is_bearer: bool,
}

impl Tokens {
    pub fn bearer(token: &str) -> Self {
        Self { latest: Some(Token::presented(token)), kept: Vec::new(), is_bearer: true }
    }

    pub fn take_cookie(&mut self, name: &str, value: &str) {
        let guest_of = match name {
            SESSION_COOKIE => return self.latest = Some(Token::presented(value)),
            ACCOUNT_COOKIE => None,
            _ => match name.strip_prefix(GUEST_COOKIE).and_then(|board| board.parse().ok()) {
                Some(board) => Some(BoardId(board)),
                None => return,
            },
        };
        if self.kept.len() < MOST_KEPT {
            self.kept.push((guest_of, Token::presented(value)));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    fn kept_for(&self, guest_of: GuestOf) -> Option<&Token> {
        self.kept.iter().find(|(holder, _)| *holder == guest_of).map(|(_, token)| token)
    }

    fn all(&self) -> impl Iterator<Item = &Token> {
        self.latest.iter().chain(self.kept.iter().map(|(_, token)| token))
    }
}

pub struct Identity {
    pub person: Arc<Person>,
    pub token: TokenHash,
}

impl Caller {
    async fn holder_of(&self, token: Option<&Token>) -> Result<Option<Identity>> {
        let Some(token) = token.map(Token::hash) else { return Ok(None) };
        let person = unless(Code::SignInRequired, self.site.sessions.person(token).await)?;
        Ok(person.map(|person| Identity { person, token }))
    }

    /// `latest` is the holder of the latest token, which most requests need to look up only once.
    async fn identity(&self, guest_of: GuestOf, latest: &mut Option<Identity>) -> Result<Option<Identity>> {
        let fits = |identity: &Identity| identity.person.guest_of == guest_of;
        match latest.take_if(|latest| fits(latest)) {
            Some(latest) => Ok(Some(latest)),
            None => Ok(self.holder_of(self.tokens.kept_for(guest_of)).await?.filter(fits)),
        }
    }

    pub(super) async fn account_session(&self) -> Result<Identity> {
        let mut latest = self.latest_identity().await?;
        Ok(self.identity(None, &mut latest).await?.ok_or(Code::SignInRequired)?)
    }

    pub async fn account(&self) -> Result<Arc<Person>> {
        Ok(self.account_session().await?.person)
    }

    /// For a token that their account is making.
    pub(super) async fn secret(&self, request: Option<RequestId>) -> Result<Secret> {
        let session = self.account_session().await?.token;
        let token = self.tokens.all().find(|token| token.hash() == session).expect("a session came with its token");
        Ok(Secret::for_holder_of(token, request))
    }

    /// Their account if it is a member of the board, and otherwise any guest of theirs there. A member cannot
    /// join again as a guest, so whoever is both has signed in to the account since.
    pub async fn person_on(&self, board: &BoardHandle) -> Result<Option<Arc<Person>>> {
        let mut latest = self.latest_identity().await?;
        let guest = self.identity(Some(board.id), &mut latest).await?;
        let account = self.identity(None, &mut latest).await?;
        let chosen = match (guest, account) {
            (Some(guest), Some(account)) => {
                let role = Box::pin(board.visit(Some(account.person.id))).await?.role;
                Some(if role == Role::Stranger { guest } else { account })
            }
            (guest, account) => guest.or(account),
        };
        Ok(chosen.map(|identity| identity.person))
    }

    pub(super) async fn latest_identity(&self) -> Result<Option<Identity>> {
        self.holder_of(self.tokens.latest.as_ref()).await
    }

    /// Those for which they have a guest's token.
    pub(super) async fn boards_as_a_guest(&self) -> Result<Vec<BoardId>> {
        let latest = self.latest_identity().await?.and_then(|latest| latest.person.guest_of);
        Ok(self.tokens.kept.iter().filter_map(|(guest_of, _)| *guest_of).chain(latest).collect())
    }

    /// The first of their identities that is `person`, or without one the first of all.
    pub(super) async fn find_identity(&self, person: Option<PersonId>) -> Result<Option<Identity>> {
        for token in self.tokens.all() {
            let identity = self.holder_of(Some(token)).await?;
            if identity.as_ref().is_some_and(|identity| person.is_none_or(|person| identity.person.id == person)) {
                return Ok(identity);
            }
        }
        Ok(None)
    }

    /// Gives the browser a new session, and lets it keep its others.
    pub(super) async fn remember(&self, person: &Person, token: &Token) -> Result<()> {
        let earlier = self.tokens.latest.as_ref().filter(|_| !self.tokens.is_bearer);
        let displaced = self.holder_of(earlier).await?.map(|identity| identity.person.guest_of);
        let defunct = self.guests_of_boards_that_are_gone().await?;

        self.set_cookie(SESSION_COOKIE, token.reveal(), SESSION_SECONDS);
        if person.guest_of.is_some() || self.tokens.kept_for(None).is_some() {
            self.set_cookie(&cookie_of(person.guest_of), token.reveal(), SESSION_SECONDS);
        }
        if let Some((guest_of, earlier)) = displaced.zip(earlier)
            && guest_of != person.guest_of
            && !defunct.contains(&guest_of)
        {
            self.set_cookie(&cookie_of(guest_of), earlier.reveal(), SESSION_SECONDS);
        }
        for guest_of in defunct {
            self.set_cookie(&cookie_of(guest_of), "", 0);
        }
        Ok(())
    }

    /// Each cleared rehearsal would otherwise leave a cookie behind.
    async fn guests_of_boards_that_are_gone(&self) -> Result<Vec<GuestOf>> {
        let mut boards: Vec<BoardId> = self.tokens.kept.iter().filter_map(|(guest_of, _)| *guest_of).collect();
        if !boards.is_empty() {
            let present = self.site.store.inventory().await?.boards;
            boards.retain(|board| present.iter().all(|(_, id)| id != board));
        }
        Ok(boards.into_iter().map(Some).collect())
    }

    /// Takes a session that has ended out of the browser.
    pub(super) fn forget(&self, ended: TokenHash) {
        let has_ended = |token: &Token| token.hash() == ended;
        if self.tokens.latest.as_ref().is_some_and(has_ended) {
            self.set_cookie(SESSION_COOKIE, "", 0);
        }
        for (guest_of, _) in self.tokens.kept.iter().filter(|(_, token)| has_ended(token)) {
            self.set_cookie(&cookie_of(*guest_of), "", 0);
        }
        self.set_cookie_for_scripts(SIGNED_OUT_COOKIE, &random_id());
    }
}
