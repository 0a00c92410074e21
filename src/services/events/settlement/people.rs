//! The sheets that say what each person has won, and what their wallet ends with.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::payouts::{Payouts, packet_name};
use crate::{
    domain::{
        amount::Points,
        events::roster::ClaimedRoster,
        ids::{BoardId, PersonId},
        packets::Packet,
    },
    formats::spreadsheet::{Cell, Sheet},
    i18n::Language,
    store::{Result, Store},
};

/// With more packets, a column for each would make a grid that nobody can read, of nearly all zeros.
const MOST_PACKET_COLUMNS: usize = 100;

/// A row of the roster, a member, or both.
struct Guest {
    /// The roster's, one for each of its headings.
    cells: Vec<String>,
    name: String,
    person: Option<PersonId>,
    has_joined: bool,
}

pub(super) struct People {
    roster_headings: Vec<String>,
    guests: Vec<Guest>,
    /// Where the roster's key is among a guest's cells.
    key: Option<usize>,
    packets: Vec<String>,
    payouts: Payouts,
    prizes: HashMap<PersonId, String>,
    /// Each wallet's balance, and all that has left it.
    wallets: HashMap<PersonId, (Points, Points)>,
    t: Language,
}

impl People {
    /// Each row of the roster, then each other member. A host is there only if they won.
    pub async fn read(store: &Store, board: BoardId, packets: &[Packet], t: Language) -> Result<Arc<Self>> {
        let ClaimedRoster { roster, claims, .. } = store.roster(board).await?;
        let payouts = Payouts::read(store, board, packets).await?;
        let members = store.all_members(board).await?;
        let joined: HashSet<PersonId> = members.iter().map(|member| member.id).collect();
        let width = roster.headings.len();
        let mut guests = Vec::new();
        for ((row, cells), shown) in roster.present().zip(roster.claimable_rows()) {
            let person = claims.get(&row).copied();
            let has_joined = person.is_some_and(|person| joined.contains(&person));
            guests.push(Guest { cells: cells.into(), name: shown.name, person, has_joined });
        }
        let on_the_roster: HashSet<_> = guests.iter().filter_map(|guest| guest.person).collect();
        for member in members.into_iter().filter(|member| !on_the_roster.contains(&member.id)) {
            if !member.role.hosts() || !payouts.of(Some(member.id)).is_empty() {
                let cells = vec![String::new(); width];
                guests.push(Guest { cells, name: member.name, person: Some(member.id), has_joined: true });
            }
        }

        let people: Vec<PersonId> = guests.iter().filter_map(|guest| guest.person).collect();
        let balances = store.balances(board, &people).await?;
        let draws = store.prizes(board).await?;
        Ok(Arc::new(Self {
            key: (width > 0).then_some(roster.columns.key),
            roster_headings: roster.headings,
            guests,
            packets: packets.iter().map(|packet| packet_name(packet, t)).collect(),
            payouts,
            prizes: draws.holders().filter_map(|(_, it)| Some((it.id, draws.luck_of(it.id).won?))).collect(),
            wallets: people.into_iter().zip(balances).collect(),
            t,
        }))
    }

    pub fn has_packet_columns(&self) -> bool {
        self.packets.len() <= MOST_PACKET_COLUMNS
    }

    fn packet_columns(&self) -> &[String] {
        if self.has_packet_columns() { &self.packets } else { &[] }
    }

    /// A row for each person.
    pub fn totals(self: Arc<Self>) -> Sheet {
        let t = self.t;
        let mut headings: Vec<Cell> = self.roster_headings.iter().map(Cell::from).collect();
        headings.extend([t.shown_as(), t.has_joined(), t.prize()].map(Cell::from));
        headings.extend(self.packet_columns().iter().map(Cell::from));
        headings.extend([t.total_won(), t.gifts_and_tips(), t.given_away(), t.final_balance()].map(Cell::from));
        let rows = (0..self.guests.len()).map(move |guest| self.total_of(&self.guests[guest]));
        Sheet { name: t.people().into(), headings, rows: Box::new(rows) }
    }

    fn total_of(&self, guest: &Guest) -> Vec<Cell> {
        let payouts = self.payouts.of(guest.person);
        let has_joined = if guest.has_joined { self.t.yes() } else { self.t.no() };
        let prize = guest.person.and_then(|person| self.prizes.get(&person)).map_or("", String::as_str);
        let mut amounts = vec![Points(0); self.packet_columns().len()];
        if self.has_packet_columns() {
            payouts.iter().for_each(|payout| amounts[payout.packet] = payout.amount);
        }
        let won: Points = payouts.iter().map(|payout| payout.amount).sum();
        let (balance, given) = guest.person.and_then(|person| self.wallets.get(&person)).copied().unwrap_or_default();
        amounts.extend([won, Points((balance.0 + given.0).saturating_sub(won.0)), given, balance]);
        let texts = guest.cells.iter().map(String::as_str).chain([&guest.name, has_joined, prize]);
        texts.map(Cell::from).chain(amounts.into_iter().map(Cell::Amount)).collect()
    }

    /// A row for each share that was taken.
    pub fn shares(self: Arc<Self>) -> Sheet {
        let t = self.t;
        let key = self.key.map(|key| self.roster_headings[key].as_str());
        let headings = key.into_iter().chain([t.shown_as(), t.red_packet(), t.amount()]).map(Cell::from).collect();
        let rows = (0..self.guests.len()).flat_map(move |guest| self.shares_of(&self.guests[guest]));
        Sheet { name: t.takers().into(), headings, rows: Box::new(rows) }
    }

    fn shares_of(&self, guest: &Guest) -> Vec<Vec<Cell>> {
        let key = self.key.map(|key| &guest.cells[key]);
        let rows = self.payouts.of(guest.person).iter().map(|payout| {
            let texts = key.into_iter().chain([&guest.name, &self.packets[payout.packet]]);
            texts.map(Cell::from).chain([Cell::Amount(payout.amount)]).collect()
        });
        rows.collect()
    }
}
