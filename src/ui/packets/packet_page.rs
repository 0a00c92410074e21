use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    envelope::{GrabButton, LivePacket, greeting},
    opening::{Opener, Opening},
    takers::{TakerList, Takers},
};
use crate::{
    api::packets::GrabPacket,
    domain::packet::{Packet, PacketState},
    i18n::Language,
    ui::{context::use_ui, forms::ButtonForm},
};

#[component]
pub fn PacketPage(packet: Packet) -> impl IntoView {
    let ui = use_ui();
    let (t, opener) = (ui.t, Opener::new());
    let (heading, greeting) = (t.packet_from(&packet.sender), greeting(&packet, t));
    let label = t.open_packet_from(&packet.sender);
    let takers = Takers::follow(ui, packet);
    let packet: LivePacket = takers.packet();
    let mine = packet.reader(move |it| {
        it.mine.map(|mine| view! { <p class="amount">{mine.grouped()}</p> <p class="hint">{t.your_share()}</p> })
    });
    let progress = packet.reader(move |it| t.taken_of(it.taken, it.shares, &it.total.grouped()));
    let fate = packet.reader(move |it| fate(it, ui.now(), t));
    view! {
        <article class="packet">
            <header>
                <h1>{heading}</h1>
                <p class="greeting">{greeting}</p>
            </header>
            <ButtonForm action=GrabPacket::PATH then=ui.page().url.clone()>
                <GrabButton packet opener class="coin" label />
            </ButtonForm>
            <div class="mine">{mine}</div>
            <p class="progress"><span>{progress}</span> <span>{fate}</span></p>
            <TakerList takers />
        </article>
        <Opening opener />
    }
}

fn fate(packet: &Packet, now: i64, t: Language) -> String {
    match (packet.state, packet.refunded) {
        (PacketState::Open, _) => t.closes_in(&t.span(packet.expires_at - now)),
        (PacketState::Empty, _) => t.all_taken().into(),
        (PacketState::Closed, Some(refunded)) => t.went_back(&refunded.grouped()),
        (PacketState::Closed, None) => t.packet_closed().into(),
    }
}
