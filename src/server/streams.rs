//! `GET /api/live`: a board's frames, as server-sent events.

use std::{convert::Infallible, sync::Arc};

use axum::{
    body::Body,
    extract::State,
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use futures::StreamExt;

use super::{App, calls::refusal_response, identify::identify};
use crate::api::Field;

pub(super) const PATH: &str = "/api/live";

pub(super) async fn live(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let slug = Field::in_query(head.uri.query().unwrap_or_default(), "board");
    let visit = match caller.visiting(&slug).await {
        Ok(visit) => visit,
        Err(problem) => return refusal_response(&problem.worded(caller.language)),
    };
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream"),
        (header::CACHE_CONTROL, "no-store"),
        // Or nginx would hold events back until its buffer is full.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    (headers, Body::from_stream(visit.handle.live.watch(visit.board.access).map(Ok::<_, Infallible>))).into_response()
}
