//! The data of a file's sheets, under one row of headings.

use std::{cmp::Reverse, collections::HashSet, sync::Arc};

use super::{
    Cause, Expected, Remark, Row, Sheet,
    headings::rank,
    margins::{is_drawing, is_fence, margin},
};
use crate::domain::{fault::Fault, folding::bare, names::folded};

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
    /// Unless sheets are `chosen`, it is of the longest with known headings, and of all that have the same. Without a
    /// `heading_line` the headings are looked for, and with 0 there are none.
    pub fn of(
        sheets: Vec<Sheet>,
        expected: Expected,
        heading_line: Option<u32>,
        chosen: Option<&[usize]>,
    ) -> Result<Self, Fault> {
        let mut uses = Vec::new();
        let mut grids = Vec::new();
        for (place, sheet) in sheets.into_iter().enumerate() {
            let (name, is_hidden) = (sheet.name.clone(), sheet.is_hidden);
            let grid = Self::of_sheet(sheet, expected, heading_line);
            uses.push(SheetUse { name, rows: grid.rows.len(), is_hidden, is_read: false });
            if !is_hidden && chosen.is_none_or(|chosen| chosen.contains(&place)) {
                grids.push((place, grid));
            }
        }
        let merit = |grid: &Self| (!grid.rows.is_empty(), !grid.known(expected).is_empty(), grid.rows.len());
        let (main, longest) = grids.iter().min_by_key(|(_, grid)| Reverse(merit(grid))).ok_or(Fault::Unrecognised)?;
        let (main, heading_line, headings) = (*main, longest.heading_line, longest.headings.clone());
        let kind = longest.kind(expected);
        grids.retain(|(place, grid)| {
            *place == main || chosen.is_some() || kind.is_some() && grid.kind(expected) == kind
        });

        let mut whole = Self { heading_line, headings, sheets: uses, ..Self::default() };
        let has_several = grids.len() > 1;
        for (place, grid) in grids {
            whole.sheets[place].is_read = true;
            whole.append(grid, has_several.then(|| whole.sheets[place].name.as_str().into()));
        }
        let width = whole.headings.len();
        whole.rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
        Ok(whole)
    }

    fn known(&self, expected: Expected) -> HashSet<String> {
        self.headings.iter().filter(|heading| expected.knows(heading)).map(|heading| bare(heading)).collect()
    }

    /// The same for sheets that hold parts of one table.
    fn kind(&self, expected: Expected) -> Option<HashSet<String>> {
        let known = Some(self.known(expected)).filter(|known| !known.is_empty());
        self.heading_line.map(|_| known.unwrap_or_else(|| self.headings.iter().map(|it| bare(it)).collect()))
    }

    fn append(&mut self, other: Self, sheet: Option<Arc<str>>) {
        let place = |heading: &String| {
            let same = self.headings.iter().position(|own| folded(own) == folded(heading));
            same.unwrap_or_else(|| {
                self.headings.push(heading.clone());
                self.headings.len() - 1
            })
        };
        let places: Vec<usize> = other.headings.iter().map(place).collect();
        for mut row in other.rows {
            let mut cells = vec![String::new(); self.headings.len()];
            places.iter().zip(row.cells).for_each(|(place, cell)| cells[*place] = cell);
            row.name.sheet.clone_from(&sheet);
            self.rows.push(Row { name: row.name, cells });
        }
        for mut remark in other.remarks {
            remark.row.sheet.clone_from(&sheet);
            self.remarks.push(remark);
        }
    }

    fn of_sheet(sheet: Sheet, expected: Expected, heading_line: Option<u32>) -> Self {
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
        let heading = place.map(|place| grid.take_headings(place, expected, heading_line.is_none()));
        match &heading {
            Some(heading) => grid.leave_out_overlong(&written, heading.name.line),
            None => grid.screen(|row| (Some(row.name.line) < heading_line).then_some(Cause::AboveHeadings)),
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

    fn leave_out_margins(&mut self, heading: Option<&Row>, expected: Expected) {
        let [first, last] = [self.rows.first(), self.rows.last()].map(|row| row.map(|row| row.name.line));
        self.screen(|row| {
            let line = Some(row.name.line);
            // They may also be given in a second language.
            let is_translation =
                || line == first && row.filled().count() > 1 && row.filled().all(|it| expected.knows(it));
            if heading.is_some_and(|heading| heading.cells == row.cells || is_translation()) {
                return Some(Cause::HeadingsAgain);
            }
            margin(row, line == first, line == last)
        });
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
