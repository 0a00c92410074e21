use leptos::prelude::*;

use super::Figure;
use crate::{
    domain::{
        boards::Role,
        ids::{ArticleId, PacketId},
        points::{Movement, StatementLine, Wallet},
    },
    pages::address::Place,
    ui::{
        context::use_ui,
        layout::{Older, ago},
    },
};

#[component]
pub fn WalletPage(wallet: Wallet) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let is_owner = ui.page().board.role == Role::Owner;
    let nothing = || view! { <p class="nobody">{t.how_to_get_points()}</p> };
    view! {
        <section class="card">
            <h1>{t.wallet()}</h1>
            <dl class="figures">
                <Figure label=t.balance() amount=wallet.balance />
                <Figure label=t.received() amount=wallet.received />
                <Figure label=t.sent() amount=wallet.sent />
            </dl>
            <p class="actions">
                <a class="button primary" href=ui.href(Place::Send) hidden=!ui.may_give()>{t.send_a_packet()}</a>
                {is_owner.then(|| view! { <a class="button" href=ui.href(Place::Manage)>{t.issue_points()}</a> })}
            </p>
        </section>
        <section class="card">
            <h2>{t.statement()}</h2>
            {wallet.statement.is_empty().then(nothing)}
            <ol class="statement">{wallet.statement.into_iter().map(|line| view! { <Line line /> }).collect_view()}</ol>
            <Older place=Place::Wallet after=wallet.next />
        </section>
    }
}

#[component]
fn Line(line: StatementLine) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let what = match line.kind {
        Movement::Issue => t.issued_to_you().into(),
        Movement::Welcome => t.welcome_gift().into(),
        Movement::Send => t.you_sent_a_packet().into(),
        Movement::Grab => t.packet_from(&line.other.unwrap_or_default()),
        Movement::Refund => t.refund().into(),
        Movement::Tip if line.outgoing => t.tip_to(&line.other.unwrap_or_default()),
        Movement::Tip => t.tip_from(&line.other.unwrap_or_default()),
    };
    let place =
        move |id| if line.kind == Movement::Tip { Place::Article(ArticleId(id)) } else { Place::Packet(PacketId(id)) };
    view! {
        <li id=format!("line-{}", line.entry) class:incoming=!line.outgoing>
            <span class="who">
                <a href=line.subject.map(|id| ui.href(place(id)))>{what}</a>
                <small>{ago(line.at)}</small>
            </span>
            <span class="sums">
                <span class="points">{format!("{}{}", if line.outgoing { "−" } else { "+" }, line.amount.grouped())}</span>
                <small>{t.balance_after(&line.balance.grouped())}</small>
            </span>
        </li>
    }
}
