//! A round's standings: the race and its reveal, the podium, and a poll.

use leptos::prelude::*;

use super::length_of;
use crate::{
    domain::{
        boards::stage::Phase,
        events::screen::{Screen, Standing},
    },
    pages::address::{picture_of, thumbnail_of},
    ui::{context::use_ui, erase::Erase},
};

const MOST_IN_ONE_COLUMN: usize = 12;
const ROOM_ON_THE_PODIUM: usize = 5;
const ROOM_BELOW_IT: usize = 4;

/// What the length of its bar goes by.
fn weight_of(standing: &Standing) -> u64 {
    let hundredths = standing.result.as_ref().and_then(|result| result.replace('.', "").parse().ok());
    hundredths.unwrap_or(standing.votes.unwrap_or(0).into())
}

/// Its votes, or where judges have a say its result.
pub(super) fn figure_of(standing: &Standing) -> Option<String> {
    standing.result.clone().or(standing.votes.map(|votes| votes.to_string()))
}

fn is_closed(screen: &Screen) -> bool {
    screen.round.as_ref().map_or(screen.board.stage.voting, |round| round.voting) == Phase::Closed
}

pub(super) fn has_won(standing: &Standing, screen: &Screen) -> bool {
    standing.place == Some(1) && weight_of(standing) > 0 && is_closed(screen)
}

fn is_tied(standing: &Standing, screen: &Screen) -> bool {
    let sharers = screen.standings.iter().filter(|other| other.place == standing.place).count();
    let is_at_the_edge = screen.standings.last().is_some_and(|last| last.place == standing.place);
    sharers > 1 || (is_at_the_edge && screen.trimmings.tied_beyond > 0)
}

pub(super) fn place_of(standing: &Standing, screen: &Screen) -> Option<String> {
    // Before the first vote every entry ties, which says nothing.
    let place = standing.place.filter(|_| weight_of(standing) > 0 || is_closed(screen))?;
    Some(use_ui().t.place_in_words(place, is_tied(standing, screen)))
}

/// How many of the first fit in `room`, if a tie goes in whole or not at all.
fn whole_ties_within(standings: &[Standing], room: usize) -> usize {
    let is_a_break = |count: &usize| standings.get(*count).is_none_or(|next| next.place != standings[count - 1].place);
    (1..=room.min(standings.len())).rev().find(is_a_break).unwrap_or(0)
}

/// How many of the leaders stand on it.
pub(super) fn on_the_podium(screen: &Screen) -> usize {
    let medallists =
        screen.standings.iter().take_while(|it| matches!(it.place, Some(1..=3)) && weight_of(it) > 0).count();
    whole_ties_within(&screen.standings[..medallists], ROOM_ON_THE_PODIUM)
}

/// What has no room on the screen.
fn remainder(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let trimmings = &screen.trimmings;
    let shown = screen.standings.len() as u32 + screen.unrevealed;
    let more = trimmings.total.saturating_sub(shown);
    let edge = screen.standings.last().filter(|last| weight_of(last) > 0).and_then(|last| last.place);
    let words = match edge.filter(|_| trimmings.tied_beyond > 0) {
        _ if trimmings.turns_at.is_some() => {
            t.shown_of(trimmings.skipped + 1, trimmings.skipped + shown, trimmings.total)
        }
        Some(place) => t.more_of_which_tied(more, trimmings.tied_beyond, place),
        None => t.and_so_many_more(more),
    };
    (more > 0).then(|| view! { <p class="remainder" data-until=trimmings.turns_at>{words}</p> }).erased()
}

fn bars(screen: &Screen, rows: Vec<AnyView>) -> AnyView {
    let t = use_ui().t;
    if rows.is_empty() {
        return view! { <div class="centred"><p class="note">{t.no_articles()}</p></div> }.erased();
    }
    let is_secret = screen.round.as_ref().is_some_and(|round| round.hidden && round.voting != Phase::Waiting)
        && screen.unrevealed == 0;
    let secrecy = is_secret.then(|| view! { <p class="secrecy">{t.results_to_come()}</p> });
    let columns = rows.len().div_ceil(MOST_IN_ONE_COLUMN);
    let in_a_column = rows.len().div_ceil(columns).max(3);
    view! { <ol class="race" data-rows=in_a_column data-columns=columns>{rows}</ol> {remainder(screen)} {secrecy} }
        .erased()
}

