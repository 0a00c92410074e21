//! Lets `cargo leptos watch` reload the page after each build. A release build has none of this.

use leptos::prelude::*;

/// Its script is inline, and talks to another port.
pub(super) const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'unsafe-inline'; \
                                 connect-src 'self' ws:";

pub(super) fn is_on() -> bool {
    cfg!(debug_assertions) && std::env::var_os("LEPTOS_WATCH").is_some()
}

pub(super) fn script() -> Option<impl IntoView> {
    let options = is_on().then(|| get_configuration(None).ok())??.leptos_options;
    Some(view! { <AutoReload options /> })
}
