//! Finding a guest's row by what the site's provider says of them.

use std::collections::HashMap;

use super::{Claim, Roster, folded_key};

pub struct Vouching {
    roster: Roster,
    /// By key and by address. `None` where that would fit several rows.
    rows: HashMap<String, Option<u32>>,
}

impl Vouching {
    /// A column of addresses counts only if nobody's is in it twice, as their manager's would be.
    pub fn new(roster: Roster) -> Self {
        let mut rows = HashMap::new();
        let key = roster.columns.key;
        for column in 0..roster.headings.len() {
            let counts = |cell: &&String| column == key || cell.contains('@');
            let cells: Vec<(String, u32)> = (roster.present())
                .filter_map(|(row, cells)| Some((folded_key(cells.get(column).filter(counts)?), row)))
                .collect();
            let distinct: HashMap<&String, u32> = cells.iter().map(|(cell, row)| (cell, *row)).collect();
            if column != key && distinct.len() < cells.len() {
                continue;
            }
            for (cell, row) in cells.into_iter().filter(|(cell, _)| !cell.is_empty()) {
                let known = rows.entry(cell).or_insert(Some(row));
                *known = known.filter(|known| *known == row);
            }
        }
        Self { roster, rows }
    }

    pub fn claim_for(&self, value: &str) -> Option<Claim> {
        let row = (*self.rows.get(&folded_key(value))?)?;
        Some(self.roster.claim_of(row, self.roster.row(row)?))
    }
}
