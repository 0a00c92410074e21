use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    draw_check::DrawCheck,
    envelope::{LivePacket, greeting, seconds_to_wait},
    own_share::OwnShare,
    takers::{TakerList, Takers},
};
use crate::{
    api::packets::ClosePacket,
    domain::packets::{Packet, PacketState, Split},
    i18n::Language,
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Guarded, Hidden},
        layout::Sharing,
    },
};

#[component]
pub fn PacketPage(packet: Packet, link: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let id = packet.id;
    let heading = t.packet_from(&packet.sender);
    let is_lucky = packet.split == Split::Lucky;
    let is_own = Some(packet.sender_id) == ui.viewer;
    let article = packet.article.map(|id| view! { <a href=ui.href(Place::Article(id))>{t.pinned_to_an_article()}</a> });
    let names =
        (!packet.names.is_empty()).then(|| view! { <p class="named">{t.it_is_for(&packet.names.join(", "))}</p> });
    let takers = Takers::follow(ui, packet);
    let greeting = takers.packet().reader(move |it| greeting(it, t));
    let moderates = ui.page().board.role.moderates();
    let has_no_options = takers.packet().reader(move |it| it.removed || ui.viewer.is_none() || is_own && !moderates);
    let progress = takers.packet().reader(move |it| t.taken_of(it.taken, it.shares, &it.total.grouped()));
    let fate = takers.packet().reader(move |it| fate(it, ui.now(), t));
    view! {
        <article class="packet">
            <header>
                <h1>{heading}</h1>
                <p class="greeting">{greeting}</p>
                {article}
            </header>
            <OwnShare packet=takers.packet() />
            <p class="progress"><span>{progress}</span> <span>{fate}</span></p>
            {names}
            <TakerList takers />
        </article>
        <div class="card narrow extras">
            <Sharing label=t.share() link is_open=is_own />
            {is_lucky.then(|| view! { <DrawCheck packet=takers.packet() /> })}
            {is_own.then(|| view! { <CloseEarly packet=takers.packet() /> })}
            <a href=ui.href(Place::PacketOptions(id)) hidden=has_no_options>{if moderates { t.moderate() } else { t.report() }}</a>
        </div>
    }
}

fn fate(packet: &Packet, now: i64, t: Language) -> String {
    match (packet.state, packet.refunded) {
        (PacketState::Empty, _) => t.emptied_in(&t.short_span(packet.lasted_ms.unwrap_or_default())),
        (PacketState::Closed, Some(refunded)) => t.went_back(&refunded.grouped()),
        (PacketState::Closed, None) => t.packet_closed().into(),
        _ if seconds_to_wait(packet, now).is_some() => t.then_open_for(&t.span(packet.expires_at - packet.opens_at)),
        _ => t.closes_in(&t.span(packet.expires_at - now)),
    }
}

#[component]
fn CloseEarly(packet: LivePacket) -> impl IntoView {
    let t = use_ui().t;
    let id = packet.0.with_untracked(|it| it.id.to_string());
    view! {
        <div hidden=packet.reader(Packet::has_ended)>
            <Guarded label=t.close_early()>
                <Form name="close" action=ClosePacket::PATH submit=t.close_and_take_back() done=t.done()>
                    <Hidden field=ClosePacket::PACKET value=id />
                    <p class="hint">{t.close_early_hint()}</p>
                </Form>
            </Guarded>
        </div>
    }
    .erased()
}
