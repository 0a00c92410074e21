//! The HTML document around the app.

use std::sync::Arc;

use leptos::{html::meta, prelude::*, tachys::view::Position};

use super::{assets, reloading};
use crate::{
    pages::{
        Discussion, Page, View,
        address::{accent_of, feed_of, picture_of},
    },
    ui::{self, ACCENT_ID, App, Erase, PAGE_DATA_ID, RELOADER_ID},
};

/// Room for a full list, so that it is not moved as it grows.
const USUAL_BYTES: usize = 48 << 10;

pub(super) fn render(page: Page) -> String {
    html_of(|| document(Arc::new(page)).erased())
}

/// The page as JSON, for a browser that is running the app.
pub(super) fn data(page: Page) -> Vec<u8> {
    let page = Arc::new(page);
    let is_plain = matches!(page.view, View::Plain(..));
    let html = if is_plain { html_of(|| ui::plain_content(page.clone())) } else { String::new() };
    serde_json::to_vec(&ui::for_the_browser(&page, html)).expect("a page is plain data")
}

/// The page's data is all here already, so the view is rendered in one go: there is nothing to
/// suspend on, to stream, or to hand over in an inline script.
fn html_of(view: impl FnOnce() -> AnyView) -> String {
    let owner = Owner::new_root(None);
    let mut html = String::with_capacity(USUAL_BYTES);
    owner.with(|| view().to_html_with_buf(&mut html, &mut Position::FirstChild, true, false, Vec::new()));
    owner.unset_with_forced_cleanup();
    html
}

fn document(page: Arc<Page>) -> impl IntoView {
    let json = serde_json::to_string(&ui::for_the_browser(&page, String::new())).expect("a page is plain data");
    // With no `<` in it, nothing that a user wrote can close the script element.
    let json = if json.contains('<') { json.replace('<', "\\u003c") } else { json };
    let reloader = reloading::is_on()
        .then(|| view! { <script type="module" id=RELOADER_ID src=assets::url("reload.js")></script> });
    let language = page.language.tag();
    let look = page.board.settings.look.clone();
    let projector =
        page.is_a_projector().then(|| view! { <script type="module" src=assets::url("projector.js")></script> });
    let title = ui::escaped(&ui::title(&page));
    view! {
        <!DOCTYPE html>
        <html lang=language data-theme=look.theme.as_str()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="color-scheme" content="light dark" />
                <title inner_html=title></title>
                {open_graph(&page)}
                {feed_link(&page)}
                <link rel="icon" href=assets::url("icon.svg") />
                <link rel="apple-touch-icon" href=assets::url("icon-192.png") />
                <link rel="manifest" href=super::manifest::PATH />
                <link rel="stylesheet" href=assets::url("redboard.css") />
                <link rel="stylesheet" id=ACCENT_ID href=accent_of(&look) />
                // Or a busy phone may paint half of the page, and then move it.
                <link rel="expect" href="#end-of-page" blocking="render" />
                <link rel="preload" href=assets::url("redboard.wasm") r#as="fetch" type="application/wasm" media="(scripting: enabled)" />
                <script type="module" src=assets::url("redboard.js")></script>
                <script type="module" src=assets::url("sign-out.js")></script>
                <script type="module" src=assets::url("mentions.js")></script>
                <script type="module" src=assets::url("pictures.js")></script>
                {projector}
                {reloader}
            </head>
            <body>
                <App first=page />
                <script type="application/json" id=PAGE_DATA_ID inner_html=json></script>
                <template id="end-of-page"></template>
            </body>
        </html>
    }
}

/// What a chat app shows for a link.
fn open_graph(page: &Page) -> impl IntoView + use<> {
    let mut tags = vec![("og:site_name", page.board.settings.name.clone())];
    if let View::Article(discussion) = &page.view {
        let Discussion { article, summary, origin, .. } = &**discussion;
        tags.extend([("og:type", "article".into()), ("og:title", article.title.clone())]);
        tags.push(("og:url", format!("{origin}{}", page.path())));
        tags.extend(
            [summary.as_str(), article.domain().unwrap_or_default()]
                .into_iter()
                .find(|words| !words.is_empty())
                .map(|words| ("og:description", words.into())),
        );
        tags.extend(picture_of(article, &page.board.slug).map(|picture| ("og:image", format!("{origin}{picture}"))));
    } else {
        tags.extend([("og:type", "website".into()), ("og:title", ui::title(page))]);
    }
    tags.into_iter().map(|(property, content)| meta().attr("property", property).content(content)).collect_view()
}

fn feed_link(page: &Page) -> impl IntoView + use<> {
    let tag = if let View::List(list) = &page.view { list.rows.filter.tag.as_deref() } else { None };
    view! { <link rel="alternate" type="application/atom+xml" href=feed_of(&page.board.slug, tag) /> }
}
