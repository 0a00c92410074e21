//! The one adapter around all server functions. It gives a refusal its status, and answers a form
//! that was sent without JavaScript with a page.

use std::sync::Arc;

use axum::{
    Json,
    body::{Body, Bytes, HttpBody, to_bytes},
    extract::Request,
    http::{HeaderMap, Method, Uri, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use percent_encoding::percent_decode;

use super::{
    App,
    identify::{identify, text, with_cookies},
    pages,
    payload::{JSON, Payload},
    refusals::refusal_response,
    request_body::cut_off,
};
use crate::{
    api::{Reply, caller::Caller, dispatch::dispatch},
    domain::problem::{Code, Problem, Refusal},
    pages::{
        AnsweredForm, RefusedForm,
        address::{Route, local_or_home, with_query},
        onwards::MEDIA_TYPE,
    },
};

const LARGEST_BODY: usize = 1 << 20;

pub(super) async fn call(app: Arc<App>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let caller = identify(&app.site, &head);
    let body = read_body(body).await;
    let reply = match &body {
        Ok(body) => {
            let fields =
                if head.method == Method::GET { head.uri.query().unwrap_or_default().as_bytes() } else { body };
            caller.scope(dispatch(&head.method, head.uri.path(), fields)).await
        }
        Err(problem) => Err(problem.worded(caller.language)),
    };

    answer(&caller, head, &body.unwrap_or_default(), reply).await
}

/// `typed` is the request's fields, form-encoded.
pub(super) async fn answer(caller: &Arc<Caller>, head: Parts, typed: &[u8], reply: Reply<Bytes>) -> Response {
    let accepted = text(&head.headers, header::ACCEPT);
    let is_plain_form = head.method == Method::POST && accepted.contains("text/html");
    let response = match reply {
        // Boxed, or every vote would carry the memory that rendering a page needs.
        reply if is_plain_form => Box::pin(answer_form(caller, &head, typed, reply.err())).await,
        Ok(_) if accepted == MEDIA_TYPE => Json(&*caller.onwards.lock()).into_response(),
        Ok(json) if head.method == Method::GET => Payload::new(JSON, json).respond(&head.headers),
        Ok(json) => json_response(head.headers, json),
        Err(refusal) => refusal_response(&refusal),
    };
    with_cookies(caller, response)
}

/// Reuses the memory of the request's headers.
fn json_response(mut headers: HeaderMap, json: Bytes) -> Response {
    headers.clear();
    headers.insert(header::CONTENT_TYPE, JSON);
    let mut response = Response::new(Body::from(json));
    *response.headers_mut() = headers;
    response
}

async fn read_body(body: Body) -> Result<Bytes, Problem> {
    if body.size_hint().lower() > LARGEST_BODY as u64 {
        return Err(Code::TooLarge.into());
    }
    let body = to_bytes(body, LARGEST_BODY).await.map_err(|error| cut_off(&error).unwrap_or(Code::TooLarge.into()))?;
    // Leptos would store text in another encoding with its characters replaced.
    percent_decode(&body).decode_utf8().map_err(|_| Code::Invalid)?;
    Ok(body)
}

/// A form says which page it is on (`from`), where it leads (`then`), what to say there (`done`), and, if it has
/// fields to show again, what it is called (`form`). A lone button says where a stranger must go first (`way_in`).
async fn answer_form(caller: &Arc<Caller>, head: &Parts, body: &[u8], refusal: Option<Refusal>) -> Response {
    let typed = RefusedForm::typed_in(body);
    let field = |name: &str| typed.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone());
    let referer = || Some(text(&head.headers, header::REFERER).parse::<Uri>().ok()?.path_and_query()?.to_string());
    let from = field("from").or_else(referer).unwrap_or_else(|| "/".into());
    let onwards = caller.onwards.lock().clone();
    let destination = onwards.destination(&field("then").unwrap_or_else(|| from.clone()));

    match (refusal.filter(|refusal| !refusal.code.is_already_done()), destination) {
        (None, Some(destination)) => {
            field("done").inspect(|done| caller.say_on_next_page(done));
            Redirect::to(&destination).into_response()
        }
        (None, None) => {
            let form = field("form").unwrap_or_default();
            pages::answered(caller, head, &from, AnsweredForm { form, typed, onwards }).await
        }
        (Some(refusal), next) if refusal.code.is_about_joining() && field("form").is_none() => {
            let way_in = field("way_in").unwrap_or_else(|| Route::SignIn.to_string());
            Redirect::to(&with_query(local_or_home(&way_in), &[("next", next.as_deref())])).into_response()
        }
        (Some(refusal), _) => pages::refused(caller, head, &from, RefusedForm { typed, refusal }).await,
    }
}
