//! The console's form for starting a rain that was not prepared.

use leptos::{prelude::*, server_fn::ServerFn};

use super::cues::card;
use crate::{
    api::packets::{SendPacket, form::PacketForm},
    domain::{
        amount::Points,
        packets::{RAIN_COUNTDOWN, RAIN_LIFETIME},
    },
    ui::{
        context::use_ui,
        forms::{Form, Hidden, Input},
    },
};

#[component]
pub fn RainForm(purse: Points) -> impl IntoView {
    let t = use_ui().t;
    let form = view! {
        <Form name="rain" action=SendPacket::PATH submit=t.start_the_rain() done=t.rain_is_coming() class="form inline festive">
            <Hidden field=PacketForm::RAIN value="on" />
            <Hidden field=PacketForm::OPENS_IN value=RAIN_COUNTDOWN.to_string() />
            <Hidden field=PacketForm::LIFETIME value=RAIN_LIFETIME.to_string() />
            <Input field=PacketForm::TOTAL required=true label=t.total() placeholder="0.00" />
            <Input field=PacketForm::SHARES label=t.shares() placeholder=t.every_guest() />
            <Hidden field=PacketForm::FOR_EVERYONE value="on" />
        </Form>
    };
    card("rain", t.rain(), t.rain_explained(RAIN_COUNTDOWN.get(), RAIN_LIFETIME.get(), &purse.grouped()), form)
}
