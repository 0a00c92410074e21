use leptos::{html::Ul, prelude::*};

use super::envelope::{Envelope, LivePacket};
use crate::{
    api::{
        Reply,
        fields::Field,
        packets::{list_open_packets, list_packets},
    },
    domain::packets::{Packet, Packets},
    pages::address::{Place, Route},
    ui::{
        browser::{live::News, steady::is_reader_away},
        context::{Ui, use_ui},
        layout::Older,
    },
};

/// The envelopes of the page. A new one goes first, and so waits until it would move none from under a finger.
#[derive(Clone, Copy)]
struct Envelopes {
    /// Newest first.
    known: RwSignal<Vec<LivePacket>>,
    /// How many of those are still held back.
    held: RwSignal<usize>,
    is_newest_page: bool,
}

/// It lists all packets, or the open ones.
fn place_of(ui: Ui) -> Place {
    if let Some(Route::Board(_, place)) = ui.page().route() { place } else { Place::Packets }
}

impl Envelopes {
    fn follow(ui: Ui, packets: Vec<Packet>) -> Self {
        let after = move || Field::in_query(ui.page().url.split_once('?').unwrap_or_default().1, "after");
        let envelopes = Self {
            known: RwSignal::new(packets.into_iter().map(LivePacket::new).collect()),
            held: RwSignal::new(0),
            is_newest_page: after().text().is_empty(),
        };
        let take_in = move |reply: Reply<Packets>| {
            if let Ok(fresh) = reply {
                envelopes.take_in(&fresh.packets);
            }
        };
        ui.follow(move |news| match news {
            News::Frame(frame) => envelopes.take_in(&frame.packets),
            News::Personal(..) => {}
            News::Gap if place_of(ui) == Place::OpenPackets => ui.read(list_open_packets(ui.board(), after()), take_in),
            News::Gap => ui.read(list_packets(ui.board(), after()), take_in),
        });
        envelopes
    }

    fn take_in(self, packets: &[Packet]) {
        let newest_shown = self.known.read_untracked().get(self.held.get_untracked()).map(LivePacket::id);
        for fresh in packets {
            let place = self.known.read_untracked().binary_search_by(|known| fresh.id.cmp(&known.id()));
            match place {
                Ok(place) => self.known.read_untracked()[place].refresh(fresh),
                Err(place) if self.is_newest_page && Some(fresh.id) > newest_shown => {
                    self.known.write().insert(place, LivePacket::new(fresh.clone()));
                    self.held.update(|held| *held += 1);
                }
                Err(_) => {}
            }
        }
    }

    fn shown(self) -> Vec<LivePacket> {
        self.known.read()[self.held.get()..].to_vec()
    }
}

#[component]
pub fn PacketsPage(packets: Packets) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let envelopes = Envelopes::follow(ui, packets.packets);
    let list = NodeRef::<Ul>::new();
    Effect::new(move || {
        // The pointer may have left the list.
        ui.now();
        if envelopes.held.get() > 0
            && list.get().is_some_and(|list| envelopes.shown().is_empty() || is_reader_away(&list))
        {
            envelopes.held.set(0);
        }
    });
    view! {
        <div class="toolbar">
            <h1>{t.red_packets()}</h1>
            <a class="button primary" href=ui.href(Place::Send) hidden=move || !ui.may_give()>{t.send_a_packet()}</a>
        </div>
        <div class="empty" hidden=move || !envelopes.known.read().is_empty()><h2>{t.no_packets()}</h2><p>{t.no_packets_hint()}</p></div>
        <div class="offering">
            <div class="offer">
                <button hidden=move || envelopes.held.get() == 0 on:click=move |_| envelopes.held.set(0)>{t.show_new_packets()}</button>
            </div>
            <ul class="envelopes" node_ref=list>
                <For each=move || envelopes.shown() key=LivePacket::id let:packet>
                    <Envelope packet />
                </For>
            </ul>
        </div>
        <Older place=place_of(ui) after=packets.next />
    }
}
