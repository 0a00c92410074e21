//! The part of a packet's page that is about the viewer: how to get a share, why not, or what they got.

use leptos::{prelude::*, server_fn::ServerFn};

use super::envelope::{GrabButton, LivePacket, is_sealed, seconds_to_wait};
use crate::{
    api::packets::GrabPacket,
    domain::{
        boards::settings::Joining,
        packets::{Audience, Packet},
        problem::Code,
    },
    pages::address::Route,
    ui::{
        context::{Ui, use_ui},
        erase::Erase,
        forms::{ButtonForm, Form, Hidden, Input},
    },
};

#[component]
pub fn OwnShare(packet: LivePacket) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let mine = packet.reader(|it| it.mine);
    let mine = Memo::new(move |_| mine());
    let share = move || {
        mine.get().map(|mine| view! { <p class="amount">{mine.grouped()}</p> <p class="hint">{t.your_share()}</p> })
    };
    let countdown =
        packet.reader(move |it| seconds_to_wait(it, ui.now()).map(|wait| t.opens_in(&t.counting_down(wait))));
    let condition = packet.reader(move |it| condition(it, ui));
    view! {
        <div class="seal" hidden=packet.reader(|it| !is_sealed(it))>
            {way_in(packet.clone())}
            <p class="countdown" role="timer">{countdown}</p>
            <p class="hint">{condition}</p>
        </div>
        <div class="mine">{share}</div>
    }
    .erased()
}

fn way_in(packet: LivePacket) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let url = ui.page().url.clone();
    let known = packet.0.get_untracked();
    if ui.viewer.is_none() && ui.page().board.settings.joining != Joining::Account {
        return view! { <p class="actions festive"><a class="button primary" href=ui.page().way_in(&url)>{t.join()}</a></p> }.erased();
    }
    if ui.viewer.is_none() {
        let is_for_newcomers =
            move || known.audience != Audience::Named && (!known.members_only || ui.now() < known.opens_at);
        return view! {
            <p class="actions festive">
                <a class="button primary" href=Route::SignUp.returning_to(&url) hidden=move || !is_for_newcomers()>{t.sign_up_to_open()}</a>
                <a class="button" href=Route::SignIn.returning_to(&url)>{t.sign_in()}</a>
            </p>
        }
        .erased();
    }
    if known.audience == Audience::Passphrase && known.barred.is_none() {
        return view! {
            <Form name="grab" action=GrabPacket::PATH submit=t.open_it() class="form festive">
                <Hidden field=GrabPacket::PACKET value=known.id.to_string() />
                <Input field=GrabPacket::PASSPHRASE required=true label=t.passphrase() />
            </Form>
        }
        .erased();
    }
    view! {
        <ButtonForm action=GrabPacket::PATH then=url>
            <GrabButton packet class="coin" label=t.open_packet_from(&known.sender) />
        </ButtonForm>
    }
    .erased()
}

fn condition(packet: &Packet, ui: Ui) -> Option<&'static str> {
    let t = ui.t;
    let is_stranger = ui.viewer.is_none();
    match packet.barred {
        Some(Code::NotInvited) => Some(t.not_invited()),
        Some(Code::HostsTakeNoShare) => Some(t.hosts_take_no_share()),
        Some(_) => Some(t.joined_too_late()),
        None if is_stranger && packet.audience == Audience::Named => Some(t.not_invited()),
        None if is_stranger && packet.members_only && ui.now() < packet.opens_at => Some(t.join_before_it_opens()),
        None if is_stranger && packet.members_only => Some(t.joined_too_late()),
        None => None,
    }
}
