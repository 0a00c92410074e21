//! `GET /demo/host`: on a demo, each visitor who asks gets an invitation of their own to host its party.

use std::sync::Arc;

use axum::{
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};

use super::App;
use crate::{
    domain::commands::Precautions,
    pages::address::{DEMO_PARTY, Place, with_query},
    store::{Host, Result},
};

pub(super) async fn host(State(app): State<Arc<App>>) -> Response {
    let Some((owner, name)) = &app.site.options.demo else { return StatusCode::NOT_FOUND.into_response() };
    let store = &app.site.store;
    let invited: Result<String> = async {
        let host =
            Host { board: store.find_board(DEMO_PARTY).await?, person: *owner, precautions: Precautions::default() };
        store.invite_to_event(&host, name, None).await
    }
    .await;
    // It fails for the moment in which the party is cleared for its next evening.
    let Ok(token) = invited else { return Redirect::to(&Place::Home.on(DEMO_PARTY)).into_response() };
    Redirect::to(&with_query(&Place::Join.on(DEMO_PARTY), &[("invitation", Some(&token))])).into_response()
}
