//! What the middle of the projector shows.

use leptos::prelude::*;

use crate::{
    domain::{
        boards::stage::Phase,
        events::{Screen, Standing},
        ids::ArticleId,
        packets::Grab,
    },
    pages::address::picture_of,
    ui::{context::use_ui, erase::Erase},
};

const DROPS: usize = 16;

#[component]
pub fn Race(screen: RwSignal<Screen>) -> impl IntoView {
    let t = use_ui().t;
    let places = move || screen.with(|it| it.unrevealed as usize + it.standings.len());
    let has_over = move |count| move || places() > count;
    let mystery = |_| view! { <li class="mystery">"?"</li> };
    view! {
        <ol class="race" class:roomy={move || places() <= 5} class:crowded=has_over(8) class:packed=has_over(15)>
            {move || (0..screen.read().unrevealed).map(mystery).collect_view()}
            <For each=move || screen.get().standings key=|it| (it.article.id, it.article.revised, it.article.picture.clone()) let:standing>
                <Runner screen standing />
            </For>
        </ol>
        <p class="nobody" hidden=move || places() != 0>{t.no_articles()}</p>
    }
    .erased()
}

/// What changes in an entry's row of the race.
#[derive(Clone, PartialEq)]
struct Figures {
    place: Option<String>,
    votes: Option<u32>,
    /// In thousandths of the leader's.
    bar: u64,
    has_won: bool,
}

impl Figures {
    fn of(id: ArticleId, screen: &Screen) -> Self {
        let own = screen.standings.iter().find(|it| it.article.id == id);
        let place = own.and_then(|it| it.place);
        let votes = own.and_then(|it| it.votes);
        let has_votes = votes.is_some_and(|votes| votes > 0);
        let is_closed = screen.board.stage.voting == Phase::Closed;
        let is_tied = screen.standings.iter().filter(|it| it.place == place).count() > 1;
        let most = screen.standings.iter().filter_map(|it| it.votes).max().unwrap_or(0).max(1);
        Self {
            // Before the first vote every entry ties, which says nothing.
            place: place
                .filter(|_| has_votes || is_closed)
                .map(|place| format!("{}{place}", if is_tied { "=" } else { "" })),
            votes,
            bar: u64::from(votes.unwrap_or(0)) * 1000 / u64::from(most),
            has_won: place == Some(1) && has_votes && is_closed,
        }
    }
}

#[component]
fn Runner(screen: RwSignal<Screen>, standing: Standing) -> impl IntoView {
    let ui = use_ui();
    let id = standing.article.id;
    let picture = picture_of(&standing.article, &ui.page().board.slug);
    let figures = Memo::new(move |_| Figures::of(id, &screen.read()));
    view! {
        <li class="row" class:winner=move || figures.read().has_won id=format!("runner-{id}")>
            <progress max="1000" value=move || figures.read().bar aria-hidden="true"></progress>
            <span class="place">{move || figures.get().place}</span>
            {picture.map(|picture| view! { <img src=picture alt="" /> })}
            <span class="title">{standing.article.title} " " <small>{standing.article.byline}</small></span>
            <span class="count">{move || figures.read().votes}</span>
        </li>
    }
}

#[component]
pub fn RainScene(screen: RwSignal<Screen>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let rain = Memo::new(move |_| screen.read().rain.clone());
    let headline = move || {
        rain.get().map(|rain| match rain.opens_at - ui.now() {
            _ if rain.has_ended() => (t.luckiest().to_owned(), String::new()),
            wait @ 1.. => (t.rain_is_coming().to_owned(), t.counting_down(wait)),
            _ => (t.tap_an_envelope().to_owned(), format!("{} / {}", rain.taken, rain.shares)),
        })
    };
    let is_falling =
        Memo::new(move |_| rain.read().as_ref().is_some_and(|rain| !rain.has_ended() && rain.opens_at <= ui.now()));
    let taker =
        |grab: Grab| view! { <li><bdi>{grab.name}</bdi> <b>{grab.amount.unwrap_or_default().grouped()}</b></li> };
    view! {
        <div class="drops">{move || is_falling.get().then(|| (0..DROPS).map(|_| view! { <span></span> }).collect_view())}</div>
        <div class="spotlight">
            {move || headline().map(|(words, figure)| view! { <h2>{words}</h2> <p class="figure">{figure}</p> })}
            <ol class="lucky">{move || rain.get().map(|rain| rain.grabs.into_iter().map(taker).collect_view())}</ol>
        </div>
    }
    .erased()
}
