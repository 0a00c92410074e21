//! A table that somebody has brought. Every cell is text.
//!
//! A file is read into [`Sheet`]s as it stands. A [`Grid`] is what is then taken from them: one row of headings, the
//! rows of data, and a [`Remark`] on each row that is not taken as it stands.

mod cells;
mod grid;
mod headings;
mod margins;
mod remarks;
mod sheets;
mod totals;

use std::{collections::HashSet, ops::Range};

pub use self::{
    cells::{is_damaged, is_no_value, written_whole_number},
    grid::{Grid, SheetUse},
    headings::{Expected, is_heading, is_title},
    remarks::{Cause, Remark, RowName},
};
use super::{
    fault::Fault,
    text::{is_blank, without_controls},
};

pub const MOST_ROWS: usize = 20_000;
pub const MOST_COLUMNS: usize = 100;
/// Headings are looked for this far down.
const MOST_TITLE_ROWS: usize = 20;
/// By all of a file's sheets together, counting what an empty cell takes too.
const MOST_BYTES_HELD: usize = 128 << 20;

/// Of one sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub rows: usize,
    pub columns: usize,
    pub megabytes: usize,
}

impl Limits {
    pub const OF_AN_EVENT: Self = Self { rows: MOST_ROWS, columns: MOST_COLUMNS, megabytes: 8 };
    pub const OF_ARTICLES: Self = Self { rows: 100_000, columns: 500, megabytes: 40 };

    pub fn exceeded(self) -> Fault {
        Fault::TableTooLarge { rows: self.rows, columns: self.columns, megabytes: self.megabytes }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub name: RowName,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// `None` if there is no such column, or the cell is empty.
    pub fn read<T>(
        &self,
        column: Option<usize>,
        headings: &[String],
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Cause> {
        let Some(column) = column.filter(|column| !self.cell(*column).is_empty()) else { return Ok(None) };
        parse(self.cell(column)).map(Some).map_err(|fault| Cause::BadCell(headings[column].clone(), fault))
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// Those that have anything in them.
    rows: Vec<Row>,
    /// The lines that are hidden or filtered out.
    hidden: HashSet<u32>,
    /// In delimited text, how many cells each row was written with.
    written_widths: Vec<usize>,
    bytes: usize,
}

/// Fills a file's sheets, one after the other and each from the top.
pub struct Book {
    sheets: Vec<Sheet>,
    /// The site's operator has none, on the command line.
    pub limits: Option<Limits>,
    held: usize,
}

impl Book {
    pub fn new(limits: Option<Limits>) -> Self {
        Self { sheets: Vec::new(), limits, held: 0 }
    }

    pub fn start_sheet(&mut self, name: &str, is_hidden: bool) {
        self.sheets.push(Sheet { name: without_controls(name), is_hidden, ..Sheet::default() });
    }

    fn sheet(&mut self) -> &mut Sheet {
        self.sheets.last_mut().expect("a sheet has been started")
    }

    fn hold(&mut self, column: usize, bytes: usize, new_cells: usize) -> Result<(), Fault> {
        self.held += bytes + new_cells * size_of::<String>();
        self.sheet().bytes += bytes;
        let (rows, bytes) = (self.sheet().rows.len(), self.sheet().bytes);
        let is_within = |limits: &Limits| {
            rows <= limits.rows + MOST_TITLE_ROWS
                && column < limits.columns
                && bytes <= limits.megabytes * 1_000_000
                && self.held <= MOST_BYTES_HELD
        };
        self.limits.filter(|limits| !is_within(limits)).map_or(Ok(()), |limits| Err(limits.exceeded()))
    }

    fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), Fault> {
        let width = self.sheet().rows[row].cells.len();
        self.hold(column, text.len(), (column + 1).saturating_sub(width))?;
        let cells = &mut self.sheet().rows[row].cells;
        cells.resize(width.max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }

    pub fn set(&mut self, line: u32, column: usize, text: &str) -> Result<(), Fault> {
        if is_blank(text) {
            return Ok(());
        }
        let rows = &mut self.sheet().rows;
        if rows.last().is_none_or(|row| row.name.line != line) {
            rows.push(Row { name: RowName { line, ..RowName::default() }, cells: Vec::new() });
        }
        let row = rows.len() - 1;
        self.put(row, column, without_controls(text).trim().to_owned())
    }

    /// For the row of delimited text that has just been set.
    pub fn note_written_width(&mut self, width: usize) {
        let sheet = self.sheet();
        sheet.written_widths.resize(sheet.rows.len(), width);
    }

    /// For a line that has been set, or is empty.
    pub fn hide(&mut self, line: u32) {
        let sheet = self.sheet();
        if sheet.rows.binary_search_by_key(&line, |row| row.name.line).is_ok() {
            sheet.hidden.insert(line);
        }
    }

    /// Gives each of `lines` the cell that is merged down over them.
    pub fn merge_down(&mut self, lines: Range<u32>, column: usize) -> Result<(), Fault> {
        let rows = &self.sheet().rows;
        let [first, end] = [lines.start, lines.end].map(|line| rows.partition_point(|row| row.name.line < line));
        let top = rows.get(first).filter(|row| row.name.line == lines.start).map_or("", |row| row.cell(column));
        let top = top.to_owned();
        (first + 1..end).take_while(|_| !top.is_empty()).try_for_each(|row| self.put(row, column, top.clone()))
    }

    /// Those that have anything in them, and the hidden ones, which are not read.
    pub fn into_sheets(mut self) -> Result<Vec<Sheet>, Fault> {
        self.sheets.retain(|sheet| sheet.is_hidden || !sheet.rows.is_empty());
        if self.sheets.iter().all(|sheet| sheet.is_hidden) { Err(Fault::NoRows) } else { Ok(self.sheets) }
    }
}
