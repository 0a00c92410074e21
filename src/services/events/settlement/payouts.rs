//! Who got what from a board's packets, in as little memory as there were grabs.

use crate::{
    domain::{
        amount::Points,
        ids::{BoardId, PersonId},
        packets::Packet,
    },
    i18n::Language,
    store::{Result, Store},
};

/// Oldest first, without their grabs.
pub(super) async fn all_packets(store: &Store, board: BoardId) -> Result<Vec<Packet>> {
    let mut all = Vec::new();
    let mut after = None;
    loop {
        let page = store.packets(board, &[None], after).await?.remove(0);
        after = page.packets.last().map(|oldest| oldest.id);
        all.extend(page.packets);
        if page.next.is_none() {
            all.reverse();
            return Ok(all);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Payout {
    pub person: PersonId,
    /// Its place among all packets.
    pub packet: usize,
    pub amount: Points,
}

/// In order of person, and then of packet.
pub(super) struct Payouts(Vec<Payout>);

impl Payouts {
    pub async fn read(store: &Store, board: BoardId, packets: &[Packet]) -> Result<Self> {
        let mut all = Vec::new();
        for (place, packet) in packets.iter().enumerate().filter(|(_, packet)| packet.taken > 0) {
            for grab in store.packet_with_all_grabs(board, None, packet.id).await?.grabs {
                all.push(Payout { person: grab.person, packet: place, amount: grab.amount.unwrap_or_default() });
            }
        }
        all.sort_unstable_by_key(|payout| (payout.person, payout.packet));
        Ok(Self(all))
    }

    pub fn of(&self, person: Option<PersonId>) -> &[Payout] {
        let Some(person) = person else { return &[] };
        let first = self.0.partition_point(|payout| payout.person < person);
        &self.0[first..self.0.partition_point(|payout| payout.person <= person)]
    }
}

pub(super) fn packet_name(packet: &Packet, t: Language) -> String {
    format!("{} {}", t.packet_column(packet.id.0), packet.greeting.as_deref().unwrap_or_default()).trim().to_owned()
}
