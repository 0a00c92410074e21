//! `GET /qr.svg?path=…`: the QR code of one of the site's own pages, with any `code` to join by.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderValue, StatusCode, request::Parts},
    response::{IntoResponse, Response},
};

use super::{
    App,
    identify::{identify, query_field},
    payload::Payload,
};
use crate::{formats::qr, pages::address::Route};

pub(super) async fn code(State(app): State<Arc<App>>, head: Parts) -> Response {
    let path = query_field::<String>(&head.uri, "path");
    let code = query_field::<String>(&head.uri, "code");
    let query = if code.is_given() {
        format!("?code={}", code.text().replace(|it: char| !it.is_ascii_hexdigit(), ""))
    } else {
        String::new()
    };
    let link = Route::parse(path.text()).map(|route| identify(&app.site, &head).link_to(&format!("{route}{query}")));
    let Some(code) = link.and_then(|link| qr::svg(&link)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    Payload::new(HeaderValue::from_static("image/svg+xml"), code).respond(&head.headers)
}
