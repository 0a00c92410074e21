//! The tab's one live stream, shared by all components that follow it.

use std::{cell::RefCell, collections::VecDeque, sync::Arc};

use js_sys::{Date, Function, Math, Reflect};
use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{EventSource, MessageEvent};

use super::{clock::Clock, steady::Before};
use crate::domain::{
    boards::Board,
    ids::{BoardId, PersonId},
    live::{Frame, HEARTBEAT, PERSONAL_EVENT, Personal},
};

/// Enough for a page to catch up on what came while it was loading.
const NEWS_KEPT: usize = 32;
/// A crowd that lost its server together must not all come back in the same instant.
const RETRY_WITHIN_MS: f64 = 2000.0;
const KNOCK_EVERY_MS: f64 = 15_000.0;
/// To find out why a stream is refused takes a page. It is done ever less often, down to once in this many tries.
const TRIES_FOR_A_DOUBT: u32 = 16;

/// What a follower is told.
pub enum News<'a> {
    Frame(&'a Frame),
    /// With the `to` of the frame that it follows.
    Personal(&'a Personal, u64),
    /// Frames have been missed.
    Gap,
}

enum Received {
    Frame(Box<Frame>),
    Personal(Personal, u64),
}

#[derive(Clone, PartialEq)]
struct Watched {
    slug: String,
    board: BoardId,
    viewer: Option<PersonId>,
}

#[derive(Clone, Copy)]
pub struct Live {
    /// The stream has failed, and is being tried again.
    pub is_down: RwSignal<bool>,
    /// Notified when the stream is refused, or turns out to be another board's or another person's.
    pub doubt: Trigger,
    /// Notified when it turns out to be the right one.
    pub assurance: Trigger,
    watched: StoredValue<Option<Watched>>,
    /// Each with a number that counts up.
    received: RwSignal<VecDeque<(u32, Arc<Received>)>>,
    count: StoredValue<u32>,
    /// The `to` of the open stream's last frame.
    up_to: StoredValue<Option<u64>>,
    is_outside: StoredValue<bool>,
    /// How many streams in a row have failed without a frame.
    refusals: StoredValue<u32>,
    /// When, by the browser's clock, to open the stream anew unless a frame has come.
    reopen_at: StoredValue<f64>,
    clock: Clock,
    notice: RwSignal<Option<String>>,
}

struct Stream {
    source: EventSource,
    /// For frames, for personal events and for errors.
    listeners: [Closure<dyn Fn(MessageEvent)>; 3],
}

/// On going back to a page, WebKit reconnects a source that was closed as the page was left. A few of those would
/// take all of the browser's connections, so any sign of life closes it again.
impl Drop for Stream {
    fn drop(&mut self) {
        let close = Reflect::get(&self.source, &"close".into()).ok().map(Function::from);
        for set_listener in [EventSource::set_onopen, EventSource::set_onmessage, EventSource::set_onerror] {
            set_listener(&self.source, close.as_ref());
        }
        let _ =
            self.source.remove_event_listener_with_callback(PERSONAL_EVENT, self.listeners[1].as_ref().unchecked_ref());
        self.source.close();
    }
}

thread_local! {
    static STREAM: RefCell<Option<Stream>> = const { RefCell::new(None) };
}

impl Live {
    pub fn new(clock: Clock, notice: RwSignal<Option<String>>) -> Self {
        let live = Self {
            is_down: RwSignal::new(false),
            doubt: Trigger::new(),
            assurance: Trigger::new(),
            watched: StoredValue::new(None),
            received: RwSignal::default(),
            count: StoredValue::new(0),
            up_to: StoredValue::new(None),
            is_outside: StoredValue::new(false),
            refusals: StoredValue::new(0),
            reopen_at: StoredValue::new(f64::INFINITY),
            clock,
            notice,
        };
        Effect::new(move || {
            // A browser allows six connections to a host, so a hidden tab gives its own back.
            window_event_listener(ev::visibilitychange, move |_| live.reopen());
        });
        Effect::new(move || {
            clock.seconds.track();
            if Date::now() > live.reopen_at.get_value() {
                live.reopen();
            }
        });
        live
    }

    /// Without a board, it watches nothing.
    pub fn watch(self, board: Option<&Board>, viewer: Option<PersonId>) {
        let watched = board.map(|board| Watched { slug: board.slug.clone(), board: board.id, viewer });
        if self.watched.get_value() != watched || STREAM.with_borrow(Option::is_none) {
            self.watched.set_value(watched);
            self.received.write_untracked().clear();
            self.refusals.set_value(0);
            self.is_outside.set_value(false);
            self.is_down.set(false);
            self.reopen();
        }
    }

    /// For a board that will not have the viewer. It is tried quietly now and then, since a ban can be lifted.
    pub fn wait_outside(self) {
        STREAM.set(None);
        self.is_outside.set_value(true);
        self.reopen_at.set_value(Date::now() + KNOCK_EVERY_MS);
        self.is_down.set(false);
    }

    /// Tells `follower` all that is newer than `as_of`, for as long as the present component lasts.
    pub fn follow(self, as_of: u64, follower: Box<dyn Fn(News)>) {
        Effect::new(move |progress: Option<(u32, u64)>| {
            let (last_told, mut seen) = progress.unwrap_or((0, as_of));
            let untold: Vec<_> =
                self.received.read().iter().filter(|(number, _)| *number > last_told).cloned().collect();
            for (_, received) in &untold {
                untrack(|| match &**received {
                    Received::Frame(frame) if frame.to > seen => {
                        if frame.from > seen {
                            follower(News::Gap);
                        }
                        follower(News::Frame(frame));
                        seen = frame.to;
                    }
                    Received::Personal(personal, to) if personal.as_of > as_of => {
                        follower(News::Personal(personal, *to))
                    }
                    _ => {}
                });
            }
            (untold.last().map_or(last_told, |(number, _)| *number), seen)
        });
    }

    fn reopen(self) {
        self.up_to.set_value(None);
        let watched = self.watched.get_value().filter(|_| !document().hidden());
        STREAM.set(watched.and_then(|watched| self.open(watched)));
        self.expect_a_frame();
    }

    fn expect_a_frame(self) {
        self.reopen_at.set_value(Date::now() + 2.0 * HEARTBEAT.as_millis() as f64);
    }

    fn open(self, Watched { slug, board, viewer }: Watched) -> Option<Stream> {
        let source = EventSource::new(&format!("/api/live?board={slug}&personal=on")).ok()?;
        let json = |event: MessageEvent| event.data().as_string().unwrap_or_default().into_bytes();
        let on_frame = Closure::new(move |event| {
            if let Ok(frame) = serde_json::from_slice(&json(event)) {
                self.receive_frame(frame, board);
            }
        });
        let on_personal = Closure::new(move |event| {
            if let Ok(personal) = serde_json::from_slice(&json(event)) {
                self.receive_personal(personal, viewer);
            }
        });
        // The browser would retry by itself, but not after an error status such as a proxy's 502.
        let failed = source.clone();
        let on_error = Closure::new(move |_| {
            failed.close();
            if self.is_outside.get_value() {
                return self.reopen_at.set_value(Date::now() + KNOCK_EVERY_MS);
            }
            self.is_down.set(true);
            self.reopen_at.set_value(Date::now() + Math::random() * RETRY_WITHIN_MS);
            if self.up_to.get_value().is_none() {
                self.note_refusal();
            }
        });
        let listeners: [Closure<dyn Fn(MessageEvent)>; 3] = [on_frame, on_personal, on_error];
        source.set_onmessage(Some(listeners[0].as_ref().unchecked_ref()));
        source.add_event_listener_with_callback(PERSONAL_EVENT, listeners[1].as_ref().unchecked_ref()).ok()?;
        source.set_onerror(Some(listeners[2].as_ref().unchecked_ref()));
        Some(Stream { source, listeners })
    }

    fn note_refusal(self) {
        let refusals = self.refusals.get_value() + 1;
        self.refusals.set_value(refusals);
        if refusals.is_power_of_two() || refusals.is_multiple_of(TRIES_FOR_A_DOUBT) {
            self.doubt.notify();
        }
    }

    fn receive_frame(self, frame: Frame, board: BoardId) {
        self.refusals.set_value(0);
        self.is_outside.set_value(false);
        self.expect_a_frame();
        self.is_down.set(false);
        self.clock.set(frame.now_ms);
        if frame.board != board {
            return self.doubt.notify();
        }
        self.up_to.set_value(Some(frame.to));
        if frame.has_more_than_counts() {
            Before::a_change(self.notice).settle_before_painting();
        }
        self.keep(Received::Frame(Box::new(frame)));
    }

    fn receive_personal(self, personal: Personal, viewer: Option<PersonId>) {
        let Some(up_to) = self.up_to.get_value().filter(|_| personal.person == viewer) else {
            return self.doubt.notify();
        };
        self.assurance.notify();
        Before::a_change(self.notice).settle_before_painting();
        self.keep(Received::Personal(personal, up_to));
    }

    fn keep(self, received: Received) {
        self.count.update_value(|count| *count += 1);
        self.received.update(|kept| {
            if kept.len() == NEWS_KEPT {
                kept.pop_front();
            }
            kept.push_back((self.count.get_value(), Arc::new(received)));
        });
    }
}
