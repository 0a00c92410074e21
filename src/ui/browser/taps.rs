//! The second tap of a double tap, or a tap aimed at what was there a moment ago, must do nothing. So a control
//! that has just been pressed, or has just changed, moved or appeared, is `aria-disabled` for a moment.

use std::{cell::Cell, time::Duration};

use js_sys::Date;
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, MouseEvent};

use super::dom;

/// Longer than a triple tap.
const MOMENT: Duration = Duration::from_millis(600);
/// Tells one pause of a control from a later one.
pub(super) const PAUSE_NUMBER: &str = "data-pause";

thread_local! {
    static PAUSES: Cell<u32> = const { Cell::new(0) };
    /// When, and where on the screen.
    static LAST_TAP: Cell<(f64, f32, f32)> = const { Cell::new((0.0, 0.0, 0.0)) };
}

/// It hears of each click before any other listener does.
pub fn listen() {
    let listener = Closure::<dyn Fn(MouseEvent)>::new(|click| on_click(&click)).into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool("click", listener.unchecked_ref(), true);
}

fn on_click(click: &MouseEvent) {
    let is_by_pointer = click.detail() > 0;
    if is_by_pointer {
        LAST_TAP.set((Date::now(), click.client_x() as f32, click.client_y() as f32));
    }
    if let Some(paused) = dom::around(click, "[aria-disabled]") {
        // Enter in a field clicks its form's button, wherever that has moved to.
        if is_by_pointer || document().active_element() == Some(paused) {
            click.prevent_default();
            click.stop_propagation();
        }
    } else if let Some(vote) = dom::around(click, ".vote") {
        pause(&vote);
    } else if let Some(fold) = dom::around(click, ".guarded > summary").and_then(|summary| summary.parent_element()) {
        dom::all_in(&fold, "button").iter().for_each(pause);
    }
}

pub fn pause(control: &Element) {
    pause_for(control, MOMENT);
}

pub fn pause_for(control: &Element, time: Duration) {
    let number = hold(control);
    let control = control.clone();
    let resume = move || {
        if dom::attribute(&control, PAUSE_NUMBER) == number {
            dom::mark(&control, PAUSE_NUMBER, false);
            dom::mark(&control, "aria-disabled", false);
        }
    };
    set_timeout(resume, time);
}

/// It ignores taps until a later pause has ended. Gives this one's number.
pub fn hold(control: &Element) -> String {
    PAUSES.update(|count| count + 1);
    let number = PAUSES.get().to_string();
    dom::set_attribute(control, PAUSE_NUMBER, Some(&number));
    dom::set_attribute(control, "aria-disabled", Some("true"));
    number
}

pub fn since_the_last() -> Duration {
    Duration::from_millis((Date::now() - LAST_TAP.get().0) as u64)
}

/// For when a tap has just put something else on the screen.
pub fn pause_what_is_under_the_finger() {
    let (at, x, y) = LAST_TAP.get();
    if Date::now() - at < MOMENT.as_millis() as f64
        && let Some(control) = document().element_from_point(x, y).and_then(|it| dom::closest(&it, "a[href], button"))
    {
        pause(&control);
    }
}
