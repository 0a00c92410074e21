//! The winners on the projector, as large as lets all of them fit.

use leptos::prelude::*;

use crate::{
    domain::{accounts::Person, events::screen::Screen},
    pages::address::picture_of_step,
    ui::{context::use_ui, erase::Erase},
};

/// All lengths are in the projector's ems, and follow projector.css. The room is that of a 4:3 screen.
const SIZES: [f32; 8] = [3.0, 2.2, 1.6, 1.2, 0.9, 0.65, 0.45, 0.3];
const WIDTH: f32 = 32.0;
const HEIGHT: f32 = 23.0;
const HEADING_SIZE: f32 = 3.0;
const HEADING_LINE: f32 = 3.9;
const PICTURE: f32 = 6.0;
/// What a name takes at size 1, apart from the width of its letters.
const PADDING: f32 = 1.6;
const LINE: f32 = 2.25;

/// What is on show of one prize.
#[derive(Clone, PartialEq)]
struct Shown {
    name: String,
    picture: Option<String>,
    note: String,
    winners: Vec<Person>,
}

#[component]
pub fn PrizeScene(screen: RwSignal<Screen>) -> impl IntoView {
    let t = use_ui().t;
    let shown = Memo::new(move |_| {
        let Screen { board, step, prize, winners, winners_to_come, .. } = &*screen.read();
        let replaced = prize
            .as_ref()
            .and_then(|draw| Some(t.takes_the_place(&draw.winners[0].name, &draw.replaces.as_ref()?.name)));
        let to_come = (*winners_to_come > 0).then(|| t.winners_to_come((*winners_to_come).into()));
        Shown {
            name: step
                .as_ref()
                .map(|step| &step.title)
                .or(prize.as_ref().map(|draw| &draw.name))
                .cloned()
                .unwrap_or_default(),
            picture: step.as_ref().and_then(|step| picture_of_step(step, &board.slug)),
            note: replaced.or(to_come).unwrap_or_default(),
            winners: winners.clone(),
        }
    });
    view! {
        <div class="spotlight" class:drawn=move || !shown.read().winners.is_empty()>
            <img src=move || shown.get().picture hidden=move || shown.read().picture.is_none() alt="" />
            <h2>{move || shown.get().name}</h2>
            <p>{move || shown.get().note}</p>
            <ul class="winners" data-size=move || largest_that_fits(&shown.read())>
                <For each=move || shown.get().winners key=|winner| winner.id let:winner>
                    <li><bdi>{winner.name}</bdi></li>
                </For>
            </ul>
        </div>
    }
    .erased()
}

/// A place in `SIZES`.
fn largest_that_fits(shown: &Shown) -> usize {
    let picture = if shown.picture.is_some() { PICTURE } else { 0.0 };
    let room = HEIGHT - picture - (width_of(&shown.name) * HEADING_SIZE / WIDTH).ceil() * HEADING_LINE;
    let fits = |size: &f32| lines(&shown.winners, WIDTH / size) * LINE * size <= room;
    SIZES.iter().position(fits).unwrap_or(SIZES.len() - 1)
}

fn lines(winners: &[Person], width: f32) -> f32 {
    let mut lines = 0.0;
    let mut left = 0.0;
    for needed in winners.iter().map(|winner| width_of(&winner.name) + PADDING) {
        if needed > left {
            lines += (needed / width).ceil();
            left = width;
        }
        left -= needed;
    }
    lines
}

/// In a wide bold font.
fn width_of(text: &str) -> f32 {
    text.chars().map(|letter| if letter.is_ascii() { 0.66 } else { 1.0 }).sum()
}
