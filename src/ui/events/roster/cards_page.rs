//! Cards to print and cut out, each with one guest's personal code.

use leptos::prelude::*;

use crate::{
    pages::{
        address::Place,
        plain::{Cards, GuestCard},
    },
    ui::context::use_ui,
};

#[component]
pub fn CardsPage(cards: Cards) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let Cards { link, cards, next } = cards;
    let event = ui.page().board.settings.name.clone();
    let address = link.split_once("://").map_or_default(|(_, address)| address.to_owned());
    let card = |GuestCard { name, detail, code, qr_svg }| {
        view! {
            <li>
                <div role="img" aria-label=t.qr_code() inner_html=qr_svg></div>
                <p>
                    <small>{event.clone()}</small>
                    <b><bdi>{name}</bdi></b>
                    <small>{detail}</small>
                    <code class="personal-code">{code}</code>
                    <small>{address.clone()}</small>
                </p>
            </li>
        }
    };
    view! {
        <div class="toolbar narrow unprinted"><h1>{t.cards()}</h1><p class="hint">{t.cards_hint()}</p></div>
        <ul class="guest-cards">{cards.into_iter().map(card).collect_view()}</ul>
        {next.map(|row| view! { <a class="button more unprinted" rel="next" href=format!("{}?after={row}", ui.href(Place::Cards))>{t.more()}</a> })}
    }
}
