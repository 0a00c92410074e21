//! What every component can reach.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};

use super::browser::{
    clock::Clock,
    live::{Live, News},
    navigator::Navigator,
    retry::{Retry, until_answered},
    steady::Before,
};
use super::forms::Request;
use crate::{
    api::{Reply, fields::Field},
    domain::{
        amount::Points,
        boards::{Board, Slug, steps::Step},
        ids::{BoardId, PacketId, PersonId, StepId},
        problem::{Code, Refusal},
    },
    i18n::Language,
    pages::{Page, address::Place},
};

/// Lives as long as the browser's tab.
#[derive(Clone, Copy)]
pub struct Tab {
    pub clock: Clock,
    pub live: Live,
    pub navigator: Navigator,
    /// A passing message at the foot of the screen.
    pub notice: RwSignal<Option<String>>,
    /// The rains that the visitor has caught, waved away or cannot have.
    pub past_rains: RwSignal<Vec<(BoardId, PacketId)>>,
}

impl Tab {
    pub fn new(first: Arc<Page>) -> Self {
        let clock = Clock::new(first.board.now_ms);
        // A refused button has no form of its own in which to say why.
        let refused_button = first.refused.as_ref().filter(|refused| refused.typed("form").is_none());
        let notice =
            RwSignal::new(refused_button.map(|refused| refused.refusal.message.clone()).or(first.done.clone()));
        Self {
            clock,
            live: Live::new(clock, notice),
            navigator: Navigator::new(first, clock, notice),
            notice,
            past_rains: RwSignal::default(),
        }
    }
}

/// Lives as long as the page.
#[derive(Clone, Copy)]
pub struct Ui {
    pub tab: Tab,
    pub t: Language,
    pub viewer: Option<PersonId>,
    /// The board as it is now, which `layout/standing.rs` keeps so. The page's own is as it was read.
    pub state: RwSignal<Board>,
    pub last_share: RwSignal<Option<(PacketId, Points)>>,
    /// The id of what a form that stays on this page has just made.
    pub made: RwSignal<Option<u32>>,
    /// Text that was typed into a form which this page no longer has.
    pub unsent: RwSignal<Option<String>>,
    /// The page is still fetching the rows that its reader is returning to.
    pub is_incomplete: RwSignal<bool>,
    /// How many forms have shown the answer that came with the page.
    pub answers_shown: StoredValue<u32>,
    /// The requests that `forms/unanswered.rs` keeps, once it has changed any.
    pub unanswered: StoredValue<Option<Vec<Request>>>,
    /// Notified when all that the page shows should be read again.
    pub outdated: Trigger,
    retry: Retry,
    page: StoredValue<Arc<Page>>,
}

pub fn use_ui() -> Ui {
    expect_context()
}

impl Ui {
    pub fn provide(tab: Tab, page: &Arc<Page>) -> Self {
        let outdated = Trigger::new();
        let ui = Self {
            tab,
            t: page.language,
            viewer: page.viewer.as_ref().map(|viewer| viewer.id),
            state: RwSignal::new(page.board.clone()),
            last_share: RwSignal::new(None),
            made: RwSignal::new(None),
            unsent: RwSignal::new(None),
            is_incomplete: RwSignal::new(false),
            answers_shown: StoredValue::new(0),
            unanswered: StoredValue::new(None),
            outdated,
            retry: Retry::new(tab.live, outdated),
            page: StoredValue::new(page.clone()),
        };
        provide_context(ui);
        ui
    }

    pub fn page(self) -> Arc<Page> {
        self.page.get_value()
    }

    /// The visitor has gone to another page.
    pub fn is_left(self) -> bool {
        self.page.is_disposed()
    }

    /// The board, as an argument for a server function.
    pub fn board(self) -> Field<Slug> {
        Field::from_text(self.page().board.slug.clone())
    }

