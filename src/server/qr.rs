//! `GET /qr.svg?path=…`: the QR code of one of the site's own pages, with any `code` to join by.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderValue, StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use qrcode::{QrCode, render::svg};

use super::{App, identify::identify, payload::Payload};
use crate::{api::Field, domain::route::Route};

pub(super) async fn code(State(app): State<Arc<App>>, head: Parts) -> Response {
    let [path, code] = ["path", "code"].map(|name| Field::in_query(head.uri.query().unwrap_or_default(), name));
    let query = if code.is_given() {
        format!("?code={}", code.text().replace(|it: char| !it.is_ascii_hexdigit(), ""))
    } else {
        String::new()
    };
    let link = Route::parse(path.text()).map(|route| identify(&app.site, &head).link_to(&format!("{route}{query}")));
    let Some(code) = link.and_then(|link| QrCode::new(link).ok()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    Payload::new(HeaderValue::from_static("image/svg+xml"), code.render::<svg::Color>().build()).respond(&head.headers)
}
