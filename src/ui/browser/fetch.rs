//! Requests for a whole page, and of a whole form.

use leptos::server_fn::request::{ClientReq, browser::BrowserRequest};
use web_sys::FormData;

pub use crate::api::client::encoded;
use crate::{
    api::{
        Reply,
        client::{FORM, request, send, unreadable},
    },
    domain::problem::Refusal,
    pages::{
        DATA_PATH, Page,
        onwards::{MEDIA_TYPE, Onwards},
    },
};

/// With `again`, it is a page that is already open, so no visit or view is counted.
pub async fn page(url: &str, again: bool) -> Reply<Page> {
    page_if_readable(url, again).await?.ok_or_else(unreadable)
}

/// A server that has been upgraded may send what this script cannot read.
pub async fn page_if_readable(url: &str, again: bool) -> Reply<Option<Page>> {
    send(request(DATA_PATH, true, &[("url", Some(url)), ("again", Some(if again { "on" } else { "" }))])?).await
}

/// Posts the fields as they are, which spares the download a parser and an encoder for each form.
pub async fn post_form(action: &str, fields: FormData, has_file: bool) -> Reply<Onwards> {
    let request = if has_file {
        <BrowserRequest as ClientReq<Refusal>>::try_new_post_multipart(action, MEDIA_TYPE, fields.into())
    } else {
        <BrowserRequest as ClientReq<Refusal>>::try_new_post_form_data(action, MEDIA_TYPE, FORM, fields.into())
    };
    send(request?).await?.ok_or_else(unreadable)
}
