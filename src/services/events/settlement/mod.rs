//! The sheets that a host takes away from a settled event.

mod payouts;
mod people;
mod ranking;

use std::collections::HashMap;

use self::{
    payouts::{all_packets, packet_name},
    people::People,
    ranking::{ranking, rankings},
};
use crate::{
    domain::{
        amount::Points,
        choices::choices,
        events::roster::ClaimedRoster,
        ids::{BoardId, PersonId, StepId},
        packets::Packet,
    },
    formats::spreadsheet::{Cell, Sheet},
    i18n::Language,
    store::{Result, Store},
};

choices! {
    pub enum Table {
        People = "people",
        Ranking = "ranking",
        Prizes = "prizes",
        Budget = "budget",
        Shares = "shares",
        /// The roster with its personal codes, which is wanted before the event.
        Codes = "codes",
    }
}

/// It lists the shares only where the sheet of people has no room for them.
pub async fn workbook(store: &Store, board: BoardId, t: Language) -> Result<Vec<Sheet>> {
    let packets = all_packets(store, board).await?;
    let people = People::read(store, board, &packets, t).await?;
    let shares = (!people.has_packet_columns()).then(|| people.clone().shares());
    let mut sheets = vec![people.totals()];
    sheets.extend(rankings(store, board, t).await?);
    sheets.extend([winners(store, board, t).await?, budget(packets, t)]);
    sheets.extend(shares);
    Ok(sheets)
}

/// Reads only what that table needs. `step` is for a ranking.
pub async fn table(store: &Store, board: BoardId, table: Table, step: Option<StepId>, t: Language) -> Result<Sheet> {
    let people = async || People::read(store, board, &all_packets(store, board).await?, t).await;
    match table {
        Table::People => Ok(people().await?.totals()),
        Table::Shares => Ok(people().await?.shares()),
        Table::Ranking => ranking(store, board, step, t).await,
        Table::Prizes => winners(store, board, t).await,
        Table::Budget => Ok(budget(all_packets(store, board).await?, t)),
        Table::Codes => codes(store, board, t).await,
    }
}

fn sheet<'a>(name: &str, headings: impl IntoIterator<Item = &'a str>, rows: Vec<Vec<Cell>>) -> Sheet {
    Sheet {
        name: name.into(),
        headings: headings.into_iter().map(Cell::from).collect(),
        rows: Box::new(rows.into_iter()),
    }
}

async fn codes(store: &Store, board: BoardId, t: Language) -> Result<Sheet> {
    let roster = store.roster(board).await?.roster;
    let with_code = |(row, cells): (u32, &[String])| {
        Some(cells.iter().map(String::as_str).chain([roster.code_of(row)?]).map(Cell::from).collect())
    };
    let headings = roster.headings.iter().map(String::as_str).chain([t.personal_code()]);
    Ok(sheet(t.people(), headings, roster.present().filter_map(with_code).collect()))
}

/// Each winner, followed by their row of the roster.
async fn winners(store: &Store, board: BoardId, t: Language) -> Result<Sheet> {
    let prizes = store.prizes(board).await?;
    let ClaimedRoster { roster, claims, .. } = store.roster(board).await?;
    let cells_of: HashMap<PersonId, &[String]> =
        claims.iter().filter_map(|(row, person)| Some((*person, roster.row(*row)?))).collect();
    let no_row = vec![String::new(); roster.headings.len()];
    let mut rows = Vec::new();
    for (draw, winner) in prizes.wins() {
        let absent = if prizes.was_absent(draw, winner.id) { t.yes() } else { t.no() };
        let mut row = vec![Cell::Count(draw.number.into())];
        row.extend([&draw.name, &winner.name, absent, &draw.commitment, &draw.seed].map(Cell::from));
        row.extend(cells_of.get(&winner.id).copied().unwrap_or(&no_row).iter().map(Cell::from));
        rows.push(row);
    }
    let headings = [t.draw_column(), t.prize(), t.winner(), t.absent(), t.commitment(), t.seed()];
    Ok(sheet(t.prizes(), headings.into_iter().chain(roster.headings.iter().map(String::as_str)), rows))
}

/// What was put into each packet, and where it went. The last row's "won" is the sum of people's totals.
fn budget(packets: Vec<Packet>, t: Language) -> Sheet {
    let row = |name: String, total: Points, refunded: Points| {
        vec![name.into(), Cell::Amount(total), Cell::Amount(Points(total.0 - refunded.0)), Cell::Amount(refunded)]
    };
    let refunded = |packet: &Packet| packet.refunded.unwrap_or_default();
    let mut rows: Vec<_> = packets.iter().map(|it| row(packet_name(it, t), it.total, refunded(it))).collect();
    rows.push(row(t.in_all().into(), packets.iter().map(|it| it.total).sum(), packets.iter().map(refunded).sum()));
    sheet(t.budget(), [t.red_packet(), t.budget(), t.total_won(), t.refunded()], rows)
}
