//! A table that a host has brought, and where its headings are. Every cell is text.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    fault::Fault,
    names::folded,
    text::{is_blank, without_controls},
};

pub const MOST_ROWS: usize = 20_000;
pub const MOST_COLUMNS: usize = 100;
const MOST_CHARACTERS: usize = 8_000_000;
/// Headings are looked for this far down.
const MOST_TITLE_ROWS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// The name of the sheet, if the file had several.
    pub sheet: Option<String>,
    /// Those that have anything in them.
    rows: Vec<Row>,
    #[serde(skip)]
    characters: usize,
    #[serde(skip)]
    is_unlimited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// As the host's spreadsheet numbers it.
    pub line: u32,
    pub cells: Vec<String>,
}

/// A table whose headings have been found. Each row has a cell for each heading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Grid {
    /// 0 if there are no headings. The columns then go by letters.
    pub heading_line: u32,
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
}

impl Table {
    /// For the site's operator, on the command line.
    pub fn without_limits() -> Self {
        Self { is_unlimited: true, ..Self::default() }
    }

    pub fn has_limits(&self) -> bool {
        !self.is_unlimited
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// Rows must be filled in order.
    pub fn set(&mut self, line: u32, column: usize, text: &str) -> Result<(), Fault> {
        if is_blank(text) {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.line != line) {
            self.rows.push(Row { line, cells: Vec::new() });
        }
        self.characters += text.len();
        let is_large = self.rows.len() > MOST_ROWS + MOST_TITLE_ROWS
            || column >= MOST_COLUMNS
            || self.characters > MOST_CHARACTERS;
        if is_large && !self.is_unlimited {
            return Err(Fault::TableTooLarge { rows: MOST_ROWS, columns: MOST_COLUMNS });
        }
        let cells = &mut self.rows.last_mut().expect("there is a row by now").cells;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = without_controls(text).trim().to_owned();
        Ok(())
    }

    /// The row near the top with the most `known` headings, unless it is a lone title over wider rows, or
    /// only one item of a plain list. Failing that, if headings are `expected`, the first that is as wide
    /// as most rows, unless it has a number in it or the table is a plain list.
    pub fn heading_line(&self, known: &[&[&str]], expected: bool) -> u32 {
        let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let mut widths: Vec<usize> = self.rows.iter().map(filled).collect();
        widths.sort_unstable();
        let usual = widths[widths.len() / 2];
        let is_plain_list = widths.last() == Some(&1);
        let top = &self.rows[..self.rows.len().min(if is_plain_list { 1 } else { MOST_TITLE_ROWS })];

        let count_known =
            |row: &Row| known.iter().filter(|words| row.cells.iter().any(|cell| is_heading(cell, words))).count();
        let with_known = top.iter().filter(|row| filled(row) >= usual.min(2) && count_known(row) > 0);
        if let Some(best) = with_known.min_by_key(|row| Reverse(count_known(row))) {
            return best.line;
        }
        let has_no_number =
            |row: &Row| row.cells.iter().all(|cell| cell.is_empty() || cell.contains(char::is_alphabetic));
        match top.iter().find(|row| filled(row) >= usual) {
            Some(first_full) if expected && !is_plain_list && has_no_number(first_full) => first_full.line,
            _ => 0,
        }
    }

    /// Whether its `known` heading stands alone in its row, or without one, whether most of its rows have one cell.
    pub fn is_mostly_one_column(&self, known: &[&[&str]]) -> bool {
        let is_single = |row: &Row| row.cells.len() == 1;
        let is_known = |row: &Row| known.iter().any(|words| row.cells.iter().any(|cell| is_heading(cell, words)));
        match self.rows.iter().take(MOST_TITLE_ROWS).find(|row| is_known(row)) {
            Some(headings) => is_single(headings) && self.rows.iter().filter(|row| is_known(row)).count() == 1,
            None => 2 * self.rows.iter().filter(|row| is_single(row)).count() > self.rows.len(),
        }
    }

    /// Leaves out what is above the headings, repeats of them, and columns that are wholly empty.
    pub fn grid(&self, heading_line: u32) -> Grid {
        let heading = self.rows.iter().find(|row| row.line == heading_line);
        let is_data = |row: &&Row| row.line > heading_line && heading.is_none_or(|heading| heading.cells != row.cells);
        let rows: Vec<&Row> = self.rows.iter().filter(is_data).collect();
        let is_used = |column: &usize| rows.iter().copied().chain(heading).any(|row| !row.cell(*column).is_empty());
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let columns: Vec<usize> = (0..width).filter(is_used).collect();

        let mut headings: Vec<String> = Vec::new();
        for column in &columns {
            let given = heading.map_or("", |heading| heading.cell(*column)).replace('\n', " ");
            let is_repeat = headings.iter().any(|earlier| folded(earlier) == folded(&given));
            headings.push(if given.is_empty() || is_repeat {
                format!("{given} {}", letters(*column)).trim().into()
            } else {
                given
            });
        }
        let picked =
            |row: &&Row| Row { line: row.line, cells: columns.iter().map(|column| row.cell(*column).into()).collect() };
        Grid { heading_line, headings, rows: rows.iter().map(picked).collect() }
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Grid {
    /// Those that are more than mere numbering.
    pub fn worded_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.headings.len())
            .filter(|column| self.rows.iter().any(|row| row.cell(*column).contains(char::is_alphabetic)))
    }

    /// The column with the earliest of `words` as its heading.
    pub fn column(&self, words: &[&str]) -> Option<usize> {
        words.iter().find_map(|word| self.headings.iter().position(|heading| is_heading(heading, &[word])))
    }
}

/// `words` are in lower case, without spaces. A note in brackets, as in `手机（必填）`, is ignored.
pub fn is_heading(cell: &str, words: &[&str]) -> bool {
    let folded = folded(cell);
    let bare: String = folded.split('(').next().unwrap_or_default().chars().filter(|it| it.is_alphanumeric()).collect();
    words.contains(&bare.as_str())
}

/// A spreadsheet's name for a column.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}
