//! The console's form for drawing a prize.

use std::sync::Arc;

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::prizes::DrawPrize,
    domain::{accounts::Person, events::prizes::Prizes},
    ui::{
        context::use_ui,
        events::cues::card,
        forms::{Action, Form, Guarded, Input},
    },
};

#[component]
pub fn PrizeForm(prizes: Arc<Prizes>) -> impl IntoView {
    let t = use_ui().t;
    let latest = prizes.draws.last().map(|draw| &draw.name);
    let winners = prizes.draws.iter().filter(|draw| Some(&draw.name) == latest).flat_map(|draw| draw.winners.clone());
    let present: Vec<Person> = winners.filter(|winner| !prizes.is_absent(winner.id)).collect();
    let line = move |Person { id, name, .. }| {
        view! {
            <li id=format!("winner-{id}")>
                <bdi class="who">{name}</bdi>
                <Guarded label=t.is_absent()>
                    <Form name=format!("redraw-{id}") action=DrawPrize::PATH class="actions small">
                        <Action field=DrawPrize::ABSENT value=id.to_string() label=t.absent_redraw() />
                    </Form>
                </Guarded>
            </li>
        }
    };
    let heading = latest.cloned();
    let forms = view! {
        <Form name="prize" action=DrawPrize::PATH submit=t.draw_now() class="form inline">
            <Input field=DrawPrize::PRIZE required=true label=t.prize() />
            <Input field=DrawPrize::COUNT required=true label=t.winner_count() value="1" />
        </Form>
        <div>
            <b>{heading}</b>
            <ul class="statement queue">{present.into_iter().map(line).collect_view()}</ul>
        </div>
    };
    card("prize", t.prize_draw(), t.prize_explained().into(), forms)
}
