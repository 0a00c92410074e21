//! What every component can reach.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};

use super::browser::{clock::Clock, drafts::Drafts, live::Live, navigator::Navigator};
use crate::{
    api::{Field, points},
    domain::{
        frame::Frame,
        ids::PersonId,
        page::Page,
        points::Points,
        problem::{Code, Refusal},
        route::{Place, Route},
    },
    i18n::Language,
};

/// Lives as long as the browser's tab.
#[derive(Clone, Copy)]
pub struct Tab {
    pub clock: Clock,
    pub live: Live,
    pub navigator: Navigator,
    /// A passing message at the foot of the screen.
    pub notice: RwSignal<Option<String>>,
    pub drafts: Drafts,
    /// The links of the rains that the visitor has caught or waved away.
    pub past_rains: RwSignal<Vec<String>>,
}

/// Lives as long as the page.
#[derive(Clone, Copy)]
pub struct Ui {
    pub tab: Tab,
    pub t: Language,
    pub viewer: Option<PersonId>,
    pub balance: RwSignal<Points>,
    page: StoredValue<Arc<Page>>,
}

pub fn use_ui() -> Ui {
    expect_context()
}

impl Ui {
    pub fn provide(tab: Tab, page: &Arc<Page>) {
        provide_context(Self {
            tab,
            t: page.language,
            viewer: page.viewer.as_ref().map(|viewer| viewer.id),
            balance: RwSignal::new(page.board.balance),
            page: StoredValue::new(page.clone()),
        });
    }

    pub fn page(self) -> Arc<Page> {
        self.page.get_value()
    }

    /// The board, as an argument for a server function.
    pub fn board(self) -> Field {
        Field::of(&self.page().board.slug)
    }

    pub fn href(self, place: Place) -> String {
        self.page.with_value(|page| place.on(&page.board.slug))
    }

    /// The server's time in seconds. Whatever reads it is run again each second.
    pub fn now(self) -> i64 {
        self.tab.clock.seconds.get()
    }

    /// Makes a call, and hands over its reply unless the visitor has left the page. The call itself
    /// is never cancelled: a vote must count even if they leave at once.
    pub fn call<T>(self, call: impl Future<Output = T> + 'static, then: impl FnOnce(T) + 'static) {
        spawn_local(async move {
            let reply = call.await;
            if !self.page.is_disposed() {
                then(reply);
            }
        });
    }

    /// Hands each live frame to `apply`, and calls `read_again` when one has been missed.
    pub fn follow(self, apply: impl Fn(&Frame) + 'static, read_again: impl Fn() + 'static) {
        let page = self.page();
        self.tab.live.follow(page.board.slug.clone(), page.board.as_of, apply, read_again);
    }

    pub fn read_balance(self) {
        if !self.page.is_disposed() {
            self.call(points::wallet(self.board(), Field::default()), move |reply| {
                reply.iter().for_each(|wallet| self.balance.set(wallet.balance));
            });
        }
    }

    pub fn words_for(self, refusal: &Refusal) -> String {
        if refusal.message.is_empty() { self.t.no_connection().into() } else { refusal.message.clone() }
    }

    /// Tells the visitor why a button did nothing.
    pub fn explain(self, refusal: &Refusal) {
        if refusal.code == Code::SignInRequired {
            self.sign_in_and_return();
        } else {
            self.tab.notice.set(Some(self.words_for(refusal)));
        }
    }

    pub fn sign_in_and_return(self) {
        self.tab.navigator.go(Route::SignIn.returning_to(&self.page().url));
    }
}
