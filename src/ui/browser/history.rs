//! Keeps the reader's place in each entry of the browser's history.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    /// How many times the reader has asked for more of the list.
    pub extra_pages: u32,
    pub scroll: f64,
}

impl Bookmark {
    pub fn read() -> Self {
        let state = window().history().and_then(|history| history.state()).ok().filter(Array::is_array);
        let number = |index| state.as_ref().and_then(|state| Array::from(state).get(index).as_f64()).unwrap_or(0.0);
        Self { extra_pages: number(0) as u32, scroll: number(1) }
    }

    /// Saves this with the present scroll position.
    pub fn save(self) {
        let state = Array::of2(&self.extra_pages.into(), &window().scroll_y().unwrap_or(0.0).into());
        let _ = window().history().and_then(|history| history.replace_state(&state, ""));
    }

    pub fn scroll_back(self) {
        window().scroll_to_with_x_and_y(0.0, self.scroll);
    }
}

pub fn current_url() -> String {
    let location = window().location();
    location.pathname().unwrap_or_default() + &location.search().unwrap_or_default()
}

/// Shows `url` in the address bar: in a new entry, or in place of the present one.
pub fn show_url(url: &str, in_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    if url != current_url() {
        let _ = if in_new_entry {
            history.push_state_with_url(&JsValue::NULL, "", Some(url))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(url))
        };
    }
}
