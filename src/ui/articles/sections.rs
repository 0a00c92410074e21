//! A ranking's rows: the front page, what has left it, and the way to more.

use leptos::prelude::*;

use super::{
    listing::{Arrangement, Listing},
    live_article::LiveArticle,
    publish_page::invitation_to_post,
};
use crate::{
    domain::{boards::steps::Kind, ids::StepId},
    pages::address::{Place, of_list, of_round},
    ui::{context::use_ui, erase::Erase},
};

/// "Earlier" unfolds when the front page has fewer articles than this. Only the reader folds it.
const FULL_FRONT_PAGE: usize = 5;

#[component]
pub fn Sections(listing: Listing) -> impl IntoView {
    let t = use_ui().t;
    let when = |test: fn(&Arrangement) -> bool| Memo::new(move |_| listing.shown.with(test));
    let is_empty = when(|shown| *shown == Arrangement::default());
    let has_earlier = when(|shown| !shown.earlier.is_empty());
    let is_sparse = when(|shown| shown.front.len() < FULL_FRONT_PAGE);
    let has_unfolded = Memo::new(move |before: Option<&bool>| before == Some(&true) || is_sparse.get());
    view! {
        {move || is_empty.get().then(|| view! { <NoArticles step=listing.step /> })}
        <Rows listing section=|shown| &shown.front />
        <details id="earlier" class="earlier" hidden=move || !has_earlier.get() open=move || has_unfolded.get()>
            <summary>{t.earlier()}</summary>
            <Rows listing section=|shown| &shown.earlier />
            {move || has_earlier.get().then(|| view! { <More listing /> })}
        </details>
        {move || (!has_earlier.get()).then(|| view! { <More listing /> })}
    }
    .erased()
}

#[component]
fn Rows(listing: Listing, section: fn(&Arrangement) -> &Vec<LiveArticle>) -> impl IntoView {
    let ui = use_ui();
    let page = ui.page();
    // A `Vec` leaves the same HTML as `For`, which would also set up for each row what only a browser needs.
    #[cfg(feature = "ssr")]
    let rows = listing.shown.with_untracked(|shown| super::shared_rows::shared_rows(ui, &page.board, section(shown)));
    #[cfg(not(feature = "ssr"))]
    let rows = view! {
        <For
            each=move || listing.shown.with(|shown| section(shown).clone())
            key=|article| article.id
            children=move |article| super::row::row(ui, &page.board, article)
        />
    };
    view! { <ol class="rows">{rows}</ol> }.erased()
}

#[component]
fn More(listing: Listing) -> impl IntoView {
    let ui = use_ui();
    let href = move || {
        let path = ui.href(Place::List(listing.ranking.get()));
        listing.next.get().map(|next| of_list(&path, &listing.filter.read_value(), Some(&next)))
    };
    let in_place = move |click: leptos::ev::MouseEvent| {
        click.prevent_default();
        listing.read_more();
    };
    view! {
        <a class="button more" rel="next" href=href hidden=move || listing.next.with(Option::is_none) on:click=in_place>
            {ui.t.more()}
        </a>
    }
}

#[component]
fn NoArticles(step: RwSignal<Option<StepId>>) -> impl IntoView {
    let ui = use_ui();
    let round = move || ui.round(step.get());
    let hint = move || if round().kind == Kind::Questions { ui.t.no_questions_hint() } else { ui.t.no_articles_hint() };
    let href = move || of_round(&ui.href(Place::Publish), step.get());
    let is_shut = move || !ui.may_post(step.get());
    view! {
        <div class="empty">
            <h2>{ui.t.no_articles()}</h2>
            <p hidden=is_shut>{hint}</p>
            <a class="button" href=href hidden=is_shut>{move || invitation_to_post(&round(), ui.t)}</a>
        </div>
    }
}
