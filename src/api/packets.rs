//! Sending, grabbing and reading red packets.

use leptos::{server, server_fn::codec::GetUrl};

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{Created, Field};
use crate::domain::{
    ids::PacketId,
    packet::{Packet, Packets, Share},
    problem::Refusal,
};
#[cfg(feature = "ssr")]
use crate::{
    domain::{
        draw::Seed,
        packet::{DEFAULT_LIFETIME, Pot},
        problem::InField,
    },
    store::{Attempt, Terms},
};

#[server(endpoint = "send_packet")]
pub async fn send_packet(
    board: Field,
    total: Field,
    shares: Field,
    greeting: Field,
    lifetime: Field,
    request: Field,
) -> Result<Created<PacketId>, Refusal> {
    let caller = Caller::current();
    let (board, sender) = caller.acting_on(&board).await?;
    let terms = Terms {
        pot: Pot::lucky(total.required("total")?, shares.required("shares")?).in_field("total")?,
        greeting: greeting.optional("greeting")?,
        lifetime: lifetime.optional("lifetime")?.unwrap_or(DEFAULT_LIFETIME),
    };
    let (seed, request) = (Seed(rand::random()), request.optional("request")?);
    Ok(Created { id: caller.site.store.send_packet(board.id, sender, &terms, seed, request.as_ref()).await? })
}

#[server(name = GrabPacket, endpoint = "grab")]
pub async fn grab(board: Field, packet: Field) -> Result<Share, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    let packet = packet.required("packet")?;
    caller.site.limits.grabs.spend(&person)?;
    Ok(board.grab(Attempt { person, packet }).await?)
}

#[server(name = ReadPacket, endpoint = "packet", input = GetUrl)]
pub async fn packet(board: Field, id: Field, after: Field) -> Result<Packet, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    Ok(caller.site.store.packet(board.id, viewer, id.required("id")?, after.optional("after")?).await?)
}

/// All of a board's packets, newest first.
#[server(name = ListPackets, endpoint = "packets", input = GetUrl)]
pub async fn packets(board: Field, after: Field) -> Result<Packets, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    Ok(caller.site.store.packets(board.id, viewer, after.optional("after")?).await?)
}

/// The packets that the board's page shows.
#[server(endpoint = "open_packets", input = GetUrl)]
pub async fn open_packets(board: Field) -> Result<Packets, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    Ok(Packets { packets: board.open_packets(viewer).await?, next: None })
}
