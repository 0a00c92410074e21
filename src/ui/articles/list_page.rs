use leptos::{prelude::*, server_fn::ServerFn};

use super::{listing::Listing, sections::Sections};
use crate::{
    api::articles::votes::Vote,
    domain::articles::ranking::{Filter, Period, Ranking},
    i18n::Language,
    pages::{
        List, Page,
        address::{NEW_ID, Place, feed_of, of_list},
    },
    ui::{context::use_ui, erase::Erase, events::StatusBar, forms::ButtonForm, packets::Shelf},
};

#[component]
pub fn ListPage(list: List) -> impl IntoView {
    let ui = use_ui();
    let List { asked_for, after, rows, packets, is_unclaimed } = list;
    let tag = rows.filter.tag.clone();
    let listing = Listing::new(ui, asked_for, after, rows);
    let then = format!("{}#article-{NEW_ID}", ui.page().url);
    let offer = move || view! { <button on:click=move |_| listing.reorder()>{ui.t.show_new_order()}</button> };
    view! {
        <div class="board">
            <h1 class="unseen">{move || ranking_label(listing.ranking.get(), ui.t)}</h1>
            <Shelf packets />
            <div class="ranking">
                {is_unclaimed.then(|| view! { <p class="status-bar open">{ui.t.unclaimed()}</p> })}
                <StatusBar />
                {tag.map(|tag| view! { <TagHeading tag /> })}
                <Tabs listing />
                <div class="offering" node_ref=listing.element>
                    <div class="offer">{move || listing.is_held.get().then(offer)}</div>
                    <ButtonForm action=Vote::PATH then>
                        <Sections listing />
                    </ButtonForm>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Tabs(listing: Listing) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let tab = move |tab: Ranking, period: Period, label: &'static str, is_current: bool| {
        let path = ui.href(if tab == ui.state.read().settings.ranking { Place::Home } else { Place::List(tab) });
        let href = of_list(&path, &Filter { period, ..listing.filter.get_value() }, None);
        view! { <a href=href aria-current=is_current.then_some("page")>{label}</a> }
    };
    let rankings = move || {
        let board = ui.state.read();
        let offered: &[Ranking] = match board.settings.ranking {
            _ if board.stage.hidden => &[],
            Ranking::Listed => &[Ranking::Listed, Ranking::Top],
            Ranking::Top | Ranking::New if board.settings.is_event() => &[Ranking::Top, Ranking::New],
            _ => &[Ranking::Hot, Ranking::New, Ranking::Top],
        };
        drop(board);
        offered.iter().map(|&it| tab(it, Period::All, ranking_label(it, t), it == listing.ranking.get())).collect_view()
    };
    let periods = move || {
        let has_periods = listing.ranking.get() == Ranking::Top && ui.is(|board| !board.settings.is_event());
        let periods = Period::ALL.into_iter().zip([t.past_day(), t.past_week(), t.past_month(), t.all_time()]);
        let chosen = listing.filter.read_value().period;
        let periods = periods.map(|(period, label)| tab(Ranking::Top, period, label, period == chosen));
        has_periods.then(|| view! { <nav class="tabs small" aria-label=t.period()>{periods.collect_view()}</nav> })
    };
    view! {
        <div class="toolbar">
            <nav class="tabs" aria-label=t.rankings()>{rankings}</nav>
            <a class="button primary" href=ui.href(Place::Publish) hidden=move || !ui.may_post()>
                {move || if ui.is(|board| board.is_qa) { t.ask() } else { t.post() }}
            </a>
        </div>
        {periods}
    }
    .erased()
}

#[component]
fn TagHeading(tag: String) -> impl IntoView {
    let ui = use_ui();
    view! {
        <p class="toolbar">
            <b class="tag">{tag.clone()}</b>
            <a class="aside" href=feed_of(&ui.page().board.slug, Some(&tag))>{ui.t.feed()}</a>
        </p>
    }
}

pub fn ranking_label(ranking: Ranking, t: Language) -> &'static str {
    match ranking {
        Ranking::Hot => t.hot(),
        Ranking::New => t.newest(),
        Ranking::Top => t.top(),
        Ranking::Listed => t.listed(),
    }
}

/// Empty for the board's front page.
pub fn list_heading<'a>(list: &'a List, page: &Page) -> &'a str {
    match &list.rows.filter.tag {
        Some(tag) => tag,
        None if list.rows.sort == page.board.settings.ranking => "",
        None => ranking_label(list.rows.sort, page.language),
    }
}
