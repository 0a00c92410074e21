//! What stands above the rows of a search and of what was saved, and the list of tags.

use leptos::prelude::*;

use super::row::tag_links;
use crate::{
    api::articles::search::SearchArticles,
    domain::{
        articles::{search::Order, tags::TagCount},
        text::is_blank,
    },
    pages::{
        address::{Place, of_search},
        plain::Searching,
    },
    ui::context::use_ui,
};

#[component]
pub fn SearchPage(searching: Searching) -> impl IntoView {
    let Searching { query, order, total, is_partial, refusal } = searching;
    let ui = use_ui();
    let t = ui.t;
    let is_empty = is_blank(&query);
    let summary = total.filter(|total| *total > 0).map(|total| summary(&query, order, total));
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
                {(order != Order::default()).then(|| view! { <input type="hidden" name=SearchArticles::ORDER.name value=order.as_str() /> })}
                <button class="button primary">{t.search()}</button>
            </form>
            {refusal.map(|refusal| view! { <p class="error" role="alert">{refusal.message}</p> })}
            <p class="nobody" hidden=!is_empty>{t.search_hint()}</p>
            {is_partial.then(|| view! { <p class="status-bar" role="status">{t.search_is_partial()}</p> })}
            {summary}
        </div>
    }
}

fn summary(query: &str, chosen: Order, total: usize) -> impl IntoView + use<> {
    let ui = use_ui();
    let t = ui.t;
    let board = &ui.page().board;
    let orders = [(Order::Match, t.best_match()), (Order::Time, t.newest_first()), (Order::Votes, t.most_votes())];
    let offered = orders.into_iter().filter(|(order, _)| *order != Order::Votes || !board.round(None).hidden);
    let link = |(order, label): (Order, &'static str)| {
        view! { <a href=of_search(&board.slug, query, order) aria-current=(order == chosen).then_some("page")>{label}</a> }
    };
    view! {
        <div class="search-summary">
            <p role="status">{t.articles_found(total as u64)}</p>
            <nav aria-label=t.order_of_results() hidden=total == 1>{offered.map(link).collect_view()}</nav>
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
