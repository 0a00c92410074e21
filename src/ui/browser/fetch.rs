//! Requests that are not made through a server function's own client.

use leptos::server_fn::{
    client::{Client, browser::BrowserClient},
    error::{FromServerFnError, IntoAppError, ServerFnErrorErr},
    request::{ClientReq, browser::BrowserRequest},
    response::ClientRes,
};
use serde::de::DeserializeOwned;
use web_sys::FormData;

use crate::{
    api::Reply,
    domain::problem::Refusal,
    pages::{
        DATA_PATH, Page,
        onwards::{MEDIA_TYPE, Onwards},
    },
};

const FORM: &str = "application/x-www-form-urlencoded";

/// With `again`, it is a page that is already open, so no visit or view is counted.
pub async fn page(url: &str, again: bool) -> Reply<Page> {
    page_if_readable(url, again).await?.ok_or_else(unreadable)
}

/// A server that has been upgraded may send what this script cannot read.
pub async fn page_if_readable(url: &str, again: bool) -> Reply<Option<Page>> {
    let query = encoded([("url", url), ("again", if again { "on" } else { "" })]);
    send(<BrowserRequest as ClientReq<Refusal>>::try_new_get(DATA_PATH, FORM, "application/json", &query)?).await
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

pub fn encoded<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

async fn send<T: DeserializeOwned>(request: BrowserRequest) -> Reply<Option<T>> {
    let response = <BrowserClient as Client<Refusal>>::send(request).await?;
    let is_accepted = ClientRes::<Refusal>::status(&response) < 400;
    let json = ClientRes::<Refusal>::try_into_bytes(response).await?;
    if !is_accepted {
        return Err(Refusal::de(json));
    }
    Ok(serde_json::from_slice(&json).ok())
}

fn unreadable() -> Refusal {
    ServerFnErrorErr::Deserialization(String::new()).into_app_error()
}
