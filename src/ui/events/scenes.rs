//! What the middle of the projector shows.

use leptos::prelude::*;

use crate::{
    domain::{
        packet::Grab,
        stage::{Phase, Screen, Standing},
    },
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
            <For each=move || screen.get().standings key=|it| (it.article.id, it.article.picture.clone()) let:standing>
                <Runner screen standing />
            </For>
        </ol>
        <p class="nobody" hidden=move || places() != 0>{t.no_articles()}</p>
    }
    .erased()
}

#[component]
fn Runner(screen: RwSignal<Screen>, standing: Standing) -> impl IntoView {
    let ui = use_ui();
    let (id, picture) = (standing.article.id, standing.article.picture_url(&ui.page().board.slug));
    let figures = Memo::new(move |_| {
        let screen = screen.read();
        let own = screen.standings.iter().find(|it| it.article.id == id);
        let (place, votes) = own.map_or((None, None), |it| (it.place, it.votes));
        let is_tied = place.is_some() && screen.standings.iter().filter(|it| it.place == place).count() > 1;
        let most = screen.standings.iter().filter_map(|it| it.votes).max().unwrap_or(0).max(1);
        // Before the first vote every entry ties, which says nothing.
        let is_placed = votes > Some(0) || screen.board.stage.voting == Phase::Closed;
        let label = place.filter(|_| is_placed).map(|place| format!("{}{place}", if is_tied { "=" } else { "" }));
        let has_won = place == Some(1) && votes > Some(0) && screen.board.stage.voting == Phase::Closed;
        (label, votes, votes.unwrap_or(0) as u64 * 1000 / u64::from(most), has_won)
    });
    view! {
        <li class="row" class:winner=move || figures.read().3 id=format!("runner-{id}")>
            <progress max="1000" value=move || figures.read().2 aria-hidden="true"></progress>
            <span class="place">{move || figures.get().0}</span>
            {picture.map(|picture| view! { <img src=picture alt="" /> })}
            <span class="title">{standing.article.title} " " <small>{standing.article.byline}</small></span>
            <span class="count">{move || figures.read().1}</span>
        </li>
    }
}

#[component]
pub fn RainScene(screen: RwSignal<Screen>) -> impl IntoView {
    let ui = use_ui();
    let (t, rain) = (ui.t, Memo::new(move |_| screen.read().rain.clone()));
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
