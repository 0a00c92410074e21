//! Who is making the current request.

use std::{net::IpAddr, sync::Arc};

use axum::http::HeaderValue;
use cookie::{Cookie, CookieBuilder, SameSite, time::Duration};
use parking_lot::Mutex;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{access::Visit, identities::Tokens};
use crate::{
    domain::accounts::device_label, i18n::Language, pages::onwards::Onwards, services::Site, store::TokenHash,
};

pub const LANGUAGE_COOKIE: &str = "language";
/// Carries a form's confirmation to the page that it leads to, where there is no script to do that.
pub const DONE_COOKIE: &str = "done";
/// A board's slug follows. It holds the key of that board's projector.
pub const SCREEN_COOKIE: &str = "screen-";
/// It holds the token of a [`Ticket`](crate::store::Ticket).
pub const TICKET_COOKIE: &str = "ticket";
const DONE_SECONDS: u32 = 30;
const LONGEST_DONE: usize = 200;

tokio::task_local! {
    static CURRENT: Arc<Caller>;
}

pub struct Caller {
    pub site: Arc<Site>,
    pub tokens: Tokens,
    pub language: Language,
    pub done: Option<String>,
    pub ticket: Option<TokenHash>,
    pub screen_keys: Mutex<Vec<String>>,
    pub address: IpAddr,
    /// As a trusted proxy says.
    pub came_by_https: bool,
    /// The `Host` that they asked for.
    pub host: String,
    pub agent: Option<HeaderValue>,
    /// Each `Set-Cookie` for the reply.
    pub new_cookies: Mutex<Vec<String>>,
    pub onwards: Mutex<Onwards>,
    /// A page makes several calls, which share one.
    pub visit: Mutex<Option<Arc<Visit>>>,
}

impl Caller {
    /// Runs server functions on behalf of this caller. A task-local costs far less than the reactive
    /// owner and context that Leptos would otherwise set up for each vote.
    pub fn scope<Work: Future>(self: &Arc<Self>, work: Work) -> impl Future<Output = Work::Output> + use<Work> {
        CURRENT.scope(self.clone(), work)
    }

    pub fn current() -> Arc<Self> {
        CURRENT.get()
    }

    /// The full address of a path. It may rest on what the caller sent, so it must not be cached for others.
    pub fn link_to(&self, path: &str) -> String {
        match self.site.options.public_origin() {
            Some(origin) => origin + path,
            None => format!("{}://{}{path}", if self.came_by_https { "https" } else { "http" }, self.host),
        }
    }

    /// Says what the form that made this call does next, if that is not to go to its `then`.
    pub(super) fn lead_form(&self, onwards: Onwards) {
        *self.onwards.lock() = onwards;
    }

    pub fn say_on_next_page(&self, done: &str) {
        let done: String = done.chars().take(LONGEST_DONE).collect();
        self.set_cookie(DONE_COOKIE, &utf8_percent_encode(&done, NON_ALPHANUMERIC).to_string(), DONE_SECONDS);
    }

    /// It is said once.
    pub fn take_done(&self) -> Option<String> {
        self.done.clone().inspect(|_| self.set_cookie(DONE_COOKIE, "", 0))
    }

    /// What to call a session that starts now.
    pub(super) fn device(&self) -> String {
        device_label(self.agent.as_ref().and_then(|agent| agent.to_str().ok()).unwrap_or_default())
    }

    pub(super) fn set_cookie(&self, name: &str, value: &str, seconds: u32) {
        self.add_cookie(Cookie::build((name, value)).http_only(true).max_age(Duration::seconds(seconds.into())));
    }

    /// It lasts until the browser is closed.
    pub(super) fn set_cookie_for_scripts(&self, name: &str, value: &str) {
        self.add_cookie(Cookie::build((name, value)));
    }

    fn add_cookie(&self, cookie: CookieBuilder<'_>) {
        let is_https = self.site.options.public_url.as_ref().is_some_and(|url| url.scheme() == "https");
        let cookie = cookie.path("/").same_site(SameSite::Lax).secure(is_https || self.came_by_https);
        self.new_cookies.lock().push(cookie.to_string());
    }
}
