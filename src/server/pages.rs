//! Serves the first load of any page, and the data of each page after it.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Redirect, Response},
};

use super::{
    App, document,
    identify::{identify, query_field, with_cookies},
    payload::{HTML, JSON, Payload},
    refusals::status_of,
};
use crate::{
    api::{
        caller::Caller,
        pages::{asking::Occasion, doorway::event_at_the_door, load},
    },
    pages::{
        AnsweredForm, Page, RefusedForm, View,
        address::{Place, Route},
        plain::{PlainView, Searching},
    },
};

pub(super) async fn page(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let path = head.uri.path();
    // Any other query changes nothing. Chat apps add their own to every link.
    let is_narrowed = |query: &str| ["after=", "tag=", "period=", "step="].iter().any(|field| query.contains(field));
    let route = Route::parse(path);
    let is_first_page = matches!(route, Some(Route::Board(_, Place::Home | Place::List(_))))
        && !head.uri.query().is_some_and(is_narrowed);
    if let Some(event) = event_instead_of(path, &caller).await {
        return Redirect::to(&event).into_response();
    }
    if let Some(Route::Board(slug, _)) = &route {
        app.site.boards.count_visit(slug);
    }
    if is_first_page && caller.done.is_none() && is_nobody(&caller, route.as_ref()).await {
        let render = async || {
            let page = caller.scope(load::page(path, Occasion::Visit)).await;
            match load::detour(&page) {
                Some(elsewhere) => Payload::redirect(&elsewhere),
                None => rendered(page).shared(),
            }
        };
        return app.page_cache.get(caller.language, path, || Box::pin(render())).await.respond(&head.headers);
    }

    let url = head.uri.path_and_query().map_or(path, |url| url.as_str());
    let page = Box::pin(caller.scope(load::page(url, Occasion::Visit))).await;
    if let Some(elsewhere) = load::detour(&page) {
        return Redirect::to(&elsewhere).into_response();
    }
    let done = caller.take_done();
    with_cookies(&caller, rendered(Page { done, ..page }).respond(&head.headers))
}

/// A page that cannot be shown is answered with a page that says why. If the visitor must go elsewhere first, its
/// `url` is that address.
pub(super) async fn data(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let is_refresh = query_field::<bool>(&head.uri, "again").is_ticked() == Ok(true);
    let occasion = if is_refresh { Occasion::Refresh } else { Occasion::Visit };
    let asked_for = query_field::<String>(&head.uri, "url");
    let event = if is_refresh { None } else { event_instead_of(asked_for.text(), &caller).await };
    let page = Box::pin(caller.scope(load::page(event.as_deref().unwrap_or(asked_for.text()), occasion))).await;
    if !is_refresh {
        app.site.boards.count_visit(&page.board.slug);
    }
    let page = Page { url: load::detour(&page).unwrap_or(page.url.clone()), ..page };
    with_cookies(&caller, Payload::new(JSON, document::data(page)).respond(&head.headers))
}

/// If that cannot be read, the page that was asked for says why.
async fn event_instead_of(path: &str, caller: &Arc<Caller>) -> Option<String> {
    if path != "/" || !caller.site.is_for_events().await.ok()? {
        return None;
    }
    Box::pin(caller.scope(event_at_the_door())).await.ok()?
}

async fn is_nobody(caller: &Caller, route: Option<&Route>) -> bool {
    let Some(Route::Board(slug, _)) = route else { return false };
    if caller.tokens.is_empty() {
        return true;
    }
    match caller.site.boards.get(slug).await {
        Ok(board) => matches!(caller.person_on(&board).await, Ok(None)),
        Err(_) => false,
    }
}

/// The page at `url` again, with what was typed into its form and why that was refused.
pub(super) async fn refused(caller: &Arc<Caller>, head: &Parts, url: &str, form: RefusedForm) -> Response {
    rendered(caller.scope(load::page(url, Occasion::Refused(form))).await).respond(&head.headers)
}

/// The same, with a preview or a secret beside the form.
pub(super) async fn answered(caller: &Arc<Caller>, head: &Parts, url: &str, form: AnsweredForm) -> Response {
    let page = caller.scope(load::page(url, Occasion::Refresh)).await;
    rendered(Page { answered: Some(form), ..page }).respond(&head.headers)
}

fn rendered(page: Page) -> Payload {
    let status = match (&page.refused, &page.view) {
        (Some(RefusedForm { refusal, .. }), _)
        | (_, View::Problem(refusal) | View::Plain(PlainView::Search(Searching { refusal: Some(refusal), .. }), _)) => {
            status_of(refusal)
        }
        (_, View::Plain(PlainView::Outside(_), _)) => StatusCode::NOT_FOUND,
        _ => StatusCode::OK,
    };
    Payload::new(HTML, document::render(page)).with_status(status)
}
