//! Taking an uploaded table into a roster.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Columns, Roster, folding::folded_secret};
use crate::domain::{
    fault::Fault,
    folding::bare,
    problem::{InField, Problem},
    table::{Cause, Grid, MOST_ROWS, Row},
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
        chosen.screen(grid, self.is_empty())?;
        self.leave_out_strangers(grid, chosen);
        self.clone().with_rows_of(grid, chosen)
    }

    /// Each list may have been numbered from 1. A key that comes with another name and another secret must not make its
    /// guest, with their votes and points, somebody else.
    fn leave_out_strangers(&self, grid: &mut Grid, chosen: Columns) {
        let heading = grid.headings[chosen.key].clone();
        if chosen.key == chosen.name || self.column(&heading) != Some(self.columns.key) {
            return;
        }
        let known: HashMap<String, &[String]> =
            self.present().map(|(_, cells)| (self.columns.identity(cells), cells)).collect();
        grid.screen(|row| {
            let stored = known.get(&chosen.identity(&row.cells))?;
            let ((name, proof), (old_name, old_proof)) = (person(&row.cells, chosen), person(stored, self.columns));
            let has_same_secret = chosen.secret.is_some() && !proof.is_empty() && proof == old_proof;
            let is_same =
                has_same_secret || name.contains(&old_name) || old_name.contains(&name) || are_close(&name, &old_name);
            (!is_same).then(|| Cause::SomebodyElses(heading.clone(), stored[self.columns.name].clone()))
        });
    }

    fn with_rows_of(mut self, grid: &Grid, chosen: Columns) -> Result<Self, Problem> {
        let places = self.take_columns(grid, chosen);
        let mut known = self.rows_by_key()?;
        // Among a few rows, a namesake is likelier than a correction.
        let are_additions = chosen.secret.is_none() && 2 * grid.rows.len() < self.len();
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

/// As a slip of the pen leaves them: they start or end alike, for at least half of their length.
fn are_close(one: &str, other: &str) -> bool {
    let at_the_start = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
    let at_the_end = one.chars().rev().zip(other.chars().rev()).take_while(|(one, other)| one == other).count();
    2 * (at_the_start + at_the_end) >= one.chars().count().max(other.chars().count())
}

/// A name with a whole secret, such as a phone number, is one person whatever their key. Without secrets, a name with
/// its department has to do.
fn person(cells: &[String], columns: Columns) -> (String, String) {
    let detail = columns.detail.filter(|detail| *detail != columns.key);
    (bare(&cells[columns.name]), columns.secret.or(detail).map_or_default(|column| folded_secret(&cells[column], 0)))
}
