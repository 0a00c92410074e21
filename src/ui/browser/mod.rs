//! The parts that deal with the browser itself. Effects start them, so the server runs none of it.

pub mod clock;
pub mod drafts;
pub mod history;
pub mod live;
pub mod navigator;
pub mod slide;

use leptos::prelude::window;

/// An id for a form's request. `randomUUID` would be missing over plain HTTP; this is not.
pub fn random_id() -> String {
    let mut bytes = [0; 16];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).expect("a browser");
    hex::encode(bytes)
}
