//! `GET /qr.svg?path=…`: the QR code of one of the site's own pages.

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
    let path = Field::in_query(head.uri.query().unwrap_or_default(), "path");
    let link = Route::parse(path.text()).map(|route| identify(&app.site, &head).link_to(&route.to_string()));
    let Some(code) = link.and_then(|link| QrCode::new(link).ok()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    Payload::new(HeaderValue::from_static("image/svg+xml"), code.render::<svg::Color>().build()).respond(&head.headers)
}
