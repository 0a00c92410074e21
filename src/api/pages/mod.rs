//! Reads all that a page shows, in one call, for the server to render or the browser to move to.

#[cfg(feature = "ssr")]
pub mod load;

use leptos::{server, server_fn::codec::GetUrl};

use super::Field;
use crate::domain::{page::Page, problem::Refusal};

/// A page that cannot be shown is answered with a page that says why.
#[server(name = ReadPage, endpoint = "page", input = GetUrl)]
pub async fn page(url: Field) -> Result<Page, Refusal> {
    Ok(load::page(url.text(), None).await)
}