/// `bar` is in thousandths.
fn row(standing: &Standing, place: Option<String>, bar: u64, figure: AnyView, has_won: bool) -> AnyView {
    let article = &standing.article;
    let picture = thumbnail_of(article, &use_ui().page().board.slug);
    view! {
        <li class="row" class:winner=has_won id=format!("runner-{}", article.id)>
            <progress max="1000" value=bar aria-hidden="true"></progress>
            <span class="place">{place}</span>
            {picture.map(|picture| view! { <img src=picture alt="" /> })}
            <span class="title" data-length=length_of(&article.title)>{article.title.clone()} " " <small>{article.byline.clone()}</small></span>
            <span class="count">{figure}</span>
        </li>
    }
    .erased()
}

pub(super) fn race(screen: &Screen) -> AnyView {
    let most = screen.standings.iter().map(weight_of).max().unwrap_or(0).max(1);
    let mysteries = (0..screen.unrevealed).map(|_| view! { <li class="mystery">"?"</li> }.erased());
    let runner = |it: &Standing| {
        // Until the leader is known, a bar has nothing to be measured against, so only the latest place is lit.
        let is_latest = it.place == screen.standings[0].place;
        let bar = if screen.unrevealed > 0 { 1000 * u64::from(is_latest) } else { weight_of(it) * 1000 / most };
        row(it, place_of(it, screen), bar, figure_of(it).erased(), has_won(it, screen))
    };
    bars(screen, mysteries.chain(screen.standings.iter().map(runner)).collect())
}

/// The options keep their order. Each bar is its share of those who voted.
pub(super) fn poll(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let mut options: Vec<&Standing> = screen.standings.iter().collect();
    options.sort_by_key(|it| (it.article.position, it.article.id));
    let option = |it: &Standing| {
        let share = weight_of(it) * 1000 / u64::from(screen.voted.max(1));
        let figure = it
            .votes
            .map(|votes| view! { <small>{t.votes(votes.into())}</small> " " {format!("{}%", (share + 5) / 10)} });
        row(it, None, share, figure.erased(), has_won(it, screen))
    };
    bars(screen, options.into_iter().map(option).collect())
}

pub(super) fn podium(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let (best, rest) = screen.standings.split_at(on_the_podium(screen));
    let rest = &rest[..whole_ties_within(rest, ROOM_BELOW_IT)];
    let more = screen.trimmings.total.saturating_sub((best.len() + rest.len()) as u32);
    let figure = |it: &Standing| it.result.clone().or(it.votes.map(|votes| t.votes(votes.into())));
    let medallist = |it: &Standing| {
        let article = &it.article;
        view! {
            <li data-place=it.place>
                {picture_of(article, &screen.board.slug).map(|picture| view! { <img src=picture alt="" /> })}
                <h2 data-length=length_of(&article.title)>{article.title.clone()}</h2>
                <p>{article.byline.clone()}</p>
                <div class="plinth"><b>{it.place.map(|place| t.medal(place, is_tied(it, screen)))}</b> " " <span>{figure(it)}</span></div>
            </li>
        }
    };
    let other = |it: &Standing| {
        view! { <li><b>{place_of(it, screen)}</b> " " <span>{it.article.title.clone()}</span> " " <small>{figure_of(it)}</small></li> }
    };
    view! {
        <ol class="podium">{best.iter().map(medallist).collect::<Vec<_>>()}</ol>
        <ol class="also-ran">{rest.iter().map(other).collect::<Vec<_>>()}</ol>
        {(more > 0).then(|| view! { <p class="remainder">{t.and_so_many_more(more)}</p> })}
    }
    .erased()
}
