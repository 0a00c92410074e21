//! Grabbing a share, and the envelope that opens to show it.

use leptos::{html::Dialog, prelude::*};

use super::envelope::{LivePacket, greeting};
use crate::{
    api::{Field, Reply, packets},
    domain::{
        packet::{Audience, Packet, Share},
        route::{Place, Route},
    },
    ui::context::{Ui, use_ui},
};

#[derive(Clone, Copy)]
pub struct Opener {
    ui: Ui,
    dialog: NodeRef<Dialog>,
    packet: RwSignal<Option<Packet>>,
    /// `None` while the grab is on its way.
    outcome: RwSignal<Option<Reply<Share>>>,
}

impl Opener {
    pub fn new() -> Self {
        Self { ui: use_ui(), dialog: NodeRef::new(), packet: RwSignal::new(None), outcome: RwSignal::new(None) }
    }

    pub fn open(self, packet: LivePacket) {
        let (ui, id) = (self.ui, packet.0.with_untracked(|it| it.id));
        if let Some(detour) = packet.0.with_untracked(|it| detour(ui, it)) {
            return ui.tab.navigator.go(detour);
        }
        self.packet.set(Some(packet.0.get_untracked()));
        self.outcome.set(None);
        ui.call(ui.tab.navigator.after(packets::grab(ui.board(), Field::of(id), Field::default())), move |outcome| {
            if let Ok(Share { amount, .. }) = outcome {
                packet.0.update(|packet| packet.mine = Some(amount));
                ui.read_balance();
            }
            if self.packet.with_untracked(|shown| shown.as_ref().is_some_and(|shown| shown.id == id)) {
                self.outcome.set(Some(outcome));
            }
        });
        let _ = self.dialog.get_untracked().map(|dialog| dialog.show_modal());
    }

    fn close(self) {
        if let Some(dialog) = self.dialog.get_untracked() {
            dialog.close();
        }
    }
}

/// Where a visitor must go before they can grab. The packet's page explains any condition, so that
/// nobody signs up for a packet that they cannot have.
fn detour(ui: Ui, packet: &Packet) -> Option<String> {
    let page = ui.href(Place::Packet(packet.id));
    let has_conditions = packet.members_only || packet.audience != Audience::Anyone;
    match ui.viewer {
        Some(_) => (packet.audience == Audience::Passphrase).then_some(page),
        None if has_conditions => Some(page),
        None => Some(Route::SignUp.returning_to(&page)),
    }
}

#[component]
pub fn Opening(opener: Opener) -> impl IntoView {
    let t = opener.ui.t;
    let heading = move |packet: Packet| {
        view! {
            <p class="sender">{t.packet_from(&packet.sender)}</p>
            <p class="greeting">{greeting(&packet, t)}</p>
        }
    };
    let details = move || opener.packet.get().map(|packet| opener.ui.href(Place::Packet(packet.id)));
    view! {
        <dialog class="opening" class:opened=move || opener.outcome.with(Option::is_some) node_ref=opener.dialog aria-label=t.red_packet()>
            <button class="dismiss" aria-label=t.close() on:click=move |_| opener.close()>"×"</button>
            <div class="flap">{move || opener.packet.get().map(heading)}</div>
            <span class="coin" aria-hidden="true">"開"</span>
            <div class="inside">
                <div role="status">{move || opener.outcome.get().map(|outcome| result(opener.ui, outcome))}</div>
                <a href=details>{t.see_who_got_what()}</a>
            </div>
        </dialog>
    }
    .into_any()
}

fn result(ui: Ui, outcome: Reply<Share>) -> AnyView {
    match outcome {
        Ok(share) => view! {
            <p class="amount">{share.amount.grouped()}</p>
            <p>{if share.repeat { ui.t.already_in_your_wallet() } else { ui.t.added_to_your_wallet() }}</p>
        }
        .into_any(),
        Err(refusal) => view! { <p class="missed">{ui.words_for(&refusal)}</p> }.into_any(),
    }
}
