//! Adding, correcting and removing one row. The others keep their numbers, and so their people.

use super::Roster;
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
        // A row without a key or a secret gets a code, but what has been typed there must be of use.
        for column in [columns.name, columns.key].into_iter().chain(columns.secret) {
            let may_be_empty = column != columns.name && cells[column].is_empty();
            let is_as_stored = self.row(number).is_some_and(|stored| stored[column] == cells[column]);
            if !(may_be_empty || is_as_stored || columns.is_usable(column, &cells[column])) {
                return Err((column, Fault::Required));
            }
        }
        let identity = columns.identity(cells);
        let is_taken = self.present().any(|(row, other)| row != number && columns.identity(other) == identity);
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
