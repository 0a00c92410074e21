//! The console's forms for drawing a prize, and for drawing again.

use std::sync::Arc;

use leptos::{prelude::*, server_fn::ServerFn};

use super::cues::card;
use crate::{
    api::events::drawing::DrawPrize,
    domain::{
        accounts::Person,
        boards::steps::Step,
        events::prizes::{Prize, Prizes},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden, Input},
    },
};

/// For the current step. `left` are still to be drawn, among those whom `rule` describes.
#[component]
pub fn PreparedPrize(step: Step, left: u32, rule: String) -> impl IntoView {
    let t = use_ui().t;
    let id = step.id;
    let form = move || {
        view! {
            <Form name=format!("draw-{id}-{left}") action=DrawPrize::PATH submit=t.draw_now() class="form inline festive">
                <Hidden field=DrawPrize::STEP value=id.to_string() />
                <Input field=DrawPrize::COUNT required=true label=t.how_many_now() value=left.to_string() />
            </Form>
        }
    };
    view! {
        <section id="prepared-prize" class="card">
            <h2>{step.title}</h2>
            <p>{if left > 0 { t.winners_to_come(left.into()) } else { t.prize_is_drawn().into() }}</p>
            <p class="hint">{rule}</p>
            {(left > 0).then(form)}
        </section>
    }
    .erased()
}

/// For one that was not prepared.
#[component]
pub fn PrizeForm() -> impl IntoView {
    let t = use_ui().t;
    let form = view! {
        <Form name="prize" action=DrawPrize::PATH submit=t.draw_now() class="form inline">
            <Input field=DrawPrize::PRIZE required=true label=t.prize() />
            <Input field=DrawPrize::COUNT required=true label=t.winner_count() value="1" />
        </Form>
    };
    card("prize", t.prize_draw(), t.prize_explained().into(), form)
}

/// Each prize with those who hold it. Only the latest is unfolded.
#[component]
pub fn Winners(prizes: Arc<Prizes>) -> impl IntoView {
    let t = use_ui().t;
    let latest = prizes.draws.last().map(|draw| prizes.first_of(draw.number));
    let firsts = prizes.draws.iter().rev().filter(|draw| prizes.first_of(draw.number) == draw.number);
    let prize = |first: &Prize| {
        view! {
            <details id=format!("prize-{}", first.number) open=latest == Some(first.number)>
                <summary><b>{first.name.clone()}</b></summary>
                <ul class="statement queue">{prizes.holders_with(first).map(|(draw, it)| winner(draw.number, it)).collect_view()}</ul>
            </details>
        }
    };
    view! {
        <section id="winners" class="card" hidden=latest.is_none()>
            <h2>{t.the_winners()}</h2>
            {firsts.map(prize).collect_view()}
        </section>
    }
    .erased()
}

fn winner(draw: u32, winner: &Person) -> AnyView {
    let t = use_ui().t;
    let id = winner.id;
    view! {
        <li id=format!("winner-{draw}-{id}")>
            <bdi class="who">{winner.name.clone()}</bdi>
            <Guarded label=t.is_absent()>
                <Form name=format!("redraw-{draw}-{id}") action=DrawPrize::PATH class="actions small">
                    <Hidden field=DrawPrize::DRAW value=draw.to_string() />
                    <Action field=DrawPrize::ABSENT value=id.to_string() label=t.absent_redraw() />
                </Form>
            </Guarded>
        </li>
    }
    .erased()
}
