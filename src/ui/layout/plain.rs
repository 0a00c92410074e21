//! Keeps a plain page current: when something that it shows has changed, its HTML is read again and patched in.

use std::time::Duration;

use leptos::prelude::*;

use crate::{
    domain::boards::Board,
    i18n::Language,
    pages::{
        Page, View,
        address::{Place, Route},
    },
    ui::{
        browser::{dom, fetch, live::News, morph::morph, slide::slide_rows, steady::Before},
        context::{Ui, on},
        forms,
    },
};

pub const PLAIN_ID: &str = "plain";
/// A whole hall may have the results open, and must not all ask at once.
const RESULTS_WITHIN: Duration = Duration::from_secs(2);
/// While votes come in. Each reading counts every ballot again, so all go by the same clock, and share it.
const RESULTS_EVERY_SECONDS: i64 = 10;

/// Also for a page that stands in for one that cannot be shown just now.
pub fn keep_fresh(ui: Ui) {
    let read = move || {
        let page = ui.page();
        async move { fetch::page(&page.url, true).await }
    };
    let refresh = ui.rereading(read, move |reply| {
        if let Ok(fresh) = reply {
            take_in(ui, &fresh);
        }
    });
    on_change(ui, |board| board.role as u64, move |_| refresh());
    let place = if let Some(Route::Board(_, place)) = ui.page().route() { Some(place) } else { None };
    let follow = |is_news: fn(&News) -> bool| {
        ui.follow(move |news| {
            if matches!(news, News::Gap) || is_news(&news) {
                refresh();
            }
        });
    };
    match place {
        Some(Place::Console | Place::Screen) => {
            follow(|news| matches!(news, News::Frame(_)));
            Effect::new(move || {
                if show_times(ui.t, ui.now()) {
                    refresh();
                }
            });
        }
        Some(Place::Programme | Place::Judging(_)) => {
            follow(|news| {
                matches!(news, News::Frame(frame) if frame.has_more_than_counts()) || matches!(news, News::Personal(..))
            });
        }
        Some(Place::Manage) => follow(|news| matches!(news, News::Frame(_))),
        Some(Place::Reports) => follow(|news| matches!(news, News::Personal(..))),
        Some(Place::Wallet) => {
            follow(|_| false);
            on_change(ui, |board| board.balance.0, move |_| refresh());
        }
        Some(Place::Inbox) => on_change(
            ui,
            |board| board.unread.into(),
            move |has_grown| {
                if has_grown {
                    refresh();
                }
            },
        ),
        Some(Place::Results) => follow_results(ui, refresh),
        // The others are records or forms. A form must keep saying what its sender saw.
        _ => on(ui.outdated, Box::new(refresh)),
    }
}

/// An element's `data-until` is when it goes out of date, and a `<time>` counts down to that. Says whether any has.
fn show_times(t: Language, now: i64) -> bool {
    let mut is_outdated = false;
    for element in dom::all("[data-until]") {
        let left = dom::attribute(&element, "data-until").parse().map_or(0, |until: i64| (until - now).max(0));
        let words = if element.has_attribute("data-in-seconds") { left.to_string() } else { t.counting_down(left) };
        if element.node_name() == "TIME" {
            element.set_text_content(Some(&words));
        }
        is_outdated |= left == 0;
    }
    is_outdated
}

/// `action` is told whether the figure has grown.
fn on_change(ui: Ui, figure: fn(&Board) -> u64, action: impl Fn(bool) + 'static) {
    Effect::new(move |before: Option<u64>| {
        let now = figure(&ui.state.read());
        if let Some(before) = before.filter(|before| *before != now) {
            action(now > before);
        }
        now
    });
}

fn follow_results(ui: Ui, refresh: impl Fn() + Copy + 'static) {
    let refresh_soon = move || set_timeout(refresh, RESULTS_WITHIN.mul_f64(js_sys::Math::random()));
    on_change(ui, |board| board.steps.iter().filter(|step| step.hidden).count() as u64, move |_| refresh_soon());
    let phases = |board: &Board| board.steps.iter().map(|step| step.voting as u64 * u64::from(step.id.0)).sum();
    on_change(ui, phases, move |_| refresh_soon());
    let is_behind = StoredValue::new(false);
    ui.follow(move |news| match news {
        News::Frame(frame)
            if frame.counts.is_empty() && !frame.scored && frame.articles.is_empty() && frame.removed.is_empty() => {}
        News::Personal(..) => {}
        _ => is_behind.set_value(true),
    });
    Effect::new(move || {
        if ui.now() % RESULTS_EVERY_SECONDS == 0 && std::mem::take(&mut *is_behind.write_value()) {
            refresh_soon();
        }
    });
}

fn take_in(ui: Ui, fresh: &Page) {
    let page = ui.page();
    // `access.rs` says why, and what was typed stays.
    if fresh.on_the_board != page.on_the_board || fresh.board.id != page.board.id {
        return;
    }
    match (&fresh.view, dom::by_id(PLAIN_ID)) {
        (View::Html(fresh), Some(shown)) => {
            let before = Before::a_change(ui.tab.notice);
            slide_rows(&shown, || morph(&shown, &fresh.html));
            show_times(ui.t, ui.tab.clock.now());
            forms::prepare(ui);
            before.settle();
        }
        (View::Problem(refusal), None) if matches!(&page.view, View::Problem(shown) if shown == refusal) => {}
        _ => ui.tab.navigator.show_anew(),
    }
}
