//! The way to the site's OpenID provider, and back.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};

use super::{
    App,
    identify::{each_cookie, identify, query_field, with_cookies},
    pages,
};
use crate::{
    api::{accounts::trips::Departure, caller::Caller},
    domain::problem::Code,
    pages::{RefusedForm, address::Route, entering::PROVIDER_FORM},
    store::Result,
};

pub(super) async fn start(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let departure = Departure::new(head.uri.query().unwrap_or_default());
    onwards(&caller, &head, &departure.from, departure.leave(&caller).await).await
}

pub(super) async fn callback(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let state = query_field::<String>(&head.uri, "state");
    let mut departure = None;
    each_cookie(&head.headers, |name, value| {
        departure = departure.take().or_else(|| Departure::in_cookie(name, value, state.text()));
    });
    let Some(departure) = departure else {
        return onwards(&caller, &head, &Route::SignIn.to_string(), Err(Code::SignInExpired.into())).await;
    };
    let next = departure.come_back(&caller, head.uri.query().unwrap_or_default()).await;
    onwards(&caller, &head, &departure.from, next).await
}

/// What has gone wrong is shown on the page that the visitor came `from`.
async fn onwards(caller: &Arc<Caller>, head: &Parts, from: &str, next: Result<String>) -> Response {
    let response = match next {
        Ok(next) => ([(header::CACHE_CONTROL, "no-store")], Redirect::to(&next)).into_response(),
        Err(problem) => {
            let typed = vec![("form".into(), PROVIDER_FORM.into())];
            pages::refused(caller, head, from, RefusedForm { typed, refusal: problem.worded(caller.language) }).await
        }
    };
    with_cookies(caller, response)
}
