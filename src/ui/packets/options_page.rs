//! What can be done about a packet: a member reports it, and a moderator removes it.

use leptos::{prelude::*, server_fn::ServerFn};

use super::greeting;
use crate::{
    api::moderation::acts::RemovePacket,
    domain::{moderation::Subject, packets::Packet},
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Guarded},
        layout::Card,
        moderation::forms::{ReasonField, SubjectFields, reporting},
    },
};

#[component]
pub fn PacketOptions(packet: Packet) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.href(Place::Packet(packet.id));
    let subject = Subject::Packet { packet: packet.id };
    let actions = match (packet.removed, ui.page().board.role.moderates()) {
        (true, _) => None,
        (false, true) => Some(removing(subject, page.clone())),
        (false, false) => Some(reporting(subject)),
    };
    view! {
        <section class="card">
            <h1><a href=page>{t.packet_from(&packet.sender)}</a></h1>
            <p>{greeting(&packet, t)}</p>
        </section>
        {actions}
    }
}

fn removing(subject: Subject, then: String) -> AnyView {
    let t = use_ui().t;
    view! {
        <Card heading=t.moderate() hint=t.remove_packet_hint()>
            <Guarded label=t.remove()>
                <Form name="moderate" action=RemovePacket::PATH submit=t.remove_for_good() then done=t.done() class="form festive">
                    <SubjectFields subject />
                    <ReasonField />
                </Form>
            </Guarded>
        </Card>
    }
    .erased()
}
