//! Finding a guest's row by what the site's provider says of them.

use std::collections::{HashMap, HashSet};

use super::{Claim, Roster, folded_key};

pub struct Vouching {
    roster: Roster,
    /// By key and by address. `None` where that would fit several rows.
    rows: HashMap<String, Option<u32>>,
}

impl Vouching {
    /// A column in which addresses come twice may be of managers. It counts only if no other has more addresses, and
    /// most of its own differ.
    pub fn new(roster: Roster) -> Self {
        let key = roster.columns.key;
        let cells_of = |column: usize| -> Vec<(String, u32)> {
            let counts = |cell: &&String| !cell.is_empty() && (column == key || cell.contains('@'));
            roster
                .present()
                .filter_map(|(row, cells)| Some((folded_key(cells.get(column).filter(counts)?), row)))
                .collect()
        };
        let distinct = |cells: &[(String, u32)]| cells.iter().map(|(cell, _)| cell).collect::<HashSet<_>>().len();
        let mut columns: Vec<_> = (0..roster.headings.len()).filter(|column| *column != key).map(cells_of).collect();
        let most = columns.iter().map(|cells| distinct(cells)).max().unwrap_or_default();
        columns.retain(|cells| distinct(cells) == cells.len() || (distinct(cells) == most && 2 * most > cells.len()));

        let mut rows = HashMap::new();
        for (cell, row) in columns.into_iter().flatten().chain(cells_of(key)) {
            let known = rows.entry(cell).or_insert(Some(row));
            *known = known.filter(|known| *known == row);
        }
        Self { roster, rows }
    }

    pub fn claim_for(&self, value: &str) -> Option<Claim> {
        let row = (*self.rows.get(&folded_key(value))?)?;
        Some(self.roster.claim_of(row, self.roster.row(row)?))
    }
}
