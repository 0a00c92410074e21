//! The browser's history, each of whose entries is given an id.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::ScrollRestoration;

use super::random_id;

pub fn entry_id() -> String {
    let Ok(history) = window().history() else { return random_id() };
    history.state().ok().and_then(|state| state.as_string()).unwrap_or_else(|| {
        let id = random_id();
        let _ = history.replace_state(&id.as_str().into(), "");
        id
    })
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

/// While the app runs, the browser would scroll the page that is being left. After a page load it is the quicker.
pub fn let_browser_restore_scroll(lets: bool) {
    let restoration = if lets { ScrollRestoration::Auto } else { ScrollRestoration::Manual };
    let _ = window().history().and_then(|history| history.set_scroll_restoration(restoration));
}
