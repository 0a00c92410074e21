//! Adding, correcting and removing one row. The others keep their numbers, and so their people.

use super::{Roster, columns::check_cell, folded_key};
use crate::domain::{fault::Fault, table::MOST_ROWS};

/// The column whose cell will not do, and why.
pub type BadCell = (usize, Fault);

impl Roster {
    /// Puts `cells` into `row`, or without one into a new row, and gives its number. A cell that is `None` stays.
    pub fn set_row(&mut self, row: Option<u32>, cells: &[Option<String>]) -> Result<u32, BadCell> {
        let number = row.unwrap_or(self.rows.len() as u32);
        let mut fresh = self.row(number).map_or_default(<[String]>::to_vec);
        fresh.resize(self.headings.len(), String::new());
        for (cell, given) in fresh.iter_mut().zip(cells) {
            if let Some(given) = given {
                cell.clone_from(given);
            }
        }
        self.check_row(number, &fresh)?;
        match self.rows.get_mut(number as usize) {
            Some(stored) => *stored = fresh,
            None => self.rows.push(fresh),
        }
        self.give_codes();
        Ok(number)
    }

    fn check_row(&self, number: u32, cells: &[String]) -> Result<(), BadCell> {
        let columns = self.columns;
        for column in [columns.name, columns.key].into_iter().chain(columns.secret) {
            let needs_digits = columns.last > 0 && Some(column) == columns.secret;
            check_cell(&cells[column], 0, needs_digits).map_err(|_| (column, Fault::Required))?;
        }
        let key = folded_key(&cells[columns.key]);
        let is_taken = self.present().any(|(row, other)| row != number && folded_key(&other[columns.key]) == key);
        if is_taken && !columns.allows_namesakes() {
            return Err((columns.key, Fault::KeyIsTaken));
        }
        if self.row(number).is_none() && self.len() >= MOST_ROWS {
            return Err((columns.name, Fault::TooMany { most: MOST_ROWS }));
        }
        Ok(())
    }

    pub fn remove_row(&mut self, row: u32) {
        if let Some(cells) = self.rows.get_mut(row as usize) {
            cells.clear();
        }
    }
}
