//! Taking an uploaded table into a roster.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Columns, Roster, folding::folded_secret};
use crate::domain::{
    fault::Fault,
    folding::bare,
    problem::{InField, Problem},
    table::{Grid, MOST_ROWS, Row},
};

/// So many rows of one name are looked through for the right one.
const MOST_NAMESAKES: usize = 20;

impl Roster {
    /// The rows that it has, and that `later` has changed.
    pub fn changed_in<'a>(&'a self, later: &'a Self) -> impl Iterator<Item = (u32, &'a [String])> {
        self.present().filter(|(row, cells)| later.row(*row).is_none_or(|new| !new.starts_with(cells)))
    }

    /// Rows that are known are updated, the rest are added, and none is removed. Columns are matched
    /// by their headings. Rows that cannot be taken in are left out of `grid`.
    pub fn merged(&self, grid: &mut Grid, chosen: Columns) -> Result<Self, Problem> {
        let are_additions = !self.is_empty() && self.are_additions(grid, chosen);
        self.screen_against(grid, chosen, are_additions);
        chosen.screen(grid, self.is_empty())?;
        self.clone().with_rows_of(grid, chosen, are_additions)
    }

    /// It is a short list that lacks most of the roster. There a namesake is likelier than a correction.
    fn are_additions(&self, grid: &Grid, chosen: Columns) -> bool {
        let names: HashSet<String> = grid.rows.iter().map(|row| bare(row.cell(chosen.name))).collect();
        let listed_again = self.present().filter(|(_, cells)| names.contains(&bare(&cells[self.columns.name])));
        chosen.secret.is_none() && 2 * listed_again.count() < self.len()
    }

    fn with_rows_of(mut self, grid: &Grid, chosen: Columns, are_additions: bool) -> Result<Self, Problem> {
        let places = self.take_columns(grid, chosen);
        let mut known = self.rows_by_key()?;
        let mut renumbered = if are_additions { HashMap::new() } else { self.rows_that_lost_their_keys(grid, chosen) };
        for row in &grid.rows {
            let same_key = known.entry(chosen.identity(&row.cells)).or_default();
            let corrected = || renumbered.remove(&person(&row.cells, chosen));
            let is_same =
                |number: &u32| person(&self.rows[*number as usize], self.columns) == person(&row.cells, chosen);
            // Of namesakes, it is the one in the same department. Among a few additions, it can be no other.
            let may_be_new = chosen.allows_namesakes() && chosen.detail.is_some() && are_additions;
            let place = same_key.iter().take(MOST_NAMESAKES).position(is_same).or((!may_be_new).then_some(0));
            let number = place.and_then(|place| same_key.remove(place)).or_else(corrected).unwrap_or_else(|| {
                self.rows.push(vec![String::new(); self.headings.len()]);
                self.rows.len() as u32 - 1
            });
            self.fill(number, row, &places);
        }
        if self.present().any(|(_, cells)| cells[self.columns.name].is_empty()) {
            return Err(Fault::KeyDiffers).in_field("name_column");
        }
        if self.len() > MOST_ROWS {
            return Err(Fault::OutOfRange { least: 1, most: MOST_ROWS as u32 }).in_field("rows");
        }
        self.give_codes();
        Ok(self)
    }

    /// Gives the roster's column for each of the table's.
    fn take_columns(&mut self, grid: &Grid, chosen: Columns) -> Vec<usize> {
        let mut places = Vec::new();
        for heading in &grid.headings {
            places.push(self.column(heading).unwrap_or_else(|| {
                self.headings.push(heading.clone());
                self.headings.len() - 1
            }));
        }
        // A table that lacks the old detail's column could not offer it, so its host has not declined it.
        let kept_detail = self.columns.detail.filter(|old| !places.contains(old));
        self.columns = Columns {
            name: places[chosen.name],
            key: places[chosen.key],
            secret: chosen.secret.map(|column| places[column]),
            last: chosen.last,
            detail: chosen.detail.map(|column| places[column]).or(kept_detail),
        };
        for cells in self.rows.iter_mut().filter(|cells| !cells.is_empty()) {
            cells.resize(self.headings.len(), String::new());
        }
        places
    }

    fn rows_by_key(&self) -> Result<HashMap<String, VecDeque<u32>>, Problem> {
        let mut known: HashMap<_, VecDeque<u32>> = HashMap::new();
        for (number, cells) in self.present() {
            let same_key = known.entry(self.columns.identity(cells)).or_default();
            same_key.push_back(number);
            if same_key.len() > 1 && !self.columns.allows_namesakes() {
                return Err(Fault::KeyDiffers).in_field("key_column");
            }
        }
        Ok(known)
    }

    /// Those whose key is not in the table, by who they seem to be. If that comes with another key, it is a correction.
    fn rows_that_lost_their_keys(&self, grid: &Grid, chosen: Columns) -> HashMap<(String, String), u32> {
        let keys: HashSet<String> = grid.rows.iter().map(|row| chosen.identity(&row.cells)).collect();
        let lost = self.present().filter(|(_, cells)| !keys.contains(&self.columns.identity(cells)));
        lost.map(|(number, cells)| (person(cells, self.columns), number)).collect()
    }

    fn fill(&mut self, number: u32, row: &Row, places: &[usize]) {
        for (cell, place) in row.cells.iter().zip(places) {
            self.rows[number as usize][*place].clone_from(cell);
        }
    }
}

/// A name with a whole secret, such as a phone number, is one person whatever their key. Without secrets, a name with
/// its department has to do.
pub(super) fn person(cells: &[String], columns: Columns) -> (String, String) {
    let detail = columns.detail.filter(|detail| *detail != columns.key);
    (bare(&cells[columns.name]), columns.secret.or(detail).map_or_default(|column| folded_secret(&cells[column], 0)))
}
