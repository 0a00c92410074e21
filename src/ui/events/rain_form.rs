//! The console's form for starting a rain.

use leptos::{prelude::*, server_fn::ServerFn};

use super::cues::card;
use crate::{
    api::packets::{SendPacket, form::PacketForm},
    ui::{
        context::use_ui,
        forms::{Form, Hidden, Input},
    },
};

/// Long enough for everybody to take out their phone.
const COUNTDOWN_SECONDS: u32 = 10;
/// Then the rest comes back, and the projector can name the luckiest.
const OPEN_FOR_SECONDS: u32 = 30;

#[component]
pub fn RainForm() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let balance = ui.page().board.balance.grouped();
    let form = view! {
        <Form name="rain" action=SendPacket::PATH submit=t.start_the_rain() done=t.rain_is_coming() class="form inline festive">
            <Hidden field=PacketForm::RAIN value="on" />
            <Hidden field=PacketForm::OPENS_IN value=COUNTDOWN_SECONDS.to_string() />
            <Hidden field=PacketForm::LIFETIME value=OPEN_FOR_SECONDS.to_string() />
            <Input field=PacketForm::TOTAL required=true label=t.total() placeholder="0.00" />
            <Input field=PacketForm::SHARES label=t.shares() placeholder=t.every_guest() />
            <Hidden field=PacketForm::FOR_EVERYONE value="on" />
        </Form>
    };
    card("rain", t.rain(), t.rain_explained(COUNTDOWN_SECONDS, OPEN_FOR_SECONDS, &balance), form)
}
