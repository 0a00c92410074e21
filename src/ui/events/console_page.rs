use std::sync::Arc;

use leptos::prelude::*;

use super::{
    cues::{CountCues, SceneCues, SettleCues, VotingCues},
    prizes::PrizeForm,
    rain_form::RainForm,
};
use crate::{
    domain::{
        articles::{Article, ArticleStatus},
        boards::{
            settings::{Joining, Who},
            stage::Status,
        },
        events::{Console, prizes::Prizes},
    },
    pages::address::Place,
    ui::{
        articles::status_label,
        context::use_ui,
        erase::Erase,
        layout::Sharing,
        moderation::{HostButtons, forms::Details},
    },
};

#[component]
pub fn ConsolePage(console: Console, prizes: Arc<Prizes>, link: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    // Where guests post, their posts are what a host is busy with.
    let queue_leads = page.board.settings.posting != Who::Host;
    let is_event = page.board.settings.is_event();
    let is_active = page.board.stage.status == Status::Active;
    let Console { joined, voted, articles } = console;
    let queue = || view! { <Queue articles=articles.clone() /> };
    let show = move || view! { <VotingCues /> <CountCues /> <RainForm /> <PrizeForm prizes /> <SceneCues /> };
    view! {
        <div class="console">
            <section class="card">
                <h1>{t.console()}</h1>
                <dl class="figures even" hidden=!is_event>
                    <div><dt>{t.have_joined()}</dt><dd class="points">{joined}</dd></div>
                    <div><dt>{t.have_voted()}</dt><dd class="points">{voted}</dd></div>
                </dl>
                <Preparations />
                <div class="extras"><Sharing label=t.join_code() link is_open=false /></div>
            </section>
            {queue_leads.then(queue)}
            {(is_event && is_active).then(show)}
            {(!is_event).then(|| view! { <CountCues /> })}
            {is_event.then(|| view! { <SettleCues /> })}
            {(!queue_leads).then(queue)}
        </div>
    }
}

/// Links to what a host sets up beforehand, in the order in which to do it.
#[component]
fn Preparations() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let settings = ui.page().board.settings.clone();
    let steps = [
        (settings.posting == Who::Host, Place::Entries, t.add_the_entries(), None),
        (settings.joining == Joining::Roster, Place::People, t.roster_and_guests(), None),
        (true, Place::Screen, t.open_the_projector(), Some("_blank")),
        (settings.joining != Joining::Roster, Place::People, t.people(), None),
        (true, Place::Settings, if settings.is_event() { t.settings_and_rehearsal() } else { t.settings() }, None),
    ];
    let step = |(applies, place, label, target): (bool, _, &'static str, Option<&'static str>)| {
        applies.then(|| view! { <li><a href=ui.href(place) target=target>{label}</a></li> })
    };
    view! { <ol class="steps">{steps.into_iter().filter_map(step).collect_view()}</ol> }.erased()
}

#[component]
fn Queue(mut articles: Vec<Article>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    // By age alone, so that no vote, approval or newcomer moves a button from under the host's thumb.
    articles.sort_by_key(|article| article.id);
    let waiting: Vec<_> = articles.iter().filter(|it| it.status == ArticleStatus::Pending).map(|it| it.id).collect();
    let to_waiting = waiting
        .first()
        .map(|first| view! { <a href=format!("#queued-{first}")>{t.await_approval(waiting.len() as u64)}</a> });
    let is_empty = articles.is_empty();
    let line = move |Article { id, title, status, votes, revised, link, content, .. }| {
        let is_waiting = status == ArticleStatus::Pending;
        let details = link.into_iter().chain(content).filter(|_| is_waiting).collect();
        view! {
            <li id=format!("queued-{id}") class:waiting=is_waiting>
                <span class="who">
                    <a href=ui.href(Place::Article(id))>{title}</a>
                    <small>{status_label(status, t)} " " {votes.map(|votes| t.votes(votes.into()))}</small>
                    <Details details />
                </span>
                <HostButtons id status revised />
            </li>
        }
    };
    view! {
        <section id="queue" class="card wide" hidden=is_empty>
            <h2>{t.on_the_board()} " " <small>{to_waiting}</small></h2>
            <ul class="statement queue">{articles.into_iter().map(line).collect_view()}</ul>
        </section>
    }
    .erased()
}
