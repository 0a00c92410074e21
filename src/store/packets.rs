//! Sending, grabbing and reading red packets.

use serde::Serialize;

use super::{
    RequestId, Result, Store,
    connection::Item,
    input::input,
    readers::{Readers, copies, signed_in},
    requests::Request,
    script::{reading, writing},
};
use crate::domain::{
    draw::{self, Seed},
    ids::{BoardId, PacketId, PersonId},
    packet::{DEFAULT_LIFETIME, Lifetime, ON_DISPLAY, Packet, Packets, Position, Pot, Share},
    points::Points,
    problem::Code,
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
#[derive(Clone)]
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
        let mut turns: Vec<usize> = (0..attempts.len()).collect();
        turns.sort_by_key(|turn| attempts[*turn].packet);
        let queues = turns.chunk_by(|one, next| attempts[*one].packet == attempts[*next].packet).map(|queue| {
            input! { packet: attempts[queue[0]].packet, people: queue.iter().map(|turn| attempts[*turn].person).collect::<Vec<_>>() }
        });
        let outcomes: Vec<Vec<Item<i64>>> =
            self.call_once(writing!("packets/grab.lua"), board, queues.collect::<Vec<_>>()).await?;

        let mut shares = vec![Err(Code::Unavailable.into()); attempts.len()];
        for (turn, outcome) in turns.into_iter().zip(outcomes.into_iter().flatten()) {
            shares[turn] =
                outcome.into_result().map(|amount| Share { amount: Points(amount.unsigned_abs()), repeat: amount < 0 });
        }
        Ok(shares)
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
    pub async fn open_packets(&self, board: BoardId, readers: Readers<'_>) -> Result<Vec<Vec<Packet>>> {
        let shelf = input! { count: ON_DISPLAY, viewers: signed_in(readers) };
        let (packets, shares): (Vec<Packet>, Vec<Vec<Points>>) =
            self.call(reading!("packets/list_open.lua"), board, shelf).await?;
        Ok(copies(readers, &packets, |packets, viewer| {
            for (packet, shares) in packets.iter_mut().zip(&shares) {
                packet.mine = Some(shares[viewer]).filter(|share| *share > Points(0));
            }
        }))
    }
}
