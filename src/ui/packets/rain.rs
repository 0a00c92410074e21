//! A timed packet that falls down the screen, on whichever page of the board is open.

use leptos::prelude::*;

use super::opening::Opener;
use crate::{
    api::{fields::Field, packets::read_packet},
    domain::{
        boards::Role,
        ids::PacketId,
        packets::{Packet, TakerCount},
    },
    ui::{
        context::{Ui, use_ui},
        erase::Erase,
    },
};

/// Afterwards, what is left of it is an envelope like any other.
const FALLS_FOR: i64 = 20;
const WARNING: i64 = 10;
/// The stylesheet gives each its own place and pace.
pub const DROPS: usize = 16;

#[component]
pub fn Rain() -> impl IntoView {
    let ui = use_ui();
    let opener: Opener = expect_context();
    // Not until the page has hydrated: without a script, a drop could not be tapped.
    let is_ready = RwSignal::new(false);
    Effect::new(move || is_ready.set(true));
    let due = Memo::new(move |_| {
        let may_take_part = ui.viewer.is_some()
            && ui.is(|board| board.role.is_member() || (board.role == Role::Stranger && board.is_open_to_accounts()));
        let is_due = |rain: &&Packet| {
            (-WARNING..FALLS_FOR).contains(&(ui.now() - rain.opens_at))
                && may_take_part
                && is_ready.get()
                && !opener.is_open_for(rain.id)
                && !ui.tab.past_rains.read().contains(&(ui.page().board.id, rain.id))
        };
        ui.state
            .read()
            .rains
            .iter()
            .filter(is_due)
            .max_by_key(|rain| (rain.opens_at <= ui.now(), rain.id))
            .map(|rain| rain.id)
    });
    Effect::new(move || {
        if let Some((id, _)) = ui.last_share.get() {
            stop(ui, id);
        }
    });
    let shower = move || {
        let id = due.get()?;
        let packet = ui.state.read_untracked().rains.iter().find(|rain| rain.id == id).cloned()?;
        Some(view! { <Shower packet opener /> })
    };
    shower.erased()
}

fn stop(ui: Ui, rain: PacketId) {
    ui.tab.past_rains.update(|past| past.push((ui.page().board.id, rain)));
}

#[component]
fn Shower(packet: Packet, opener: Opener) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let id = packet.id;
    let opens_at = packet.opens_at;
    let sender = packet.sender.clone();
    let packet = StoredValue::new(packet);
    let end = move || stop(ui, id);
    // What all viewers are told of a rain cannot say who has had a share, or who is left out.
    let is_for_them = RwSignal::new(false);
    Effect::new(move || {
        let fewest_takers = Field::maybe(Some(TakerCount::of(1)));
        ui.call(read_packet(ui.board(), Field::of(id), Field::default(), fewest_takers), move |reply| {
            if reply.is_ok_and(|packet| packet.mine.is_some() || packet.barred.is_some()) {
                end();
            } else {
                is_for_them.try_set(true);
            }
        });
    });
    let catch = move |_| opener.open(packet.get_value());
    let is_falling = Memo::new(move |_| ui.now() >= opens_at);
    // One drop stands for all of them to a keyboard or a screen reader.
    let drop = move |index: usize| {
        let (tab_stop, is_extra) = if index == 0 { (None, None) } else { (Some(-1), Some("true")) };
        view! { <button aria-label=t.catch_a_packet() tabindex=tab_stop aria-hidden=is_extra on:click=catch></button> }
    };
    view! {
        <aside class="rain" class:falling=is_falling aria-label=t.rain() hidden=move || !is_for_them.get()>
            <p class="forecast">
                <span role="status">{move || if is_falling.get() { t.tap_an_envelope().into() } else { t.rain_from(&sender) }}</span>
                <b hidden=is_falling>{move || opens_at - ui.now()}</b>
                <button aria-label=t.close() on:click=move |_| end()>"×"</button>
            </p>
            <div class="drops">{move || is_falling.get().then(|| (0..DROPS).map(drop).collect_view())}</div>
        </aside>
    }
    .erased()
}
