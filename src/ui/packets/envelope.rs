use leptos::{prelude::*, server_fn::ServerFn};

use super::opening::Opener;
use crate::{
    api::packets::GrabPacket,
    domain::{
        ids::PacketId,
        packets::{Audience, Packet, PacketState},
    },
    i18n::Language,
    pages::address::Place,
    ui::{
        context::{Ui, use_ui},
        erase::Erase,
        forms::ButtonForm,
    },
};

/// A packet that follows frames and fresh reads, in whatever order they arrive.
#[derive(Clone)]
pub struct LivePacket(pub ArcRwSignal<Packet>);

impl LivePacket {
    pub fn new(packet: Packet) -> Self {
        Self(ArcRwSignal::new(packet))
    }

    pub fn id(&self) -> PacketId {
        self.0.read_untracked().id
    }

    /// A frame's copy knows nothing of the viewer, so what is once known of them is kept.
    pub fn refresh(&self, fresh: &Packet) {
        self.0.maybe_update(|packet| {
            if packet.id != fresh.id {
                return false;
            }
            let mine = packet.mine.or(fresh.mine);
            let barred = packet.barred.or(fresh.barred);
            if fresh.as_of >= packet.as_of {
                *packet = Packet { grabs: Vec::new(), ..fresh.clone() };
            }
            packet.mine = mine;
            packet.barred = barred;
            true
        });
    }

    /// Takes in the viewer's share, wherever on the page they grab it.
    pub fn expect_share(&self, ui: Ui) {
        let packet = self.0.clone();
        Effect::new(move || {
            if let Some((_, amount)) = ui.last_share.get().filter(|(id, _)| packet.with_untracked(|it| it.id == *id)) {
                packet.update(|it| it.mine = Some(amount));
            }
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

pub fn is_sealed(packet: &Packet) -> bool {
    !packet.has_ended() && packet.mine.is_none()
}

/// Whether a tap is all that it takes to try for a share.
fn opens_on_a_tap(packet: &Packet) -> bool {
    is_sealed(packet) && packet.audience != Audience::Passphrase && packet.barred.is_none()
}

/// No frame comes when a packet opens, so the server's clock decides.
pub fn seconds_to_wait(packet: &Packet, now: i64) -> Option<i64> {
    Some(packet.opens_at - now).filter(|wait| packet.state == PacketState::Waiting && *wait > 0)
}

pub fn greeting(packet: &Packet, t: Language) -> String {
    let otherwise = if packet.removed { t.removed_by_a_moderator() } else { t.default_greeting() };
    packet.greeting.clone().unwrap_or_else(|| otherwise.into())
}

fn status(packet: &Packet, now: i64, t: Language) -> String {
    let state = match (packet.mine, packet.state, seconds_to_wait(packet, now)) {
        (Some(mine), ..) => return t.you_got(&mine.grouped()),
        (_, PacketState::Empty, _) => return t.all_taken().into(),
        (_, PacketState::Closed, _) => return t.packet_closed().into(),
        (.., Some(wait)) => t.opens_in(&t.counting_down(wait)),
        (.., None) => t.shares_left(packet.shares - packet.taken, packet.shares),
    };
    match packet.audience {
        Audience::Anyone => state,
        Audience::Named => format!("{state} · {}", t.named()),
        Audience::Passphrase => format!("{state} · {}", t.by_passphrase()),
    }
}

/// A tap grabs a share, or leads to the packet's page if that takes more or there is none to be had.
#[component]
pub fn Envelope(packet: LivePacket) -> impl IntoView {
    let ui = use_ui();
    let (id, sender) = packet.0.with_untracked(|it| (it.id, it.sender.clone()));
    let greeting = packet.reader(move |it| greeting(it, ui.t));
    let page = ui.href(Place::Packet(id));
    packet.expect_share(ui);
    let is_opened = packet.reader(|it| !is_sealed(it));
    let needs_no_page = packet.reader(opens_on_a_tap);
    let status = packet.reader(move |it| status(it, ui.now(), ui.t));
    let details = page.clone();
    let label = ui.t.open_packet_from(&sender);
    let name = ui.t.packet_from(&sender);
    view! {
        <li id=format!("packet-{id}") class="envelope" class:opened=is_opened>
            <span class="coin" aria-hidden="true">"開"</span>
            <span class="greeting">{greeting}</span>
            <bdi class="sender">{sender}</bdi>
            <span class="status">{status}</span>
            <ButtonForm action=GrabPacket::PATH then=page>
                <GrabButton packet class="cover" label />
            </ButtonForm>
            <a class="cover" href=details hidden=needs_no_page>
                <span class="unseen">{name}</span>
            </a>
        </li>
    }
    .erased()
}

/// Goes inside a `ButtonForm` for `GrabPacket`.
#[component]
pub fn GrabButton(packet: LivePacket, class: &'static str, label: String) -> impl IntoView {
    let opener: Opener = expect_context();
    view! {
        <button
            class=class
            name=GrabPacket::PACKET.name
            value=packet.0.with_untracked(|it| it.id.0)
            aria-label=label
            hidden=packet.reader(|it| !opens_on_a_tap(it))
            on:click=move |_| opener.open(packet.0.get_untracked())
        ></button>
    }
}
