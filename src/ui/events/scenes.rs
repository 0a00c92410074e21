//! What the middle of the projector shows.

use leptos::prelude::*;

use crate::{
    domain::{
        boards::stage::Phase,
        events::screen::{Screen, Standing},
        ids::ArticleId,
        packets::Grab,
    },
    pages::address::{picture_of, picture_of_step},
    ui::{articles::author_of, context::use_ui, erase::Erase, escaped},
};

const DROPS: usize = 16;
/// In bytes. More than this is set smaller.
const WORDY: usize = 200;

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
    /// Its votes, or where judges have a say its result.
    count: Option<String>,
    /// In thousandths of the leader's.
    bar: u64,
    has_won: bool,
}

impl Figures {
    fn of(id: ArticleId, screen: &Screen) -> Self {
        let own = screen.standings.iter().find(|it| it.article.id == id);
        let place = own.and_then(|it| it.place);
        let weight = own.map_or(0, weight_of);
        let has_votes = weight > 0;
        let is_closed = screen.round.as_ref().map_or(screen.board.stage.voting, |round| round.voting) == Phase::Closed;
        let is_tied = screen.standings.iter().filter(|it| it.place == place).count() > 1;
        let most = screen.standings.iter().map(weight_of).max().unwrap_or(0).max(1);
        Self {
            // Before the first vote every entry ties, which says nothing.
            place: place
                .filter(|_| has_votes || is_closed)
                .map(|place| format!("{}{place}", if is_tied { "=" } else { "" })),
            count: own.and_then(|it| it.result.clone().or(it.votes.map(|votes| votes.to_string()))),
            bar: weight * 1000 / most,
            has_won: place == Some(1) && has_votes && is_closed,
        }
    }
}

/// What the length of its bar goes by.
fn weight_of(standing: &Standing) -> u64 {
    let hundredths = standing.result.as_ref().and_then(|result| result.replace('.', "").parse().ok());
    hundredths.unwrap_or(standing.votes.unwrap_or(0).into())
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
            <span class="count">{move || figures.get().count}</span>
        </li>
    }
}

/// A slide, or the question that is being answered.
#[component]
pub fn Words(screen: RwSignal<Screen>) -> impl IntoView {
    let t = use_ui().t;
    let parts = Memo::new(move |_| {
        let Screen { board, step, slide_html, spotlight, .. } = &*screen.read();
        let Some(slide) = step else {
            let question = spotlight.clone().unwrap_or_default();
            let details = question.content.as_deref().map_or_default(|text| format!("<p>{}</p>", escaped(text)));
            let html = format!("{details}<small>{}</small>", escaped(author_of(&question, t)));
            return (question.title, html, None);
        };
        (slide.title.clone(), slide_html.clone().unwrap_or_default(), picture_of_step(slide, &board.slug))
    });
    view! {
        <div class="spotlight slide" class:wordy={move || parts.with(|(title, html, _)| title.len() + html.len() > WORDY)}>
            <img src=move || parts.get().2 hidden=move || parts.read().2.is_none() alt="" />
            <h2>{move || parts.get().0}</h2>
            <div class="prose" inner_html=move || parts.get().1></div>
        </div>
    }
    .erased()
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
