//! `GET /api/live`: a board's frames, as server-sent events.

use std::sync::Arc;

use axum::{
    body::Body,
    extract::State,
    http::{header, request::Parts},
    response::{IntoResponse, Response},
};
use futures::StreamExt;

use super::{
    App,
    identify::{identify, query_field},
    refusals::refusal_response,
    viewer::Viewer,
};
use crate::domain::problem::Problem;

pub(super) const PATH: &str = "/api/live";

pub(super) async fn live(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let slug = query_field(&head.uri, "board");
    let opened = async {
        let visit = caller.watching(&slug).await?;
        let wants_personal = query_field::<bool>(&head.uri, "personal").is_ticked()?;
        Ok::<_, Problem>((app.site.stream_limits.take(visit.viewer(), caller.address).await?, visit, wants_personal))
    };
    let (stream, visit, wants_personal) = match opened.await {
        Ok(opened) => opened,
        Err(problem) => return refusal_response(&problem.worded(caller.language)),
    };
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream"),
        (header::CACHE_CONTROL, "no-store"),
        // Or nginx would hold events back until its buffer is full.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    // A stream lasts, and must not keep its copy of the board.
    caller.visit.lock().take();
    let events = Viewer::events(caller, &visit, wants_personal).map(move |event| {
        let _held = &stream;
        Ok::<_, !>(event)
    });
    (headers, Body::from_stream(events)).into_response()
}
