//! Reads all that a page shows, in one call, for the server to render or the browser to move to.

#[cfg(feature = "ssr")]
mod community;
#[cfg(feature = "ssr")]
pub mod load;
#[cfg(feature = "ssr")]
mod office;

use leptos::{server, server_fn::codec::GetUrl};

use super::Field;
use crate::domain::{page::Page, problem::Refusal};

/// A page that cannot be shown is answered with a page that says why. If the visitor must go
/// elsewhere first, its `url` is that address.
#[server(name = ReadPage, endpoint = "page", input = GetUrl)]
pub async fn page(url: Field) -> Result<Page, Refusal> {
    let page = load::page(url.text(), None).await;
    super::caller::Caller::current().site.boards.count_visit(&page.board.slug);
    Ok(Page { url: load::detour(&page).unwrap_or(page.url.clone()), ..page })
}
