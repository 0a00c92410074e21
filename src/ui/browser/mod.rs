//! The parts that deal with the browser itself. Effects start them, so the server runs none of it.

pub mod bookmark;
pub mod clock;
pub mod dom;
pub mod fetch;
mod history;
pub mod judged;
mod links;
pub mod live;
pub mod morph;
pub mod navigator;
mod postponed;
pub mod retry;
pub mod slide;
pub mod steady;
pub mod storage;
pub mod taps;

use leptos::prelude::window;

/// An id for a form's request. `randomUUID` would be missing over plain HTTP; this is not.
pub fn random_id() -> String {
    let mut bytes = [0; 16];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).expect("a browser");
    hex::encode(bytes)
}

/// Its name in the IANA database. Some browsers hide it, or have none.
pub fn time_zone() -> Option<String> {
    let options = js_sys::Intl::DateTimeFormat::default().resolved_options();
    js_sys::Reflect::get(&options, &"timeZone".into()).ok()?.as_string().filter(|name| name != "Etc/Unknown")
}
