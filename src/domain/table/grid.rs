//! The data of a sheet, under one row of headings.

use std::collections::HashSet;

use super::{
    Cause, Expected, Remark, Row, RowName, Sheet,
    headings::rank,
    margins::{is_drawing, is_fence, is_instructions, is_note},
    totals::is_total,
};
use crate::domain::names::folded;

/// Among so many rows at a table's end, there may be totals of all the others.
const ROWS_OF_A_FOOT: usize = 5;
/// Elsewhere, no more than these are added up.
const ROWS_OF_A_GROUP: usize = 100;

/// Each row has a cell for each heading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// `None` if there are no headings. The columns then go by letters.
    pub heading_line: Option<u32>,
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
    pub remarks: Vec<Remark>,
    /// All of the file's, whether or not they are read.
    pub sheets: Vec<SheetUse>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetUse {
    pub name: String,
    pub rows: usize,
    pub is_hidden: bool,
    pub is_read: bool,
}

impl Grid {
    pub(super) fn of_sheet(sheet: Sheet, expected: Expected, heading_line: Option<u32>) -> Self {
        let Sheet { rows, hidden, written_widths, .. } = sheet;
        let written: Vec<(u32, usize)> = rows.iter().map(|row| row.name.line).zip(written_widths).collect();
        let fences: Vec<u32> = rows.iter().filter(|row| is_fence(row)).map(|row| row.name.line).collect();
        let is_outside = |line: u32| matches!(fences[..], [first, .., last] if line < first || line > last);
        let mut grid = Self { rows, ..Self::default() };
        grid.screen(|row| match row.name.line {
            line if hidden.contains(&line) => Some(Cause::Hidden),
            line if is_outside(line) => Some(Cause::Note),
            _ => is_drawing(row).then_some(Cause::Drawing),
        });

        let place = match heading_line {
            None => expected.heading_among(&grid.rows),
            Some(line) => grid.rows.iter().position(|row| row.name.line == line),
        };
        let mut heading = place.map(|place| grid.take_headings(place, expected, heading_line.is_none()));
        match &heading {
            Some(heading) => grid.leave_out_overlong(&written, heading.name.line),
            None => grid.screen(|row| (Some(row.name.line) < heading_line).then_some(Cause::AboveHeadings)),
        }
        if let Some(heading) = heading.as_mut().filter(|heading| expected.count_known(heading) > 0) {
            grid.stack_blocks(heading);
        }
        grid.leave_out_margins(heading.as_ref(), expected);
        grid.name_columns(&heading.unwrap_or_default());
        grid.sort_remarks();
        grid
    }

    /// Takes out the row at `place` with any other half of it, and leaves out what is above.
    fn take_headings(&mut self, place: usize, expected: Expected, is_a_guess: bool) -> Row {
        let mut heading = self.rows[place].clone();
        let are_halves = |upper: &usize| {
            self.rows.get(upper + 1).is_some_and(|lower| expected.are_halves(&self.rows[*upper], lower))
        };
        let upper = [Some(place), place.checked_sub(1)].into_iter().flatten().find(are_halves);
        if let Some(upper) = upper {
            let (above, below) = (&self.rows[upper], &self.rows[upper + 1]);
            let either = |column| Some(below.cell(column)).filter(|it| !it.is_empty()).unwrap_or(above.cell(column));
            heading.cells = (0..above.cells.len().max(below.cells.len())).map(|it| either(it).to_owned()).collect();
        }
        let first = upper.unwrap_or(place);
        for row in self.rows.drain(..upper.map_or(place, |upper| upper + 1) + 1).take(first) {
            self.remarks.push(row.remark(if row.filled().count() == 1 { Cause::Title } else { Cause::AboveHeadings }));
        }
        if is_a_guess && expected.count_known(&heading) == 0 {
            self.remarks.push(heading.remark(Cause::UnknownHeadings));
        }
        self.heading_line = Some(heading.name.line);
        heading
    }

    /// A comma without quotation marks has pushed their cells along. If most rows are so, a heading is missing.
    fn leave_out_overlong(&mut self, written: &[(u32, usize)], heading_line: u32) {
        let Some((_, width)) = written.iter().find(|(line, _)| *line == heading_line) else { return };
        let is_overlong = |row: &Row| row.cells.len() > *width;
        if 2 * self.rows.iter().filter(|row| is_overlong(row)).count() <= self.rows.len() {
            self.screen(|row| is_overlong(row).then_some(Cause::SpareCells));
        }
    }

