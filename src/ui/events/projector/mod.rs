//! The projector. It is a plain page, read again at each change, so a guest downloads none of it and after any outage
//! one read puts it right. Its sound, its keys and its rolling names are in public/projector.js.

mod draw;
mod moment;
mod race;
mod rain;
mod words;

use leptos::prelude::*;

pub use self::moment::Moment;
use super::{moves::MoveForm, status_bar::ticking_status};
use crate::{
    domain::{
        boards::{
            look::Emblem,
            stage::{Phase, Status},
        },
        events::screen::Screen,
    },
    pages::{
        address::emblem_of,
        plain::{Remote, Show},
    },
    ui::{context::use_ui, erase::Erase, layout::qr_code_of},
};

const CONFETTI: usize = 60;

#[component]
pub fn ProjectorPage(show: Show) -> impl IntoView {
    let Show { screen, remote } = show;
    let moment = Moment::of(&screen);
    let board = &screen.board;
    let scene = match moment {
        Moment::Join => words::arrivals(&screen),
        Moment::Slide => words::slide(&screen),
        Moment::Act => words::act(&screen),
        Moment::Race | Moment::Reveal => race::race(&screen),
        Moment::Podium => race::podium(&screen),
        Moment::Poll => race::poll(&screen),
        Moment::Questions => words::questions(&screen),
        Moment::Spotlight => words::spotlight(&screen),
        Moment::Prize | Moment::Rolling | Moment::Winners => draw::scene(&screen),
        Moment::Countdown | Moment::Rain | Moment::Luckiest => rain::scene(&screen, moment),
        Moment::End => words::thanks(&screen),
    };
    let celebrates = match moment {
        Moment::Podium | Moment::Winners | Moment::End => true,
        // More have tied for first than a podium holds.
        Moment::Race => screen.standings.first().is_some_and(|first| race::has_won(first, &screen)),
        _ => false,
    };
    let confetti = || view! { <div class="confetti">{(0..CONFETTI).map(|_| view! { <i></i> }).collect_view()}</div> };
    view! {
        <main id="main" class="projector" data-scene=moment.as_str()>
            {emblem_of(board, Emblem::Backdrop).map(|backdrop| view! { <img id="backdrop" src=backdrop alt="" /> })}
            {header(&screen, moment)}
            <div id=scene_id(&screen, moment) class="stage">{scene} {celebrates.then(confetti)}</div>
            {invites(&screen, moment).then(|| invitation(&screen))}
            {controls(remote, moment)}
        </main>
    }
}

/// With another id it is a new element, which makes its entrance.
fn scene_id(screen: &Screen, moment: Moment) -> String {
    let step = screen.step.as_ref().or(screen.round.as_ref()).map_or(0, |step| step.id.0);
    let part = match moment {
        Moment::Act | Moment::Spotlight => screen.spotlight.as_ref().map(|article| article.id.0),
        Moment::Winners => screen.prize.as_ref().map(|draw| draw.number),
        _ => None,
    };
    format!("scene-{}-{step}-{}", moment.as_str(), part.unwrap_or(0))
}

fn header(screen: &Screen, moment: Moment) -> AnyView {
    let board = &screen.board;
    let name = &board.settings.name;
    let round = screen.round.as_ref().filter(|_| moment.is_of_a_round());
    let title = round.map_or(name, |round| &round.title).clone();
    let event = (title != *name).then(|| view! { <p class="event">{name.clone()}</p> });
    let has_status = matches!(moment, Moment::Race | Moment::Poll) || round.is_some_and(|it| it.next_timer().is_some());
    let round = round.or(screen.round.as_ref().filter(|round| round.next_timer().is_some() && moment == Moment::Join));
    let status = round.filter(|_| has_status || moment == Moment::Join).map(ticking_status);
    let length = length_of(&title);
    view! {
        <header>
            {emblem_of(board, Emblem::Logo).map(|logo| view! { <img src=logo alt="" /> })}
            <div>{event} <h1 data-length=length>{title}</h1></div>
            <p role="timer">{status}</p>
        </header>
    }
    .erased()
}

/// The stylesheet sets a longer text smaller.
fn length_of(text: &str) -> &'static str {
    match text.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum() {
        0..=26 => "short",
        27..=70 => "medium",
        71..=180 => "long",
        _ => "very-long",
    }
}

/// Whether somebody who joins now has anything to do.
fn invites(screen: &Screen, moment: Moment) -> bool {
    let has_use = match moment {
        Moment::Join | Moment::Slide | Moment::Countdown => true,
        Moment::Act | Moment::Race | Moment::Poll | Moment::Questions | Moment::Spotlight => {
            screen.round.as_ref().is_none_or(|round| round.voting != Phase::Closed && round.has_an_audience())
        }
        _ => false,
    };
    has_use && screen.board.stage.status == Status::Active
}

fn invitation(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    // People type it, so a line must not end in the middle of a word.
    let address = screen.link.split_once("://").unwrap_or_default().1.split_inclusive(['/', '?']);
    let address = address.map(|part| view! { <bdi>{part.to_owned()}</bdi> }).collect::<Vec<_>>();
    let turnout = match Moment::of(screen) {
        Moment::Join => None,
        Moment::Race | Moment::Poll if screen.voted > 0 => Some(t.joined_and_voted(screen.joined, screen.voted)),
        _ => Some(t.so_many_joined(screen.joined)),
    };
    let is_voting = matches!(Moment::of(screen), Moment::Race | Moment::Poll)
        && screen.round.as_ref().is_some_and(|it| it.voting == Phase::Open);
    view! {
        <div id="invitation" class="invitation">
            <img src=qr_code_of(&screen.link) alt=t.qr_code() />
            <b>{if is_voting { t.scan_to_vote() } else { t.scan_to_join() }}</b>
            <span>{address}</span>
            <p>{turnout.filter(|_| screen.board.settings.is_event())}</p>
        </div>
    }
    .erased()
}

/// They fade until the pointer or the focus comes to them.
fn controls(Remote { next, back }: Remote, moment: Moment) -> AnyView {
    let t = use_ui().t;
    // A stray click must not take the rain away. It ends by itself.
    let next = next.filter(|_| !moment.is_of_rain_to_come());
    view! {
        <div id="remote" class="remote small">
            {back.map(|it| view! { <MoveForm name="back" next=it label=t.go_back() /> })}
            {next.map(|it| view! { <MoveForm name="next" next=it /> })}
            <label class="button"><input id="sound" type="checkbox" /> {t.sound()}</label>
            <button id="full-screen" class="button">{t.full_screen()}</button>
        </div>
    }
    .erased()
}
