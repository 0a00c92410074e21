//! Who is making the current request.

use std::{net::IpAddr, sync::Arc};

use cookie::{Cookie, SameSite, time::Duration};
use parking_lot::Mutex;

use super::Field;
use crate::{
    domain::{
        ids::PersonId,
        page::Person,
        problem::{Code, Fault, Problem},
    },
    i18n::Language,
    services::{BoardHandle, Site},
    store::{Result, TokenHash},
};

pub const SESSION_COOKIE: &str = "session";
pub const LANGUAGE_COOKIE: &str = "language";

tokio::task_local! {
    static CURRENT: Arc<Caller>;
}

pub struct Caller {
    pub site: Arc<Site>,
    pub token: Option<TokenHash>,
    pub language: Language,
    pub address: IpAddr,
    /// The `Host` that they asked for.
    pub host: String,
    /// A `Set-Cookie` for the reply.
    pub new_cookie: Mutex<Option<String>>,
}

impl Caller {
    /// Runs server functions on behalf of this caller. A task-local costs far less than the reactive
    /// owner and context that Leptos would otherwise set up for each vote.
    pub fn scope<Work: Future>(self: &Arc<Self>, work: Work) -> impl Future<Output = Work::Output> + use<Work> {
        CURRENT.scope(self.clone(), work)
    }

    pub(super) fn current() -> Arc<Self> {
        CURRENT.get()
    }

    pub async fn person(&self) -> Result<Arc<Person>> {
        self.site.sessions.person(self.token.ok_or(Code::SignInRequired)?).await
    }

    /// `None` if signed out.
    pub async fn viewer(&self) -> Result<Option<Arc<Person>>> {
        match self.person().await {
            Err(Problem::Refused(Code::SignInRequired)) => Ok(None),
            other => other.map(Some),
        }
    }

    pub async fn board(&self, slug: &Field) -> Result<Arc<BoardHandle>> {
        match slug.text().trim() {
            "" => Err(Problem::Invalid { field: "board", fault: Fault::Required }),
            slug => self.site.boards.get(slug).await,
        }
    }

    /// For a call that needs an account.
    pub(super) async fn acting_on(&self, slug: &Field) -> Result<(Arc<BoardHandle>, PersonId)> {
        let person = self.person().await?.id;
        Ok((self.board(slug).await?, person))
    }

    /// For a call that is open to visitors too.
    pub(super) async fn reading(&self, slug: &Field) -> Result<(Arc<BoardHandle>, Option<PersonId>)> {
        let viewer = self.viewer().await?.map(|person| person.id);
        Ok((self.board(slug).await?, viewer))
    }

    /// The full address of a path. It may rest on what the caller sent, so it must not be cached for others.
    pub fn link_to(&self, path: &str) -> String {
        match &self.site.options.public_url {
            Some(url) => url.origin().ascii_serialization() + path,
            None => format!("http://{}{path}", self.host),
        }
    }

    pub(super) fn set_cookie(&self, name: &str, value: &str, seconds: u32) {
        let is_https = self.site.options.public_url.as_ref().is_some_and(|url| url.scheme() == "https");
        let cookie = Cookie::build((name, value))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(is_https)
            .max_age(Duration::seconds(seconds.into()));
        *self.new_cookie.lock() = Some(cookie.to_string());
    }
}
