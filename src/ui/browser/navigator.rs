//! Moves between pages without a page load. The old page stays until the new one's data is here.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use futures::channel::oneshot;
use leptos::{ev, prelude::*, task::spawn_local};

use super::{
    bookmark::{Bookmark, ShownRows},
    clock::Clock,
    dom, fetch,
    history::{current_url, entry_id, let_browser_restore_scroll, show_url},
    links::followed_link,
    postponed, steady, taps,
};
use crate::pages::Page;

#[derive(Clone, Copy)]
pub struct Navigator {
    /// The page, and the number of the visit that brought it.
    pub shown: RwSignal<(u32, Arc<Page>)>,
    /// A ranking keeps this up to date, for its bookmark.
    pub rows: StoredValue<Option<ShownRows>>,
    /// Until the reader has been put there, where on the shown page they are going.
    arrival: StoredValue<Option<Arrival>>,
    /// The id of the shown page's entry in the history.
    entry: StoredValue<String>,
    latest_visit: StoredValue<u32>,
    /// Writes in flight. The next page is read after them, or it might not show them.
    writes: StoredValue<Vec<oneshot::Receiver<()>>>,
    clock: Clock,
    notice: RwSignal<Option<String>>,
}

#[derive(Clone)]
enum Arrival {
    /// At the element with this id, or at the top.
    Fresh(Option<String>),
    /// With the id of a button that was pressed there before signing in.
    Returning(Bookmark, Option<String>),
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Link,
    Onwards,
    ThroughHistory,
    InPlace,
}

impl Navigator {
    pub fn new(first: Arc<Page>, clock: Clock, notice: RwSignal<Option<String>>) -> Self {
        let navigator = Self {
            shown: RwSignal::new((0, first.clone())),
            rows: StoredValue::default(),
            arrival: StoredValue::default(),
            entry: StoredValue::default(),
            latest_visit: StoredValue::new(0),
            writes: StoredValue::default(),
            clock,
            notice,
        };
        if cfg!(feature = "hydrate") {
            // A refused form is shown at the address that it was sent to.
            if first.refused.is_some() || first.answered.is_some() {
                show_url(&first.url, false);
            }
            navigator.arrival.set_value(navigator.enter(&first));
            navigator.listen();
        }
        navigator
    }

    fn listen(self) {
        taps::listen();
        window_event_listener(ev::click, move |click| {
            if let Some(url) = followed_link(&click) {
                click.prevent_default();
                self.visit(url, Way::Link);
            }
        });
        window_event_listener(ev::popstate, move |_| {
            if current_url() == self.url() {
                self.leave();
                self.entry.set_value(entry_id());
                self.cancel();
                Bookmark::load(&entry_id()).inspect(Bookmark::restore);
            } else {
                self.visit(current_url(), Way::ThroughHistory);
            }
        });
        // A phone may discard a hidden tab without a word.
        window_event_listener(ev::visibilitychange, move |_| self.leave());
        window_event_listener(ev::pagehide, move |_| {
            self.leave();
            let_browser_restore_scroll(true);
        });
        window_event_listener(ev::pageshow, |shown| {
            if shown.persisted() {
                let_browser_restore_scroll(false);
            }
        });
    }

    fn url(self) -> String {
        self.shown.read_untracked().1.url.clone()
    }

    /// Holds back the next page until `write` has been answered.
    pub fn after<T>(self, write: impl Future<Output = T>) -> impl Future<Output = T> {
        let (done, waiting) = oneshot::channel();
        self.writes.update_value(|writes| writes.push(waiting));
        async move {
            let _ends_when_dropped = done;
            write.await
        }
    }

    /// Going to the present address shows its page anew, and keeps the reader's place.
    pub fn go(self, url: String) {
        self.visit(url, Way::Onwards);
    }

    /// For a page that has become another, unless the visitor is already on the way elsewhere.
    pub fn show_anew(self) {
        if self.shown.read_untracked().0 == self.latest_visit.get_value() {
            self.visit(self.url(), Way::InPlace);
        }
    }

    /// Goes to sign in or join, and on coming back presses the button with this id.
    pub fn go_in_first(self, way_in: String, button: &str) {
        dom::by_id(button).inspect(dom::focus);
        postponed::keep(&self.url(), button, &Bookmark::here(self.rows.get_value()));
        self.go(way_in);
    }

