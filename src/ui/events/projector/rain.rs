//! A rain: its countdown, its fall, and who was luckiest.

use leptos::prelude::*;

use super::{Moment, length_of};
use crate::{
    domain::{events::screen::Screen, packets::Grab},
    ui::{
        context::use_ui,
        erase::Erase,
        packets::{DROPS, greeting},
    },
};

/// The stylesheet makes each fall smaller and slower than the one before it.
const DEPTHS: usize = 3;

pub(super) fn scene(screen: &Screen, moment: Moment) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let Some(rain) = &screen.rain else { return ().erased() };
    let greeting = greeting(rain, t);
    let length = length_of(&greeting);
    let from =
        view! { <p class="kicker">{t.so_much_from(rain.total.grouped().trim_end_matches(".00"), &rain.sender)}</p> };
    let taker = |grab: &Grab| view! { <li><bdi>{grab.name.clone()}</bdi> " " <b>{grab.amount.unwrap_or_default().grouped()}</b></li> };
    match moment {
        Moment::Countdown => view! {
            <div class="centred">
                {from}
                <h2 data-length=length>{greeting}</h2>
                <time class="figure countdown" data-until=rain.opens_at data-in-seconds="">{rain.opens_at - ui.tab.clock.now()}</time>
                <p class="note">{t.rain_is_coming()} " · " {t.take_out_your_phone()}</p>
            </div>
        }
        .erased(),
        Moment::Rain => view! {
            {(0..DEPTHS).map(|_| view! { <div class="drops">{(0..DROPS).map(|_| view! { <span></span> }).collect_view()}</div> }).collect_view()}
            <div class="centred">
                {from}
                <h2>{t.tap_an_envelope()}</h2>
                <p class="figure">{rain.taken} <small>" / " {rain.shares}</small></p>
                <p class="note">{t.have_been_caught()}</p>
            </div>
        }
        .erased(),
        _ => view! {
            <div class="centred">
                {from}
                <h2>{if rain.grabs.is_empty() { t.nobody_caught_one() } else { t.luckiest() }}</h2>
                <ol class="lucky">{rain.grabs.iter().map(taker).collect::<Vec<_>>()}</ol>
            </div>
        }
        .erased(),
    }
}
