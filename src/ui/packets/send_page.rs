use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::packets::SendPacket,
    domain::{board::Role, ids::PacketId, packet::DEFAULT_LIFETIME, points::Points, route::Place},
    ui::{
        context::use_ui,
        forms::{Choice, Form, Input, Kind},
    },
};

#[component]
pub fn SendPage() -> impl IntoView {
    let ui = use_ui();
    let (t, board) = (ui.t, ui.page().board.clone());
    let lifetimes =
        [10, 60, 600, 3600, 86_400, 3 * 86_400, 7 * 86_400].map(|seconds| (seconds.to_string(), t.span(seconds)));
    let is_broke = board.balance == Points(0) && board.role != Role::Owner;
    view! {
        <section class="card narrow festive">
            <h1>{t.send_a_packet()}</h1>
            <p class="lead">{if is_broke { t.how_to_get_points() } else { t.lucky_explained() }}</p>
            <Form name="send" action=SendPacket::PATH submit=t.send_packet() then=ui.href(Place::Packet(PacketId(0)))>
                <Input name="total" label=t.total() kind=Kind::Amount placeholder="0.00" hint=t.you_have(&board.balance.grouped()) />
                <Input name="shares" label=t.shares() kind=Kind::Count />
                <Input name="greeting" label=t.greeting() optional=true placeholder=t.default_greeting() />
                <Choice
                    name="lifetime"
                    label=t.lifetime()
                    options=lifetimes.to_vec()
                    value=DEFAULT_LIFETIME.get().to_string()
                    hint=t.lifetime_hint()
                />
            </Form>
        </section>
    }
}
