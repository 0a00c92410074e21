use leptos::{prelude::*, server_fn::ServerFn};

use super::{listing::Listing, pending::Pending, sections::Sections, vote_button::VoteForm};
use crate::{
    api::members::Follow,
    domain::{
        articles::ranking::{Filter, Period, Ranking},
        boards::{
            stage::Phase,
            steps::{Kind, Step},
        },
    },
    i18n::Language,
    pages::{
        List, Page,
        address::{NEW_ID, Place, of_list, of_round, way_to_feed},
    },
    ui::{
        browser::dom,
        context::use_ui,
        erase::Erase,
        events::{RoundBar, StatusBar},
        forms::{Action, Form, Hidden},
        packets::Shelf,
    },
};

#[component]
pub fn ListPage(list: List) -> impl IntoView {
    let ui = use_ui();
    let List { asked_for, after, follows, rows, pending, packets, about, follows_tag, is_unclaimed } = list;
    let tag = rows.filter.tag.clone();
    let listing = Listing::new(ui, asked_for, after, rows);
    let next_round = listing.follow_the_programme(follows);
    let then = format!("{}#article-{NEW_ID}", ui.page().url);
    let words = move || next_round.get().map_or(ui.t.show_new_order().into(), |title| ui.t.now_on(&title));
    let accept = move |_| if next_round.read().is_some() { listing.move_on() } else { listing.reorder() };
    let has_offer = Memo::new(move |_| listing.is_held.get() || next_round.read().is_some());
    let round = Memo::new(move |_| listing.step.get().map(|step| ui.round(Some(step))));
    let kind = move || round.read().as_ref().map(|round| round.kind.as_str());
    let is_waiting =
        move || round.read().as_ref().is_some_and(|round| matches!(round.voting, Phase::Waiting | Phase::Paused));
    show_shares(listing, round);
    view! {
        <div class="board" class:of-an-event=ui.page().board.settings.is_event()>
            <h1 class="unseen">{move || ranking_label(listing.ranking.get(), ui.t)}</h1>
            <Shelf packets />
            <div class="ranking" data-kind=kind class:waiting=is_waiting>
                {is_unclaimed.then(|| view! { <p class="status-bar open">{ui.t.unclaimed()}</p> })}
                {ui.page().board.settings.is_event().then(|| view! { <RoundBar step=listing.step /> })}
                <StatusBar step=listing.step />
                {tag.map(|tag| view! { <TagHeading tag is_followed=follows_tag /> })}
                <Tabs listing follows />
                {ui.viewer.map(|_| view! { <Pending articles=pending step=listing.step /> })}
                <div class="offering" node_ref=listing.element>
                    <div class="offer">{move || has_offer.get().then(|| view! { <button on:click=accept>{words}</button> })}</div>
                    <VoteForm then>
                        <Sections listing />
                    </VoteForm>
                </div>
            </div>
            {about.map(|html| view! { <section class="about"><h2>{ui.t.about_and_rules()}</h2><div class="prose" inner_html=html></div></section> })}
        </div>
    }
}

/// Gives each option of a poll its share of the votes, for the stylesheet. A row knows only its own count.
fn show_shares(listing: Listing, round: Memo<Option<Step>>) {
    Effect::new(move || {
        if !round.read().as_ref().is_some_and(|round| round.kind == Kind::Poll && round.votes_per_person == 1) {
            return;
        }
        let counts: Vec<_> =
            listing.shown.read().front.iter().map(|row| (row.id, row.reader(|it| it.votes)())).collect();
        let total: u32 = counts.iter().filter_map(|(_, votes)| *votes).sum();
        request_animation_frame(move || {
            for (id, votes) in counts {
                let Some(row) = dom::by_id(&format!("article-{id}")) else { continue };
                let share =
                    votes.filter(|_| total > 0).map(|votes| format!("{}%", (200 * votes + total) / (2 * total)));
                dom::set_attribute(&row, "data-share", share.as_deref());
                dom::set_style(&row, "--share", share.as_deref().unwrap_or("0%"));
            }
        });
    });
}

#[component]
fn Tabs(listing: Listing, follows: bool) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let round = move || ui.round(listing.step.get());
    let tab = move |tab: Ranking, period: Period, label: &'static str, is_current: bool| {
        let path = ui.href(if tab == round().ranking { Place::Home } else { Place::List(tab) });
        let step = listing.step.get().filter(|_| !follows);
        let href = of_list(&path, &Filter { period, step, ..listing.filter.get_value() }, None);
        view! { <a href=href aria-current=is_current.then_some("page")>{label}</a> }
    };
    let rankings = move || {
        let round = round();
        let offered: &[Ranking] = match round.ranking {
            _ if round.hidden || round.kind == Kind::Poll || !round.has_an_audience() => &[],
            Ranking::Listed => &[Ranking::Listed, Ranking::Top],
            Ranking::Top | Ranking::New if ui.is(|board| board.settings.is_event()) => &[Ranking::Top, Ranking::New],
            _ => &[Ranking::Hot, Ranking::New, Ranking::Top],
        };
        offered.iter().map(|&it| tab(it, Period::All, ranking_label(it, t), it == listing.ranking.get())).collect_view()
    };
    let periods = move || {
        let has_periods = listing.ranking.get() == Ranking::Top && ui.is(|board| !board.settings.is_event());
        let periods = Period::ALL.into_iter().zip([t.past_day(), t.past_week(), t.past_month(), t.all_time()]);
        let chosen = listing.filter.read_value().period;
        let periods = periods.map(|(period, label)| tab(Ranking::Top, period, label, period == chosen));
        has_periods.then(|| view! { <nav class="tabs small" aria-label=t.period()>{periods.collect_view()}</nav> })
    };
    let publish = move || of_round(&ui.href(Place::Publish), listing.step.get());
    view! {
        <div class="toolbar">
            <nav class="tabs" aria-label=t.rankings()>{rankings}</nav>
            <a class="button primary" href=publish hidden=move || !ui.may_post(listing.step.get())>
                {move || if round().kind == Kind::Questions { t.ask() } else { t.post() }}
            </a>
        </div>
        {periods}
    }
    .erased()
}

#[component]
fn TagHeading(tag: String, is_followed: bool) -> impl IntoView {
    let ui = use_ui();
    let (stop, label) = if is_followed { ("on", ui.t.following()) } else { ("off", ui.t.follow()) };
    view! {
        <Form name="follow" action=Follow::PATH then=ui.page().url.clone() class="toolbar small of-a-tag">
            <b class="tag">{tag.clone()}</b>
            <a class="aside" href=way_to_feed(&ui.page().board, Some(&tag))>{ui.t.feed()}</a>
            <Hidden field=Follow::TAG value=tag />
            {ui.viewer.map(|_| view! { <Action field=Follow::STOP value=stop label /> })}
        </Form>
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
        None if list.rows.sort == page.board.round(list.rows.filter.step).ranking => "",
        None => ranking_label(list.rows.sort, page.language),
    }
}
