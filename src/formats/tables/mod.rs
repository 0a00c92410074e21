//! Reads tables as people paste them and spreadsheets save them.

mod delimited;
mod json;
mod text;
mod workbooks;

pub use self::{delimited::Separator, text::Encoding};
use crate::domain::{
    fault::Fault,
    problem::{InField, Problem},
    table::{Book, Expected, Grid, Limits, Sheet},
};

/// What a file is read for.
#[derive(Clone, Copy)]
pub struct Purpose {
    pub expected: Expected,
    pub limits: Option<Limits>,
    /// If it may be JSON, the keys that a record is known by.
    pub record_keys: Option<&'static [&'static str]>,
}

impl Purpose {
    pub const fn for_an_event(expected: Expected) -> Self {
        Self { expected, limits: Some(Limits::OF_AN_EVENT), record_keys: None }
    }
}

/// What the file's owner has said about it. The rest is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub encoding: Option<Encoding>,
    pub separator: Option<Separator>,
    /// 0 for none.
    pub heading_line: Option<u32>,
    /// Counted from 0.
    pub sheets: Option<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub grid: Grid,
    /// How it was read, if it is text and not only ASCII.
    pub encoding: Option<Encoding>,
    /// Too little of it is outside ASCII to tell its encoding by.
    pub is_encoding_in_doubt: bool,
    /// If it is delimited text.
    pub separator: Option<Separator>,
}

impl Table {
    /// For a reader who has not been shown how it was read.
    pub fn beyond_doubt(self) -> Result<Self, Problem> {
        if self.is_encoding_in_doubt { Err(Fault::UnsureEncoding).in_field("encoding") } else { Ok(self) }
    }
}

/// What cannot be read at all is a fault of the field `file`.
pub fn read(bytes: &[u8], purpose: Purpose, reading: &Reading) -> Result<Table, Problem> {
    let grid = |sheets: Vec<Sheet>, heading_line| {
        Grid::of(sheets, purpose.expected, purpose.limits, heading_line, reading.sheets.as_deref()).in_field("sheets")
    };
    if let Some(sheets) = workbooks::read(bytes, Book::new(purpose.limits)) {
        let grid = grid(sheets.in_field("file")?, reading.heading_line)?;
        return Ok(Table { grid, encoding: None, is_encoding_in_doubt: false, separator: None });
    }
    let field = if reading.encoding.is_some() { "encoding" } else { "file" };
    let text::Decoded { text, encoding, is_in_doubt } = text::decoded(bytes, reading.encoding).in_field(field)?;
    let (grid, separator) = match purpose.record_keys.filter(|_| json::is_json(&text)) {
        Some(keys) => (grid(json::read(&text, keys, purpose.limits).in_field("file")?, Some(0))?, None),
        None => {
            let separator = reading.separator.unwrap_or_else(|| Separator::of(&text, purpose.expected));
            let sheets = delimited::read(&text, separator, purpose.limits).in_field("file")?;
            (grid(sheets, reading.heading_line)?, Some(separator))
        }
    };
    Ok(Table { grid, encoding, is_encoding_in_doubt: is_in_doubt, separator })
}
