//! Gives an uploaded table the columns that a roster needs of it.

use std::collections::HashMap;

use super::{Columns, EXPECTED, Roster, folded_key, guessing::halves_of_names, lists};
use crate::domain::{
    folding::is_unspaced,
    names::folded,
    table::{Grid, is_heading},
};
use crate::i18n::Language;

impl Roster {
    /// The headings that it adds are in the language `t`.
    pub fn tidy(&self, grid: &mut Grid, t: Language) {
        let name = self.headings.get(self.columns.name).map_or(t.guest_name(), String::as_str);
        if let (None, [only]) = (grid.heading_line, &mut grid.headings[..]) {
            *only = name.into();
        }
        if grid.headings.len() == 1 {
            lists::tidy(grid, t.phone_column());
        }
        join_names(grid, t.full_name());
        if !self.is_empty() {
            self.complete(grid);
        }
    }

    /// A later table may word a heading differently, or leave out what it does not correct. This gives it
    /// the roster's own name, key and secret columns, so that no other column is taken for one of them.
    fn complete(&self, grid: &mut Grid) {
        let Columns { name, key, secret, .. } = self.columns;
        let place = |grid: &Grid, column: usize| {
            grid.headings.iter().position(|it| folded(it) == folded(&self.headings[column]))
        };
        let with_keys = self.present().filter(|(_, cells)| self.columns.is_usable(key, &cells[key]));
        let known: HashMap<String, &[String]> = with_keys.map(|(_, cells)| (folded_key(&cells[key]), cells)).collect();
        for column in [key, name].into_iter().chain(secret) {
            let synonyms = EXPECTED.known.iter().find(|words| is_heading(&self.headings[column], words));
            match (place(grid, column), synonyms.and_then(|words| grid.column(words)), place(grid, key)) {
                (None, Some(reworded), _) if !self.headings.contains(&grid.headings[reworded]) => {
                    grid.headings[reworded].clone_from(&self.headings[column]);
                }
                (None, _, Some(_)) => {
                    grid.headings.push(self.headings[column].clone());
                    grid.rows.iter_mut().for_each(|row| row.cells.push(String::new()));
                }
                _ => {}
            }
            let Some((own, own_key)) = place(grid, column).zip(place(grid, key)) else { continue };
            for row in grid.rows.iter_mut().filter(|row| !self.columns.is_usable(column, row.cell(own))) {
                if let Some(stored) = known.get(&folded_key(row.cell(own_key))) {
                    row.cells[own].clone_from(&stored[column]);
                }
            }
        }
    }
}

/// Adds a column of whole names, to a table that has only their two halves.
fn join_names(grid: &mut Grid, heading: &str) {
    let Some((given, family)) = halves_of_names(grid) else { return };
    grid.headings.push(heading.into());
    for row in &mut grid.rows {
        let (given, family) = (row.cell(given), row.cell(family));
        let whole = if family.starts_with(is_unspaced) { [family, given].concat() } else { [given, family].join(" ") };
        row.cells.push(whole.trim().into());
    }
}
