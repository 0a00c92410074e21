//! What stands above the rows of a search and of what was saved, and the list of tags.

use leptos::prelude::*;

use super::row::tag_links;
use crate::{
    api::articles::search::SearchArticles,
    domain::{articles::tags::TagCount, problem::Refusal, text::is_blank},
    pages::address::Place,
    ui::context::use_ui,
};

#[component]
pub fn SearchPage(query: String, refusal: Option<Refusal>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let is_empty = is_blank(&query);
    view! {
        <div class="column">
            <h1 class="unseen">{t.search()}</h1>
            <form class="searching field" role="search" action=ui.href(Place::Search)>
                <input
                    type="search"
                    name=SearchArticles::Q.name
                    aria-label=t.search()
                    aria-invalid=refusal.is_some().then_some("true")
                    data-first-focus=is_empty || refusal.is_some()
                    value=query
                />
                <button class="button primary">{t.search()}</button>
            </form>
            {refusal.map(|refusal| view! { <p class="error" role="alert">{refusal.message}</p> })}
            <p class="nobody" hidden=!is_empty>{t.search_hint()}</p>
        </div>
    }
}

#[component]
pub fn SavedPage() -> impl IntoView {
    view! { <div class="column"><h1>{use_ui().t.saved_articles()}</h1></div> }
}

#[component]
pub fn TagsPage(tags: Vec<TagCount>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let item = |it: TagCount| view! { <li>{tag_links(ui, &[it.tag])}<small>{it.articles}</small></li> };
    view! {
        <section class="card">
            <h1>{t.tags()}</h1>
            <p class="nobody" hidden=!tags.is_empty()>{t.no_tags()}</p>
            <ul class="actions">{tags.into_iter().map(item).collect_view()}</ul>
        </section>
    }
}
