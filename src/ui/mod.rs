//! Pages and components. Each page is a function of one [`Page`](crate::domain::page::Page), which
//! the server renders, the browser hydrates, and each later navigation replaces.

mod accounts;
mod app;
mod articles;
mod browser;
mod comments;
#[cfg(feature = "ssr")]
mod community;
mod context;
mod erase;
mod events;
mod forms;
mod layout;
#[cfg(feature = "ssr")]
mod office;
mod packets;
mod points;

pub use app::App;
pub use layout::title;

/// The element in which the server leaves the first page's data.
pub const PAGE_DATA_ID: &str = "page-data";

/// For the contents of `<title>` and `<textarea>`, which Leptos would write out as they are.
pub fn escaped(text: &str) -> String {
    html_escape::encode_text(text).into_owned()
}

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
pub fn hydrate() {
    use leptos::prelude::*;

    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    let data = document().get_element_by_id(PAGE_DATA_ID).and_then(|element| element.text_content());
    if let Some(page) = data.and_then(|data| serde_json::from_slice(data.as_bytes()).ok()) {
        leptos::mount::hydrate_body(move || view! { <App first=page /> });
    }
}
