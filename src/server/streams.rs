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
use crate::{api::Field, domain::problem::Problem};

pub(super) const PATH: &str = "/api/live";

pub(super) async fn live(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let slug = Field::in_query(head.uri.query().unwrap_or_default(), "board");
    let seated = async {
        let visit = caller.visiting(&slug).await?;
        Ok::<_, Problem>((app.site.seats.take(visit.viewer(), caller.address).await?, visit))
    };
    let (seat, visit) = match seated.await {
        Ok(seated) => seated,
        Err(problem) => return refusal_response(&problem.worded(caller.language)),
    };
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream"),
        (header::CACHE_CONTROL, "no-store"),
        // Or nginx would hold events back until its buffer is full.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    let events = visit.handle.live.watch(visit.board.access).map(move |event| {
        let _held = &seat;
        Ok::<_, Infallible>(event)
    });
    (headers, Body::from_stream(events)).into_response()
}
