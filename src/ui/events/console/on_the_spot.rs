//! A poll, a rain or a prize that was not prepared.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::{
        events::{programme::AddStep, step_form::StepForm},
        packets::{SendPacket, form::PacketForm},
    },
    domain::{
        amount::Points,
        boards::steps::Kind,
        packets::{RAIN_COUNTDOWN, RAIN_LIFETIME},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Folded, Form, Hidden, Input, TextArea},
    },
};

fn as_the_next_step(kind: Kind) -> impl IntoView {
    view! { <Hidden field=AddStep::KIND value=kind.as_str() /> <Hidden field=AddStep::GO value="on" /> }
}

#[component]
pub fn OnTheSpot(purse: Points) -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section id="on-the-spot" class="card extras">
            <h2>{t.on_the_spot()}</h2>
            <Folded id="quick-poll" label=t.quick_poll()>
                <Form name="poll" action=AddStep::PATH submit=t.start_the_poll() done=t.poll_has_started()>
                    {as_the_next_step(Kind::Poll)}
                    <Input field=AddStep::TITLE label=t.poll_question() />
                    <TextArea field=AddStep::OPTIONS label=t.poll_options() hint=t.one_on_each_line() rows=4 />
                </Form>
            </Folded>
            <Folded id="quick-rain" label=t.rain()>
                <Form name="rain" action=SendPacket::PATH submit=t.start_the_rain() done=t.rain_is_coming() class="form inline festive">
                    <Hidden field=PacketForm::RAIN value="on" />
                    <Hidden field=PacketForm::OPENS_IN value=RAIN_COUNTDOWN.to_string() />
                    <Hidden field=PacketForm::LIFETIME value=RAIN_LIFETIME.to_string() />
                    <Hidden field=PacketForm::FOR_EVERYONE value="on" />
                    <Input field=PacketForm::TOTAL required=true label=t.total() placeholder="0.00" />
                    <Input field=PacketForm::SHARES label=t.shares() placeholder=t.every_guest() />
                    <p class="hint">{t.rain_explained(RAIN_COUNTDOWN.get(), RAIN_LIFETIME.get(), &purse.grouped())}</p>
                </Form>
            </Folded>
            <Folded id="quick-prize" label=t.prize_draw()>
                <Form name="prize" action=AddStep::PATH submit=t.show_the_prize() class="form inline">
                    {as_the_next_step(Kind::Prize)}
                    <Input field=AddStep::TITLE label=t.prize() />
                    <Input field=StepForm::COUNT required=true label=t.winner_count() value="1" />
                    <p class="hint">{t.prize_explained()}</p>
                </Form>
            </Folded>
        </section>
    }
    .erased()
}
