//! How the browser sends a call. All calls share this code, where Leptos's own client would be copied for each.

use leptos::server_fn::{
    Bytes,
    client::{Client, browser::BrowserClient},
    error::{FromServerFnError, IntoAppError, ServerFnErrorErr},
    request::{ClientReq, browser::BrowserRequest},
    response::ClientRes,
};
use serde::de::DeserializeOwned;

use super::Reply;
use crate::domain::problem::Refusal;

pub const FORM: &str = "application/x-www-form-urlencoded";
const JSON: &str = "application/json";

pub fn encoded<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

/// A field without a text is left out.
pub fn request(path: &str, is_read: bool, fields: &[(&str, Option<&str>)]) -> Reply<BrowserRequest> {
    let form = encoded(fields.iter().filter_map(|(name, text)| Some((*name, (*text)?))));
    if is_read {
        <BrowserRequest as ClientReq<Refusal>>::try_new_get(path, FORM, JSON, &form)
    } else {
        <BrowserRequest as ClientReq<Refusal>>::try_new_post(path, FORM, JSON, form)
    }
}

/// `None` is a reply that cannot be read, as from a server that has been upgraded.
pub async fn send<T: DeserializeOwned>(request: BrowserRequest) -> Reply<Option<T>> {
    Ok(serde_json::from_slice(&accepted_body(request).await?).ok())
}

async fn accepted_body(request: BrowserRequest) -> Reply<Bytes> {
    let response = <BrowserClient as Client<Refusal>>::send(request).await?;
    let is_accepted = ClientRes::<Refusal>::status(&response) < 400;
    let json = ClientRes::<Refusal>::try_into_bytes(response).await?;
    if is_accepted { Ok(json) } else { Err(Refusal::de(json)) }
}

pub fn unreadable() -> Refusal {
    ServerFnErrorErr::Deserialization(String::new()).into_app_error()
}
