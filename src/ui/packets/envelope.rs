use leptos::{prelude::*, server_fn::ServerFn};

use super::opening::Opener;
use crate::{
    api::packets::GrabPacket,
    domain::{
        packet::{Packet, PacketState},
        route::Place,
    },
    i18n::Language,
    ui::{context::use_ui, forms::ButtonForm},
};

/// A packet that follows frames and fresh reads, in whatever order they arrive.
#[derive(Clone)]
pub struct LivePacket(pub ArcRwSignal<Packet>);

impl LivePacket {
    pub fn new(packet: Packet) -> Self {
        Self(ArcRwSignal::new(packet))
    }

    /// A frame's copy does not know the viewer's share, so a share once known is kept.
    pub fn refresh(&self, fresh: &Packet) {
        self.0.maybe_update(|packet| {
            if packet.id != fresh.id {
                return false;
            }
            let mine = packet.mine.or(fresh.mine);
            if fresh.as_of >= packet.as_of {
                *packet = Packet { grabs: Vec::new(), ..fresh.clone() };
            }
            packet.mine = mine;
            true
        });
    }

    /// A function for a view, which is run again when the packet changes.
    pub fn reader<T, Read>(&self, read: Read) -> impl Fn() -> T + Send + Sync + use<T, Read>
    where
        Read: Fn(&Packet) -> T + Send + Sync,
    {
        let packet = self.0.clone();
        move || packet.with(&read)
    }
}

pub fn can_grab(packet: &Packet) -> bool {
    packet.state == PacketState::Open && packet.mine.is_none()
}

pub fn greeting(packet: &Packet, t: Language) -> String {
    packet.greeting.clone().unwrap_or_else(|| t.default_greeting().into())
}

fn status(packet: &Packet, t: Language) -> String {
    match (packet.mine, packet.state) {
        (Some(mine), _) => t.you_got(&mine.grouped()),
        (None, PacketState::Open) => t.shares_left(packet.shares - packet.taken, packet.shares),
        (None, PacketState::Empty) => t.all_taken().into(),
        (None, PacketState::Closed) => t.packet_closed().into(),
    }
}

/// A tap grabs a share, or leads to the packet's page if there is none to be had.
#[component]
pub fn Envelope(packet: LivePacket, opener: Opener) -> impl IntoView {
    let ui = use_ui();
    let (id, sender, greeting) = packet.0.with_untracked(|it| (it.id, it.sender.clone(), greeting(it, ui.t)));
    let page = ui.href(Place::Packet(id));
    let is_sealed = Memo::new({
        let is_sealed = packet.reader(can_grab);
        move |_| is_sealed()
    });
    let status = packet.reader(move |it| status(it, ui.t));
    let details = page.clone();
    view! {
        <li class="envelope" class:opened=move || !is_sealed.get()>
            <span class="coin" aria-hidden="true">"開"</span>
            <span class="greeting">{greeting}</span>
            <bdi class="sender">{sender.clone()}</bdi>
            <span class="status">{status}</span>
            <ButtonForm action=GrabPacket::PATH then=page>
                <GrabButton packet opener class="cover" label=ui.t.open_packet_from(&sender) />
            </ButtonForm>
            <a class="cover" href=details hidden=is_sealed>
                <span class="unseen">{ui.t.see_who_got_what()}</span>
            </a>
        </li>
    }
    .into_any()
}

/// Goes inside a `ButtonForm` for `GrabPacket`.
#[component]
pub fn GrabButton(packet: LivePacket, opener: Opener, class: &'static str, label: String) -> impl IntoView {
    view! {
        <button
            class=class
            name="packet"
            value=packet.0.with_untracked(|it| it.id.0)
            aria-label=label
            hidden=packet.reader(|it| !can_grab(it))
            on:click=move |_| opener.open(packet.clone())
        ></button>
    }
}
