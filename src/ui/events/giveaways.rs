//! The parts of the console that give things away: a rain, and a prize.

use leptos::{prelude::*, server_fn::ServerFn};

use super::cues::card;
use crate::{
    api::{events::DrawPrize, packets::SendPacket},
    domain::{page::Person, prize::Prizes},
    ui::{
        context::use_ui,
        forms::{Action, Form, Hidden, Input, Kind},
    },
};

/// Long enough for everybody to take out their phone.
const COUNTDOWN_SECONDS: u32 = 10;
/// Then the rest comes back, and the projector can name the luckiest.
const OPEN_FOR_SECONDS: u32 = 30;

#[component]
pub fn RainForm() -> impl IntoView {
    let ui = use_ui();
    let (t, balance) = (ui.t, ui.page().board.balance.grouped());
    let form = view! {
        <Form name="rain" action=SendPacket::PATH submit=t.start_the_rain() done=t.rain_is_coming() class="form inline festive">
            <Hidden name="rain" value="on" />
            <Hidden name="opens_in" value=COUNTDOWN_SECONDS.to_string() />
            <Hidden name="lifetime" value=OPEN_FOR_SECONDS.to_string() />
            <Input name="total" label=t.total() kind=Kind::Amount placeholder="0.00" />
            <Input name="shares" label=t.shares() kind=Kind::Count optional=true placeholder=t.every_guest() />
            <Hidden name="for_everyone" value="on" />
        </Form>
    };
    card(t.rain(), t.rain_explained(COUNTDOWN_SECONDS, OPEN_FOR_SECONDS, &balance), form)
}

#[component]
pub fn PrizeForm(prizes: Prizes) -> impl IntoView {
    let t = use_ui().t;
    let latest = prizes.draws.last().map(|draw| &draw.name);
    let winners = prizes.draws.iter().filter(|draw| Some(&draw.name) == latest).flat_map(|draw| draw.winners.clone());
    let present: Vec<Person> = winners.filter(|winner| !prizes.is_absent(winner.id)).collect();
    let line = move |winner: Person| {
        view! { <li><bdi class="who">{winner.name}</bdi><Action name="absent" value=winner.id.to_string() label=t.absent_redraw() /></li> }
    };
    let heading = latest.cloned();
    let forms = view! {
        <Form name="prize" action=DrawPrize::PATH submit=t.draw_now() class="form inline">
            <Input name="prize" label=t.prize() />
            <Input name="count" label=t.winner_count() kind=Kind::Count value="1" />
        </Form>
        <Form name="redraw" action=DrawPrize::PATH class="small">
            <b>{heading}</b>
            <ul class="statement">{present.into_iter().map(line).collect_view()}</ul>
        </Form>
    };
    card(t.prize_draw(), t.prize_explained().into(), forms)
}
