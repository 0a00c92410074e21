use leptos::prelude::*;

use super::envelope::{Envelope, LivePacket};
use crate::{
    api::{fields::Field, packets::list_open_packets},
    domain::{
        live::Frame,
        packets::{ON_DISPLAY, Packet, Packets},
    },
    pages::address::Place,
    ui::{browser::live::News, context::use_ui, erase::Erase},
};

/// The open packets, beside the ranking. A new one moves no row: on a community the shelf's size is fixed, and on an
/// event, where it is there only if it has something, it lies below the list.
#[component]
pub fn Shelf(packets: Packets) -> impl IntoView {
    let ui = use_ui();
    let has_more = RwSignal::new(packets.next.is_some());
    let shelf = RwSignal::new(packets.packets.into_iter().map(LivePacket::new).collect::<Vec<_>>());
    let read_again = move |keeps_ended: bool| {
        ui.read(list_open_packets(ui.board(), Field::default()), move |reply| {
            let Ok(open) = reply else { return };
            let is_still_open = |known: &LivePacket| open.packets.iter().any(|packet| packet.id == known.id());
            shelf.update(|shelf| shelf.retain(|known| is_still_open(known) || (keeps_ended && has_ended(known))));
            take_in(shelf, &open.packets);
            has_more.set(open.next.is_some());
        });
    };
    let apply = move |frame: &Frame| {
        if take_in(shelf, &frame.packets) {
            has_more.set(true);
        }
        // Older packets that are still open may have been crowded out.
        if frame.packets.iter().any(Packet::has_ended) && shelf.with_untracked(Vec::len) == ON_DISPLAY {
            read_again(true);
        }
    };
    ui.follow(move |news| match news {
        News::Frame(frame) => apply(frame),
        News::Personal(..) => {}
        News::Gap => read_again(false),
    });
    let may_send = move || ui.is_invited_to_give();
    let is_bare = move || ui.is(|board| board.settings.is_event()) && shelf.read().is_empty();
    let older = move || {
        format!("{}?after={}", ui.href(Place::OpenPackets), shelf.read().last().map(LivePacket::id).unwrap_or_default())
    };
    view! {
        <section class="shelf" aria-label=ui.t.red_packets() hidden=is_bare>
            <ul>
                <For each=move || shelf.get() key=LivePacket::id let:packet>
                    <Envelope packet />
                </For>
                <li class="send" hidden=move || !has_more.get()><a href=older>{ui.t.more_open_packets()}</a></li>
                <li class="send" hidden=move || !may_send() && !shelf.read().is_empty()>
                    <a href=move || may_send().then(|| ui.href(Place::Send))>{move || if may_send() { ui.t.send_a_packet() } else { ui.t.packets_appear_here() }}</a>
                </li>
            </ul>
        </section>
    }
    .erased()
}

fn has_ended(packet: &LivePacket) -> bool {
    packet.0.with_untracked(Packet::has_ended)
}

/// A packet that has ended stays, so that nothing slips from under a finger, until its place is needed. Says
/// whether one that is open has had to make way.
fn take_in(shelf: RwSignal<Vec<LivePacket>>, fresh: &[Packet]) -> bool {
    let mut has_overflowed = false;
    for packet in fresh {
        let known = shelf.with_untracked(|shelf| shelf.iter().find(|known| known.id() == packet.id).cloned());
        match known {
            Some(known) => known.refresh(packet),
            None if !packet.has_ended() => shelf.update(|shelf| {
                let place = shelf.partition_point(|known| known.id() > packet.id);
                shelf.insert(place, LivePacket::new(packet.clone()));
                if shelf.len() > ON_DISPLAY {
                    let removed = shelf.remove(shelf.iter().rposition(has_ended).unwrap_or(ON_DISPLAY));
                    has_overflowed |= !has_ended(&removed);
                }
            }),
            None => {}
        }
    }
    has_overflowed
}
