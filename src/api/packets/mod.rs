//! Sending, grabbing and reading red packets.

pub mod form;
#[cfg(feature = "ssr")]
mod names;
#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "ssr")]
pub mod recurring;
#[cfg(feature = "ssr")]
mod terms;

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use self::form::PacketForm;
#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{
    Created,
    fields::{Field, apply, call, shapes::After},
};
use crate::domain::{
    amount::Points,
    boards::Slug,
    ids::PacketId,
    packets::{Packet, Packets, Passphrase, Position, Share, TakerCount},
    problem::Refusal,
    text::RequestId,
};
#[cfg(feature = "ssr")]
use crate::{
    domain::{
        boards::Role,
        packets::{Split, draw::Seed},
        problem::Code,
    },
    pages::onwards::Onwards,
    store::{Attempt, Takers},
};

/// Sends a red packet: a lucky one of `total` in so many `shares`, or with `split=equal` one of `each` for each.
#[apply(call!)]
#[server(endpoint = "send_packet")]
pub async fn send_packet(
    board: Field<Slug>,
    request: Field<Option<RequestId>>,
    #[server(flatten)] form: PacketForm,
) -> Result<Created<PacketId>, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    let (board, sender) = caller.acting_on(&board).await?;
    let terms = form.terms(&caller, &visit.board).await?;
    let request = request.optional()?;
    let sent = caller.site.store.send_packet(board.id, sender, &terms, Seed(rand::random()), request.as_ref()).await;
    let amount_field = if terms.pot.split() == Split::Equal { PacketForm::EACH } else { PacketForm::TOTAL };
    let id = sent.map_err(|problem| Refusal::from(problem).renaming("total", amount_field.name))?;
    caller.lead_form(Onwards::ThenWithId(id.0));
    Ok(Created { id })
}

/// Takes a share.
#[apply(call!)]
#[server(endpoint = "grab")]
pub async fn grab_packet(
    board: Field<Slug>,
    packet: Field<PacketId>,
    passphrase: Field<Option<Passphrase>>,
) -> Result<Share, Refusal> {
    let caller = Caller::current();
    let limit = &caller.site.limits.grabs;
    let packet = packet.required()?;
    let passphrase = &passphrase.optional()?;
    let grabbed = caller.in_a_crowd(&board, |board, person| async move {
        limit.spend(&person)?;
        board.grab(Attempt { person, packet, passphrase: passphrase.clone() }).await
    });
    grabbed.await.map_err(|problem| match problem.code() {
        Code::RateLimited if passphrase.is_some() => {
            Refusal { message: caller.language.too_many_guesses().into(), ..problem.into() }
        }
        _ => problem.into(),
    })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Closed {
    pub refunded: Points,
}

/// The sender ends a packet, and takes back the rest.
#[apply(call!)]
#[server(endpoint = "close_packet")]
pub async fn close_packet(board: Field<Slug>, packet: Field<PacketId>) -> Result<Closed, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    Ok(Closed { refunded: caller.site.store.close_packet(board.id, person, packet.required()?).await? })
}

/// A packet, with a page of its `grabs` and `next`. The page has 50, or a `count` of up to 2,000.
#[apply(call!)]
#[server(endpoint = "packet", input = GetUrl)]
pub async fn read_packet(
    board: Field<Slug>,
    id: Field<PacketId>,
    after: Field<After<Position>>,
    count: Field<Option<TakerCount>>,
) -> Result<Packet, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let visit = caller.visiting(&board).await?;
    let takers = Takers { after: after.cursor()?, count: count.optional()? };
    let id = id.required()?;
    Ok(match (visit.viewer(), visit.board.role) {
        (Some(account), Role::Stranger) => store.packet_before_joining(visit.board.id, account, id, takers).await?,
        (viewer, _) => visit.handle.reads.packet.read(viewer, (id, takers)).await?,
    })
}

/// All packets, newest first.
#[apply(call!)]
#[server(endpoint = "packets", input = GetUrl)]
pub async fn list_packets(board: Field<Slug>, after: Field<After<PacketId>>) -> Result<Packets, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    Ok(board.reads.packets.read(viewer, after.cursor()?).await?)
}

/// The eight newest open packets, or a page of the older ones.
#[apply(call!)]
#[server(endpoint = "open_packets", input = GetUrl)]
pub async fn list_open_packets(board: Field<Slug>, after: Field<After<PacketId>>) -> Result<Packets, Refusal> {
    let (board, viewer) = Caller::current().reading(&board).await?;
    Ok(board.reads.open_packets.read(viewer, after.cursor()?).await?)
}
