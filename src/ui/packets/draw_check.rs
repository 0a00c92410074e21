//! Redoes a packet's draw in the browser, with the function that the server drew it with.

use leptos::prelude::*;

use super::envelope::LivePacket;
use crate::{
    api::{Reply, fields::Field, packets::read_packet},
    domain::{
        amount::Points,
        boards::Slug,
        ids::PacketId,
        packets::{
            Grab, MOST_TAKERS_AT_ONCE, Packet, TakerCount,
            draw::{self, Flaw},
        },
    },
    ui::{
        context::{Ui, use_ui},
        erase::Erase,
    },
};

#[component]
pub fn DrawCheck(packet: LivePacket) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    // As first seen. If the page was open before the packet ended, a later swap is caught.
    let commitment = StoredValue::new(packet.0.with_untracked(|it| it.commitment.clone().unwrap_or_default()));
    let verdict = RwSignal::new(None::<(bool, String)>);
    let seed = packet.reader(|it| it.seed.clone());
    let is_secret = packet.reader(|it| it.seed.is_none());
    let check = move |_| {
        let (id, mine) = packet.0.with_untracked(|it| (it.id, it.mine));
        ui.call(with_all_grabs(ui.board(), id), move |reply| match reply {
            Ok(packet) => verdict.set(Some(judge(&commitment.read_value(), &Packet { mine, ..packet }, ui))),
            Err(refusal) => ui.explain(&refusal),
        });
    };
    let said =
        move |(is_fair, words): (bool, String)| view! { <p class=if is_fair { "fair" } else { "error" }>{words}</p> };
    view! {
        <details id="draw" class="draw">
            <summary>{t.the_draw()}</summary>
            <p class="hint">{t.draw_explained()}</p>
            <dl>
                <dt>{t.commitment()}</dt>
                <dd><code>{commitment.get_value()}</code></dd>
                <dt>{t.seed()}</dt>
                <dd><code>{move || seed().unwrap_or_else(|| t.seed_is_secret().into())}</code></dd>
            </dl>
            <button class="button needs-script" hidden=is_secret on:click=check>{t.check_this_draw()}</button>
            <div role="status">{move || verdict.get().map(said)}</div>
        </details>
    }
    .erased()
}

async fn with_all_grabs(board: Field<Slug>, id: PacketId) -> Reply<Packet> {
    let count = Field::maybe(Some(TakerCount::of(MOST_TAKERS_AT_ONCE)));
    let read =
        |after: Option<String>| read_packet(board.clone(), Field::of(id), Field::from_text(after), count.clone());
    let mut packet = read(None).await?;
    while packet.next.is_some() {
        let page = read(packet.next).await?;
        packet.grabs.extend(page.grabs);
        packet.next = page.next;
    }
    Ok(packet)
}

fn judge(commitment: &str, packet: &Packet, ui: Ui) -> (bool, String) {
    // For the viewer, what counts is what they were told that they got.
    let own = |grab: &Grab| packet.mine.filter(|_| Some(grab.person) == ui.viewer);
    let paid: Vec<Points> = packet.grabs.iter().map(|grab| own(grab).or(grab.amount).unwrap_or_default()).collect();
    let accounted: Points = paid.iter().copied().chain(packet.refunded).sum();
    if packet.mine.is_some() && packet.grabs.iter().all(|grab| own(grab).is_none()) {
        return (false, ui.t.own_share_is_missing().into());
    }
    match draw::check(commitment, packet.seed.as_deref().unwrap_or_default(), packet.total, packet.shares, &paid) {
        Ok(()) if accounted == packet.total => (true, ui.t.draw_is_fair(paid.len() as u64)),
        Ok(()) => (false, ui.t.points_are_missing(&accounted.grouped(), &packet.total.grouped())),
        Err(Flaw::Commitment) => (false, ui.t.seed_differs().into()),
        Err(Flaw::Share(position)) => (false, ui.t.share_differs(position)),
    }
}
