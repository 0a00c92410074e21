//! The HTML document around the app.

use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use futures::{StreamExt, stream};
use leptos::prelude::*;

use super::assets;
use crate::{
    domain::page::{Page, View},
    ui::{self, App, PAGE_DATA_ID},
};

/// The page's data is all here already, so the view is rendered in one go: there is nothing to
/// suspend on, to stream, or to hand over in an inline script.
pub(super) async fn render(page: Page) -> Bytes {
    let response = leptos_axum::handle_response_inner(
        || {},
        move || document(Arc::new(page)),
        axum::http::Request::new(Body::empty()),
        |document, _, _| Box::pin(async move { stream::iter([document.to_html()]).boxed() }),
    );
    to_bytes(response.await.into_body(), usize::MAX).await.expect("the document is in memory")
}

fn document(page: Arc<Page>) -> impl IntoView {
    let is_plain = matches!(page.view, View::Office(_));
    let script = (!is_plain).then(|| view! { <script type="module" src=assets::url("redboard.js")></script> });
    let data = (!is_plain).then(|| {
        // With no `<` in it, nothing that a user wrote can close the script element.
        let json = serde_json::to_string(&*page).expect("a page is plain data").replace('<', "\\u003c");
        view! { <script type="application/json" id=PAGE_DATA_ID inner_html=json></script> }
    });
    let (language, title) = (page.language.tag(), ui::escaped(&ui::title(&page)));
    view! {
        <!DOCTYPE html>
        <html lang=language>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="color-scheme" content="light dark" />
                <title inner_html=title></title>
                <link rel="icon" href=assets::url("icon.svg") />
                <link rel="stylesheet" href=assets::url("redboard.css") />
                {script}
            </head>
            <body>
                <App first=page />
                {data}
            </body>
        </html>
    }
}