    /// A table that is laid out for printing may go on beside itself, under the same headings again.
    fn stack_blocks(&mut self, heading: &mut Row) {
        let start = heading.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let headings = &heading.cells[start..];
        let Some(width) = (1..headings.len()).find(|column| headings[*column] == headings[0]) else { return };
        let count = headings.chunks(width).take_while(|block| headings.starts_with(block)).count();
        if count < 2 || (width == 1 && count < headings.len()) {
            return;
        }
        let block = |part: usize, row: &Row| Row {
            name: RowName { part, ..row.name.clone() },
            cells: row.cells.iter().skip(start + part * width).take(width).cloned().collect(),
        };
        let blocks = (0..count).flat_map(|part| self.rows.iter().map(move |row| block(part, row)));
        self.rows = blocks.filter(|row| row.filled().next().is_some()).collect();
        *heading = block(0, heading);
    }

    fn leave_out_margins(&mut self, heading: Option<&Row>, expected: Expected) {
        let is_a_list = self.rows.iter().all(|row| row.filled().count() == 1);
        let count = self.rows.len();
        let mut since_total = 0;
        for (place, row) in std::mem::take(&mut self.rows).into_iter().enumerate() {
            let (is_first, is_last) = (place == 0, place + 1 == count);
            // They may also be given in a second language.
            let is_translation = || is_first && row.filled().count() > 1 && row.filled().all(|it| expected.knows(it));
            let group = Some(&self.rows[since_total..]).filter(|group| group.len() <= ROWS_OF_A_GROUP);
            let above = [group, (place + ROWS_OF_A_FOOT >= count).then_some(&self.rows[..])];
            let cause = if heading.is_some_and(|heading| heading.cells == row.cells || is_translation()) {
                Cause::HeadingsAgain
            } else if is_total(&row, above, is_last) {
                since_total = self.rows.len();
                Cause::Total
            } else if (!is_a_list && is_note(&row, is_last)) || (is_first && is_instructions(&row)) {
                Cause::Note
            } else {
                self.rows.push(row);
                continue;
            };
            self.remarks.push(row.remark(cause));
        }
    }

    /// Leaves out those that are wholly empty.
    fn name_columns(&mut self, heading: &Row) {
        let width = self.rows.iter().chain([heading]).map(|row| row.cells.len()).max().unwrap_or(0);
        let is_used = |column: &usize| [heading].into_iter().chain(&self.rows).any(|row| !row.cell(*column).is_empty());
        let columns: Vec<usize> = (0..width).filter(is_used).collect();
        let mut seen = HashSet::new();
        for column in &columns {
            let given = heading.cell(*column).replace('\n', " ");
            let is_own = !given.is_empty() && seen.insert(folded(&given));
            self.headings.push(if is_own { given } else { format!("{given} {}", letters(*column)).trim().into() });
        }
        for row in &mut self.rows {
            row.cells = columns.iter().map(|it| row.cells.get_mut(*it).map_or_default(std::mem::take)).collect();
        }
    }

    /// Makes a remark on each row that `judge` has a cause for, and leaves the row out if that is a cause to.
    pub fn screen(&mut self, mut judge: impl FnMut(&Row) -> Option<Cause>) {
        self.rows.retain(|row| {
            let Some(cause) = judge(row) else { return true };
            let is_kept = !cause.leaves_out();
            self.remarks.push(row.remark(cause));
            is_kept
        });
        self.sort_remarks();
    }

    fn sort_remarks(&mut self) {
        let place = |name: &str| self.sheets.iter().position(|sheet| sheet.name == name);
        self.remarks.sort_by_cached_key(|Remark { row, .. }| (row.sheet.as_deref().and_then(place), row.line));
    }

    pub fn left_out(&self) -> usize {
        self.remarks.iter().filter(|remark| remark.cause.leaves_out()).count()
    }

    /// The same for two readings that take and remark on as many rows.
    pub fn summary(&self) -> String {
        format!("{}-{}", self.rows.len(), self.remarks.len())
    }

    /// Those that are more than mere numbering.
    pub fn worded_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.headings.len())
            .filter(|column| self.rows.iter().any(|row| row.cell(*column).contains(char::is_alphabetic)))
    }

    /// Those with one of `words` as their heading, in the order of `words`.
    pub fn columns(&self, words: &[&str]) -> Vec<usize> {
        let ranked = self.headings.iter().enumerate().filter_map(|(column, it)| Some((rank(it, words)?, column)));
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, column)| column).collect()
    }

    pub fn column(&self, words: &[&str]) -> Option<usize> {
        self.columns(words).first().copied()
    }
}

/// A spreadsheet's name for a column.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}