    /// Whatever calls this is run again when the board changes.
    pub fn is(self, test: fn(&Board) -> bool) -> bool {
        test(&self.state.read())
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
            if !self.is_left() {
                then(reply);
            }
        });
    }

    /// The same for a write that is safe to repeat. If its reply is lost, it is sent again.
    pub fn write<T, Write>(self, write: impl Fn() -> Write + 'static, then: impl FnOnce(Reply<T>) + 'static)
    where
        Write: Future<Output = Reply<T>> + 'static,
        T: 'static,
    {
        self.call(self.tab.navigator.after(until_answered(write)), then);
    }

    /// The same for a read that nobody has asked for. What `then` changes leaves the reader in their place, and
    /// if no answer comes, the page is soon read again.
    pub fn read<T>(self, read: impl Future<Output = Reply<T>> + 'static, then: impl FnOnce(Reply<T>) + 'static) {
        self.call(read, move |reply| {
            self.prepare_for(reply.as_ref().err());
            then(reply);
        });
    }

    fn prepare_for(self, refusal: Option<&Refusal>) {
        if refusal.is_some_and(|refusal| refusal.code == Code::Unavailable) {
            self.retry.after_failure();
        } else {
            self.retry.after_answer();
            Before::a_change(self.tab.notice).settle_before_painting();
        }
    }

    /// Hands `follower` the board's news. It is also told of a gap when the page is `outdated`.
    pub fn follow(self, follower: impl Fn(News) + Clone + 'static) {
        self.tab.live.follow(self.page().board.as_of, Box::new(follower.clone()));
        on(self.outdated, Box::new(move || follower(News::Gap)));
    }

    /// Gives a function that asks for `read`. One is made at a time, however often it is asked for.
    pub fn rereading<T: 'static, Read>(
        self,
        read: impl Fn() -> Read + Copy + 'static,
        take: impl Fn(Reply<T>) + Copy + 'static,
    ) -> impl Fn() + Copy + 'static
    where
        Read: Future<Output = Reply<T>> + 'static,
    {
        let is_wanted = RwSignal::new(false);
        let is_reading = RwSignal::new(false);
        Effect::new(move || {
            if is_wanted.get() && !is_reading.get() {
                is_wanted.set(false);
                is_reading.set(true);
                self.read(read(), move |reply| {
                    is_reading.set(false);
                    take(reply);
                });
            }
        });
        move || {
            is_wanted.try_set(true);
        }
    }

    /// The round `step` as it is now, or without one the board as a whole.
    pub fn round(self, step: Option<StepId>) -> Step {
        self.state.read().round(step)
    }

    pub fn may_post(self, step: Option<StepId>) -> bool {
        let posting = self.round(step).posting;
        self.state.read().offers(posting)
    }

    /// Whether to offer the viewer the sending of packets and tips.
    pub fn may_give(self) -> bool {
        self.is(|board| board.offers(board.settings.giving))
    }

    /// The same, where nobody has asked. Most guests of an event have nothing to give.
    pub fn is_invited_to_give(self) -> bool {
        self.may_give() && self.is(|board| !board.settings.is_event() || board.balance > Points(0))
    }

    pub fn words_for(self, refusal: &Refusal) -> String {
        if refusal.is_silence() { self.t.no_connection().into() } else { refusal.message.clone() }
    }

    /// Tells the visitor why a button did nothing.
    pub fn explain(self, refusal: &Refusal) {
        if refusal.code.is_about_joining() {
            let page = self.page();
            self.tab.navigator.go(page.way_in(&page.url));
        } else {
            self.tab.notice.set(Some(self.words_for(refusal)));
        }
    }

    /// Leads to signing in or joining, after which the vote with this id is cast.
    pub fn vote_after_joining(self, button: &str) {
        let page = self.page();
        self.tab.navigator.go_in_first(page.way_in(&page.url), button);
    }
}

/// Runs `action` each time that `trigger` is notified.
pub fn on(trigger: Trigger, action: Box<dyn Fn()>) {
    Effect::new(move |has_run: Option<()>| {
        trigger.track();
        if has_run.is_some() {
            untrack(&action);
        }
    });
}
