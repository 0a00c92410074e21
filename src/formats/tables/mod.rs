//! Reads tables as hosts paste them and spreadsheets save them.

mod delimited;
mod json;
mod unpacking;
mod workbook;

use crate::domain::{fault::Fault, table::Table};

const ZIP: &[u8] = b"PK\x03\x04";

pub fn read(bytes: &[u8]) -> Result<Table, Fault> {
    fill(Table::default(), bytes)
}

/// Without tabs or any of the `known` headings, text is a plain list, in which commas part nothing.
pub fn read_table_or_list(bytes: &[u8], known: &[&[&str]]) -> Result<Table, Fault> {
    let table = read(bytes)?;
    let is_table = bytes.starts_with(ZIP) || bytes.contains(&b'\t') || table.heading_line(known, false) > 0;
    if is_table { Ok(table) } else { delimited::read_list(bytes) }
}

/// A roster of names alone may have commas in them, as in `Lee, Ann`. Its rows are then of uneven widths.
pub fn read_roster(bytes: &[u8], known: &[&[&str]]) -> Result<Table, Fault> {
    let table = read(bytes)?;
    if bytes.starts_with(ZIP) || !table.is_mostly_one_column(known) { Ok(table) } else { delimited::read_list(bytes) }
}

/// It may also be JSON.
pub fn read_any_size(bytes: &[u8]) -> Result<Table, Fault> {
    let blank = Table::without_limits();
    json::read(bytes, &blank).unwrap_or_else(|| fill(blank, bytes))
}

fn fill(blank: Table, bytes: &[u8]) -> Result<Table, Fault> {
    let table = if bytes.starts_with(ZIP) { workbook::read(bytes, blank)? } else { delimited::read(bytes, blank)? };
    if table.row_count() == 0 { Err(Fault::NoRows) } else { Ok(table) }
}
