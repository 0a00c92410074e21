//! Which of a table's columns do what for a roster, and whether they can.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{folded_key, lists::split_at_phone};
use crate::domain::{
    fault::Fault,
    folding::bare,
    problem::{InField, Problem},
    table::{Cause, Grid, Row, RowName, is_damaged, is_no_value},
};

/// Which column is for what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    pub name: usize,
    pub key: usize,
    /// Without one, each row has a personal code.
    pub secret: Option<usize>,
    /// How many of the secret's last characters are asked for. 0 is all.
    pub last: usize,
    /// Shown beside the names of namesakes.
    pub detail: Option<usize>,
}

impl Columns {
    /// With only names to go by, and codes to tell people apart, a name that is listed twice is two people.
    pub fn allows_namesakes(self) -> bool {
        self.secret.is_none() && self.key == self.name
    }

    /// Whether a value of `column` says who somebody is.
    pub fn is_personal(self, column: usize) -> bool {
        column == self.name || column == self.key || Some(column) == self.secret
    }

    /// Whether a guest could be asked for this cell of `column`.
    pub(super) fn is_usable(self, column: usize, cell: &str) -> bool {
        if column == self.name {
            return cell.contains(char::is_alphanumeric) && !cell.starts_with("#N/A");
        }
        let needs_digits = self.last > 0 && Some(column) == self.secret;
        has_value(cell) && (!needs_digits || cell.contains(char::is_numeric))
    }

    /// The column of the key or the secret, if the row has nothing there that its guest could type.
    fn lacking(self, cells: &[String]) -> Option<usize> {
        [self.key, self.secret?].into_iter().find(|column| !self.is_usable(*column, &cells[*column]))
    }

    pub(super) fn needs_code(self, cells: &[String]) -> bool {
        self.secret.is_none() || self.lacking(cells).is_some()
    }

    /// What a row is known by from one upload to the next: its key, or without one its name and detail.
    pub(super) fn identity(self, cells: &[String]) -> String {
        if self.is_usable(self.key, &cells[self.key]) {
            return folded_key(&cells[self.key]);
        }
        format!(" {} {}", bare(&cells[self.name]), self.detail.map_or_default(|detail| bare(&cells[detail])))
    }

    fn check(self, grid: &Grid) -> Result<(), Problem> {
        if grid.rows.is_empty() {
            return Err(Fault::OnlyHeadings).in_field("heading_line");
        } else if grid.heading_line.is_none() && self.secret.is_some() {
            return Err(Fault::NoHeadings).in_field("heading_line");
        }
        // Names are public, and a number whose last digits are asked for is meant not to be.
        if self.secret == Some(self.key) || (self.secret == Some(self.name) && self.last > 0) {
            return Err(Fault::SameColumn).in_field("secret_column");
        }
        if self.detail.is_some() && self.detail == self.secret && self.secret != Some(self.name) {
            return Err(Fault::SameColumn).in_field("detail_column");
        }
        Ok(())
    }

    /// A fault of every row is one of the column. `is_first` if there is no roster yet that has shown it to be right.
    fn check_cells(self, grid: &Grid, is_first: bool) -> Result<(), Problem> {
        let asked_for =
            self.secret.filter(|_| is_first).map(|secret| [("key_column", self.key), ("secret_column", secret)]);
        for (field, column) in [("name_column", self.name)].into_iter().chain(asked_for.into_iter().flatten()) {
            if !grid.rows.iter().any(|row| self.is_usable(column, row.cell(column))) {
                let damaged = grid.rows.iter().find(|row| is_damaged(row.cell(column)));
                let blank = Fault::BlankCell { line: grid.rows[0].name.line };
                return Err(damaged.map_or(blank, |row| Fault::DamagedNumber { line: row.name.line })).in_field(field);
            }
        }
        Ok(())
    }

    /// Leaves out the rows that are no guest, or a guest again, and remarks on those that get a code.
    pub(super) fn screen(self, grid: &mut Grid, is_first: bool) -> Result<(), Problem> {
        self.check(grid)?;
        self.check_cells(grid, is_first)?;
        let headings = grid.headings.clone();
        let mut earlier: HashMap<String, (RowName, String)> = HashMap::new();
        let details: HashSet<String> = grid.rows.iter().filter_map(|row| Some(row.cell(self.detail?).into())).collect();
        let mut clashes = Vec::new();
        grid.screen(|row| {
            if let Some(cause) = self.not_a_guest(row, &headings, &details) {
                return Some(cause);
            }
            let name = bare(row.cell(self.name));
            let (first, its_name) =
                earlier.entry(self.identity(&row.cells)).or_insert((row.name.clone(), name.clone()));
            if *first == row.name {
                if split_at_phone(row.cell(self.name)).is_some() {
                    return Some(Cause::NumberInName);
                }
                let column = self.lacking(&row.cells)?;
                let cause = if is_damaged(row.cell(column)) { Cause::CodeForDamaged } else { Cause::CodeForBlank };
                Some(cause(headings[column].clone()))
            } else if self.allows_namesakes() {
                Some(Cause::Namesake(first.clone()))
            } else if *its_name == name && self.key != self.name {
                Some(Cause::Repeat(first.clone()))
            } else {
                clashes.push(Fault::RepeatedKey { first: first.line, second: row.name.line });
                Some(Cause::SameKey(headings[self.key].clone(), first.clone()))
            }
        });
        match clashes.first() {
            Some(fault) if clashes.len() > grid.rows.len() => Err(*fault).in_field("key_column"),
            _ if grid.rows.is_empty() => Err(Fault::NoRows).in_field("name_column"),
            _ => Ok(()),
        }
    }

    /// `details` are all that the table has. One of them alone in a row is the heading of a section.
    fn not_a_guest(self, row: &Row, headings: &[String], details: &HashSet<String>) -> Option<Cause> {
        let name = row.cell(self.name);
        let is_alone = row.cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let is_label = name.starts_with(['#', '(', '（'])
            || ["签字", "签名"].iter().any(|end| name.ends_with(end))
            || (name.ends_with('部') && row.cells.len() > 2)
            || (self.detail != Some(self.name) && details.contains(name));
        if !self.is_usable(self.name, name) {
            Some(Cause::Blank(headings[self.name].clone()))
        } else if name.contains('\n') && name.contains([',', ';', '\t']) {
            Some(Cause::BadCell(headings[self.name].clone(), Fault::OpenQuote { line: row.name.line }))
        } else {
            (name.contains([':', '：']) || is_alone && is_label).then_some(Cause::Note)
        }
    }
}

pub(super) fn has_value(cell: &str) -> bool {
    !is_damaged(cell) && !is_no_value(cell) && cell.contains(char::is_alphanumeric)
}
