//! Grabbing a share, and the envelope that opens to show it.

use std::time::Duration;

use leptos::{
    ev::{KeyboardEvent, SubmitEvent},
    html::Dialog,
    prelude::*,
};

use super::envelope::{greeting, seconds_to_wait};
use crate::{
    api::{Reply, fields::Field, packets::grab_packet},
    domain::{
        boards::settings::Joining,
        ids::PacketId,
        packets::{Audience, Packet, Share},
        problem::Code,
    },
    pages::address::{Place, Route},
    ui::{
        browser::{dom, taps},
        context::Ui,
        erase::Erase,
    },
};

/// Until the share has been seen, more taps are still meant for the envelope. It follows opening.css.
const OPENING: Duration = Duration::from_millis(1200);
/// For when this page's clock is a little ahead of the server's.
const RETRY_AFTER: Duration = Duration::from_millis(300);

/// A page has one, for its envelopes and its rain.
#[derive(Clone, Copy)]
pub struct Opener {
    ui: Ui,
    dialog: NodeRef<Dialog>,
    /// `None` while the dialog is closed.
    packet: RwSignal<Option<Packet>>,
    /// It was tapped early, and is grabbed when it opens.
    is_waiting: RwSignal<bool>,
    /// `None` until the grab has been answered.
    outcome: RwSignal<Option<Reply<Share>>>,
}

impl Opener {
    pub fn provide(ui: Ui) -> Self {
        let opener = Self {
            ui,
            dialog: NodeRef::new(),
            packet: RwSignal::new(None),
            is_waiting: RwSignal::new(false),
            outcome: RwSignal::new(None),
        };
        Effect::new(move || {
            if opener.is_waiting.get() && opener.wait().is_none() {
                opener.is_waiting.set(false);
                untrack(|| opener.grab(None));
            }
        });
        provide_context(opener);
        opener
    }

    pub fn is_open_for(self, id: PacketId) -> bool {
        self.packet.read().as_ref().is_some_and(|shown| shown.id == id)
    }

    fn wait(self) -> Option<i64> {
        seconds_to_wait(self.packet.read().as_ref()?, self.ui.now())
    }

    pub fn open(self, packet: Packet) {
        if let Some(detour) = detour(self.ui, &packet) {
            return self.ui.tab.navigator.go(detour);
        }
        self.packet.set(Some(packet));
        self.outcome.set(None);
        self.is_waiting.set(true);
        // A modal dialog would keep the rain from being tapped, so only the page is made inert.
        if let Some(dialog) = self.dialog.get_untracked() {
            dialog.show();
            dom::all_in(&dialog, "a, button").iter().for_each(|control| taps::pause_for(control, OPENING));
        }
        make_page_inert(true);
    }

    fn grab(self, passphrase: Option<String>) {
        let ui = self.ui;
        let Some(id) = self.packet.get_untracked().map(|packet| packet.id) else { return };
        let is_guess = passphrase.is_some();
        self.outcome.set(None);
        let board = ui.board();
        let grab = move || grab_packet(board.clone(), Field::of(id), Field::from_text(passphrase.clone()));
        ui.write(grab, move |mut outcome| {
            if let Ok(share) = outcome {
                ui.last_share.set(Some((id, share.amount)));
            }
            if !untrack(|| self.is_open_for(id)) {
                return;
            }
            match &mut outcome {
                Err(refusal) if refusal.code.is_about_joining() => return ui.explain(refusal),
                Err(refusal) if refusal.code == Code::NotOpenYet => {
                    let wait_again = move || {
                        self.is_waiting.try_set(true);
                    };
                    return set_timeout(wait_again, RETRY_AFTER);
                }
                Err(refusal) if refusal.code == Code::WrongPassphrase && !is_guess => {
                    refusal.message = ui.t.passphrase().into();
                }
                _ => {}
            }
            self.outcome.set(Some(outcome));
        });
    }

    fn close(self) {
        make_page_inert(false);
        self.is_waiting.set(false);
        self.packet.set(None);
        if let Some(dialog) = self.dialog.get_untracked() {
            dialog.close();
        }
        taps::pause_what_is_under_the_finger();
    }
}

fn make_page_inert(is_inert: bool) {
    dom::by_id("surround").inspect(|page| dom::mark(page, "inert", is_inert));
}

/// Where a visitor must go before they can grab. The packet's page explains any condition, so that
/// nobody signs up for a packet that they cannot have.
fn detour(ui: Ui, packet: &Packet) -> Option<String> {
    let page = ui.href(Place::Packet(packet.id));
    let has_conditions = packet.members_only || packet.audience != Audience::Anyone;
    match ui.viewer {
        Some(_) => None,
        None if has_conditions => Some(page),
        None if ui.page().board.settings.joining != Joining::Account => Some(ui.page().way_in(&page)),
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
    let countdown = move || {
        opener.wait().map(|wait| view! { <p class="countdown" role="timer">{t.opens_in(&t.counting_down(wait))}</p> })
    };
    let on_key = move |key: KeyboardEvent| {
        if key.key() == "Escape" {
            opener.close();
        }
    };
    view! {
        <dialog
            class="opening"
            class:opened=move || opener.outcome.with(Option::is_some)
            tabindex="-1"
            node_ref=opener.dialog
            aria-label=t.red_packet()
            on:keydown=on_key
        >
            <button class="dismiss" aria-label=t.close() on:click=move |_| opener.close()>"×"</button>
            <div class="flap">{move || opener.packet.get().map(heading)}</div>
            <span class="coin" aria-hidden="true">"開"</span>
            {countdown}
            <div class="inside">
                <div role="status">{move || opener.outcome.get().map(|outcome| result(opener, outcome))}</div>
                <a href=details>{t.see_who_got_what()}</a>
            </div>
        </dialog>
    }
    .erased()
}

fn result(opener: Opener, outcome: Reply<Share>) -> AnyView {
    let ui = opener.ui;
    let typed = StoredValue::new(String::new());
    let guess = move |submit: SubmitEvent| {
        submit.prevent_default();
        opener.grab(Some(typed.get_value()));
    };
    match outcome {
        Ok(share) => view! {
            <p class="amount">{share.amount.grouped()}</p>
            <p>{if share.repeat { ui.t.already_in_your_wallet() } else { ui.t.added_to_your_wallet() }}</p>
        }
        .erased(),
        Err(refusal) if refusal.code == Code::WrongPassphrase => view! {
            <form class="guess" on:submit=guess>
                <label>{refusal.message} <input required on:input=move |input| typed.set_value(event_target_value(&input)) /></label>
                <button class="button">{ui.t.open_it()}</button>
            </form>
        }
        .erased(),
        Err(refusal) if refusal.code == Code::Unavailable => view! {
            <p class="missed">{ui.words_for(&refusal)}</p>
            <button class="button" on:click=move |_| opener.grab(None)>{ui.t.open_it()}</button>
        }
        .erased(),
        Err(refusal) => view! { <p class="missed">{ui.words_for(&refusal)}</p> }.erased(),
    }
}