    fn cancel(self) {
        self.latest_visit.set_value(self.shown.read_untracked().0);
        dom::mark_document("data-loading", false);
    }

    fn visit(self, address: String, way: Way) {
        let visit = next_visit();
        self.latest_visit.set_value(visit);
        dom::mark_document("data-loading", true);
        spawn_local(async move {
            for write in self.writes.try_update_value(std::mem::take).unwrap_or_default() {
                let _ = write.await;
            }
            let (url, anchor) = address.split_once('#').map_or((&*address, None), |(url, id)| (url, Some(id.into())));
            let page = fetch::page_if_readable(url, way == Way::InPlace).await;
            if visit != self.latest_visit.get_value() {
                return;
            }
            self.cancel();
            match page {
                Ok(Some(page)) if page.url != url => self.visit(page.url, way),
                Ok(Some(page)) => self.show(visit, page, way, anchor),
                _ if way == Way::InPlace => {}
                Err(refusal) if way == Way::Link && refusal.is_silence() => {
                    self.notice.set(Some(self.shown.read_untracked().1.language.no_connection().into()));
                }
                // This page cannot stay, or the server has been upgraded.
                _ => drop(window().location().assign(url)),
            }
        });
    }

    fn show(self, visit: u32, page: Page, way: Way, anchor: Option<String>) {
        self.leave();
        show_url(&page.url, matches!(way, Way::Link | Way::Onwards));
        let returning = self.enter(&page);
        self.arrival.set_value(returning.filter(|_| anchor.is_none()).or(Some(Arrival::Fresh(anchor))));
        self.rows.set_value(None);
        self.clock.set(page.board.now_ms);
        self.latest_visit.set_value(visit);
        self.shown.set((visit, Arc::new(page)));
    }

    fn leave(self) {
        if self.arrival.with_value(Option::is_none) {
            // Whoever is at the top of a ranking wants it as it is now.
            let rows = self.rows.get_value().filter(|_| !steady::is_at_the_top());
            Bookmark::here(rows).save(&self.entry.read_value());
        }
    }

    /// Takes up the present entry of the history, and gives the place to return to, if there is one.
    fn enter(self, page: &Page) -> Option<Arrival> {
        self.entry.set_value(entry_id());
        let postponed = postponed::take(page);
        match Bookmark::load(&entry_id()) {
            Some(bookmark) => Some(Arrival::Returning(bookmark, None)),
            None => postponed.map(|(bookmark, button)| Arrival::Returning(bookmark, Some(button))),
        }
    }

    /// The rows that the reader is coming back to.
    pub fn rows_to_return_to(self) -> Option<ShownRows> {
        if let Some(Arrival::Returning(bookmark, _)) = self.arrival.get_value() { bookmark.list } else { None }
    }

    /// Puts the reader in their place, once the page is complete.
    pub fn arrive(self) {
        let_browser_restore_scroll(false);
        let Some(arrival) = self.arrival.write_value().take() else {
            return drop(dom::first("[data-first-focus]").inspect(dom::focus));
        };
        // They may have begun before the script came.
        if dom::first("main :is(input, textarea):focus").is_some() {
            return;
        }
        // A screen reader starts reading from here, as it would after a page load.
        if self.shown.read_untracked().0 > 0 {
            dom::first("[data-first-focus]").or_else(|| dom::by_id("main")).inspect(dom::focus);
        }
        match arrival {
            Arrival::Fresh(anchor) => match anchor.as_deref().and_then(dom::by_id) {
                Some(target) => target.scroll_into_view(),
                None => window().scroll_to_with_x_and_y(0.0, 0.0),
            },
            Arrival::Returning(bookmark, button) => {
                bookmark.restore();
                button.as_deref().inspect(|button| postponed::press(button));
            }
        }
        taps::pause_what_is_under_the_finger();
    }
}

/// Never one that a visit had before, even a cancelled one.
fn next_visit() -> u32 {
    static VISITS: AtomicU32 = AtomicU32::new(1);
    VISITS.fetch_add(1, Ordering::Relaxed)
}
