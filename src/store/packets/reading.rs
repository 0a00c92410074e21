//! Reading one packet with its takers, or a list of packets.

use serde::Deserialize;

use crate::{
    domain::{
        amount::Points,
        articles::ranking::PAGE_SIZE,
        ids::{BoardId, PacketId, PersonId},
        packets::{MOST_TAKERS_AT_ONCE, ON_DISPLAY, Packet, Packets, Position, TakerCount},
        problem::Code,
    },
    store::{
        Result, Store,
        engine::{
            input::input,
            readers::{Readers, copies, signed_in},
            script::reading,
        },
    },
};

/// Which of a packet's takers to read.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Takers {
    pub after: Option<Position>,
    pub count: Option<TakerCount>,
}

const TAKERS_ON_A_PAGE: u32 = 50;

/// What differs between the viewers of one packet.
#[derive(Deserialize)]
struct Own {
    mine: Points,
    barred: Option<Code>,
}

#[derive(Deserialize)]
struct SharedList {
    packets: Vec<Packet>,
    /// A column of viewers for each packet.
    shares: Vec<Vec<Points>>,
    next: Option<String>,
}

impl SharedList {
    fn for_each(self, readers: Readers) -> Vec<Packets> {
        copies(readers, &Packets { packets: self.packets, next: self.next }, |list, viewer| {
            for (packet, shares) in list.packets.iter_mut().zip(&self.shares) {
                packet.mine = as_share(shares[viewer]);
            }
        })
    }
}

/// A column has 0 for somebody without one.
fn as_share(amount: Points) -> Option<Points> {
    (amount > Points(0)).then_some(amount)
}

impl Store {
    pub async fn packet(
        &self,
        board: BoardId,
        viewer: Option<PersonId>,
        id: PacketId,
        takers: Takers,
    ) -> Result<Packet> {
        Ok(self.packet_for(board, &[viewer], id, takers).await?.remove(0))
    }

    pub async fn packet_for(
        &self,
        board: BoardId,
        readers: Readers<'_>,
        id: PacketId,
        takers: Takers,
    ) -> Result<Vec<Packet>> {
        self.read_packet(board, readers, None, id, takers).await
    }

    /// For an account that has not joined the board, and would by grabbing.
    pub async fn packet_before_joining(
        &self,
        board: BoardId,
        account: PersonId,
        id: PacketId,
        takers: Takers,
    ) -> Result<Packet> {
        let account_ms = self.creation_times(&[account]).await?[0];
        Ok(self.read_packet(board, &[Some(account)], account_ms, id, takers).await?.remove(0))
    }

    async fn read_packet(
        &self,
        board: BoardId,
        readers: Readers<'_>,
        account_ms: Option<i64>,
        id: PacketId,
        takers: Takers,
    ) -> Result<Vec<Packet>> {
        let after = takers.after.map_or(0, Position::get);
        let count = takers.count.map_or(TAKERS_ON_A_PAGE, TakerCount::get);
        let read = input! { id, viewers: signed_in(readers), account_ms, after, count };
        let (packet, own): (Packet, Vec<Own>) = self.call(reading!("packets/read.lua"), board, read).await?;
        let mut copies = copies(readers, &packet, |packet, viewer| {
            packet.mine = as_share(own[viewer].mine);
            packet.barred = own[viewer].barred;
        });
        for (packet, reader) in copies.iter_mut().zip(readers) {
            packet.veil(*reader);
        }
        Ok(copies)
    }

    pub async fn packet_with_all_grabs(
        &self,
        board: BoardId,
        viewer: Option<PersonId>,
        id: PacketId,
    ) -> Result<Packet> {
        let page =
            |after| self.packet(board, viewer, id, Takers { after, count: Some(TakerCount::of(MOST_TAKERS_AT_ONCE)) });
        let mut packet = page(None).await?;
        while let Some(after) = packet.next.and_then(|next| next.parse().ok()) {
            let more = page(Some(after)).await?;
            packet.grabs.extend(more.grabs);
            packet.next = more.next;
        }
        Ok(Packet { next: None, ..packet })
    }

    pub async fn packets(&self, board: BoardId, readers: Readers<'_>, after: Option<PacketId>) -> Result<Vec<Packets>> {
        let page = input! { viewers: signed_in(readers), after, count: PAGE_SIZE };
        Ok(self.call::<SharedList>(reading!("packets/list.lua"), board, page).await?.for_each(readers))
    }

    /// The same, of those that are open. The first page is the shelf's.
    pub async fn open_packets(
        &self,
        board: BoardId,
        readers: Readers<'_>,
        after: Option<PacketId>,
    ) -> Result<Vec<Packets>> {
        let shelf =
            input! { count: if after.is_some() { PAGE_SIZE } else { ON_DISPLAY }, after, viewers: signed_in(readers) };
        Ok(self.call::<SharedList>(reading!("packets/list_open.lua"), board, shelf).await?.for_each(readers))
    }
}
