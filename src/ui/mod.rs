//! Pages and components. Each page is a function of one [`Page`](crate::pages::Page), which the server renders,
//! the browser hydrates, and each later navigation replaces. `views.rs` says which component shows which.

// The features. Those marked `ssr` have only plain pages.
#[cfg(feature = "ssr")]
mod accounts;
mod articles;
#[cfg(feature = "ssr")]
mod attachments;
#[cfg(feature = "ssr")]
mod boards;
mod comments;
mod events;
#[cfg(feature = "ssr")]
mod members;
mod moderation;
mod packets;
#[cfg(feature = "ssr")]
mod points;
#[cfg(feature = "ssr")]
mod webhooks;

// What they share.
mod app;
mod browser;
mod context;
mod erase;
mod forms;
#[cfg(feature = "ssr")]
mod importing;
mod layout;
mod views;

pub use self::app::App;
#[cfg(feature = "ssr")]
pub use self::{
    app::plain_content,
    erase::Erase,
    views::{for_the_browser, title},
};

/// The element in which the server leaves the first page's data.
pub const PAGE_DATA_ID: &str = "page-data";

/// The link to the stylesheet of a board's accent colour.
pub const ACCENT_ID: &str = "accent";

/// The script that `scripts/watch` adds to each page.
pub const RELOADER_ID: &str = "reloader";

/// For the contents of `<title>` and `<textarea>`, which Leptos would write out as they are.
pub fn escaped(text: &str) -> String {
    html_escape::encode_text(text).into_owned()
}

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
pub fn hydrate() {
    use std::sync::Arc;

    use leptos::prelude::*;

    use crate::pages::{Page, View};

    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    let data = document().get_element_by_id(PAGE_DATA_ID).and_then(|element| element.text_content());
    let Some(page) = data.and_then(|data| serde_json::from_slice::<Arc<Page>>(data.as_bytes()).ok()) else { return };
    let is_plain = matches!(page.view, View::Html(_));
    let app = move || view! { <App first=page /> };
    if cfg!(debug_assertions) && !is_plain && document().get_element_by_id(RELOADER_ID).is_some() {
        // The server's HTML may be that of the build before.
        document().body().inspect(|body| body.set_inner_html(""));
        leptos::mount::mount_to_body(app);
    } else {
        leptos::mount::hydrate_body(app);
    }
}
