//! Sending, grabbing and reading red packets.

use serde::Serialize;

use super::{
    RequestId, Result, Store,
    connection::Outcome,
    input::input,
    requests::Request,
    script::{reading, writing},
};
use crate::domain::{
    draw::{self, Seed},
    ids::{BoardId, PacketId, PersonId},
    packet::{DEFAULT_LIFETIME, Lifetime, ON_DISPLAY, Packet, Packets, Position, Pot, Share},
    ranking::PAGE_SIZE,
    text::Greeting,
};

const TAKERS_ON_A_PAGE: u32 = 50;

/// What a sender chooses.
#[derive(Serialize)]
pub struct Terms {
    pub pot: Pot,
    pub greeting: Option<Greeting>,
    pub lifetime: Lifetime,
}

impl From<Pot> for Terms {
    fn from(pot: Pot) -> Self {
        Self { pot, greeting: None, lifetime: DEFAULT_LIFETIME }
    }
}

/// One person's try at one packet.
#[derive(Clone, Serialize)]
pub struct Attempt {
    pub person: PersonId,
    pub packet: PacketId,
}

impl Store {
    pub async fn send_packet(
        &self,
        board: BoardId,
        sender: PersonId,
        terms: &Terms,
        seed: Seed,
        request: Option<&RequestId>,
    ) -> Result<PacketId> {
        let request = Request::new(request, ("send_packet", terms));
        let shares = draw::lucky_shares(seed, terms.pot.total(), terms.pot.count());
        let luckiest = draw::luckiest(&shares);
        let packet = input! { sender, request, terms, seed: seed.to_string(), shares, luckiest };
        self.call_once(writing!("packets/send.lua"), board, packet).await
    }

    /// Serves the attempts in order, in one step, and gives the result of each.
    pub async fn grab(&self, board: BoardId, attempts: &[Attempt]) -> Result<Vec<Result<Share>>> {
        let outcomes: Vec<Outcome<Share>> = self.call_once(writing!("packets/grab.lua"), board, attempts).await?;
        Ok(outcomes.into_iter().map(Outcome::into_result).collect())
    }

    /// The packet, with the takers after position `after`.
    pub async fn packet(
        &self,
        board: BoardId,
        viewer: Option<PersonId>,
        id: PacketId,
        after: Option<Position>,
    ) -> Result<Packet> {
        let after = after.map_or(0, Position::get);
        self.call(reading!("packets/read.lua"), board, input! { id, viewer, after, count: TAKERS_ON_A_PAGE }).await
    }

    pub async fn packets(&self, board: BoardId, viewer: Option<PersonId>, after: Option<PacketId>) -> Result<Packets> {
        self.call(reading!("packets/list.lua"), board, input! { viewer, after, count: PAGE_SIZE }).await
    }

    /// The newest of them.
    pub async fn open_packets(&self, board: BoardId, viewer: Option<PersonId>) -> Result<Vec<Packet>> {
        self.call(reading!("packets/list_open.lua"), board, input! { viewer, count: ON_DISPLAY }).await
    }
}
