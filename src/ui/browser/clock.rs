//! The server's time, whatever the browser's own clock says.

use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;

/// Often enough that a countdown changes close to the server's second.
const TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Clock {
    /// Starts at the time of the server's render, so that hydration finds the same page.
    pub seconds: RwSignal<i64>,
    ahead_of_browser_ms: StoredValue<f64>,
}

impl Clock {
    pub fn new(now_ms: i64) -> Self {
        let clock = Self { seconds: RwSignal::new(now_ms / 1000), ahead_of_browser_ms: StoredValue::new(0.0) };
        Effect::new(move || {
            clock.set(now_ms);
            set_interval(move || clock.tick(), TICK);
        });
        clock
    }

    /// A page that the server made without Redis has no time to give.
    pub fn set(self, now_ms: i64) {
        if now_ms > 0 {
            self.ahead_of_browser_ms.set_value(now_ms as f64 - Date::now());
            self.tick();
        }
    }

    /// In seconds, without following it.
    pub fn now(self) -> i64 {
        self.seconds.get_untracked()
    }

    fn tick(self) {
        let seconds = ((Date::now() + self.ahead_of_browser_ms.get_value()) / 1000.0) as i64;
        // Each reply is a little late, and by a different amount. That must not show as a step back.
        if !(0..=1).contains(&(self.now() - seconds)) {
            self.seconds.set(seconds);
        }
    }
}
