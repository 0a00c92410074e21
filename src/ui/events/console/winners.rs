//! Who has won what, and drawing again for one who is absent.

use std::sync::Arc;

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::drawing::DrawPrize,
    domain::{
        accounts::Person,
        events::prizes::{Prize, Prizes},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden},
    },
};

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
