//! xls, as Excel saved it until 2003, and as many programs still do.

use std::io::{Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xls, XlsOptions};

use super::{MOST_SHEETS, shown, unreadable, xls_records::Layout};
use crate::domain::{fault::Fault, table::Book};

/// calamine holds all of the sheets at once, with a copy of its text in each cell.
const MOST_CELLS: usize = 3_000_000;
const MOST_CHARACTERS: usize = 40_000_000;

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result<(), Fault> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let mut stream = Vec::new();
    let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    file.open_stream(name).and_then(|mut it| it.read_to_end(&mut stream)).map_err(unreadable)?;
    let layout = Layout::of(&stream).ok_or(Fault::NotTable)?;
    let mut options = XlsOptions::default();
    if let Some(limits) = book.limits {
        options.max_cells = MOST_CELLS;
        if layout.characters > MOST_CHARACTERS || layout.sheets.len() > MOST_SHEETS {
            return Err(limits.exceeded());
        }
    }
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match book.limits {
        Some(limits) if matches!(error, calamine::XlsError::CellLimitExceeded { .. }) => limits.exceeded(),
        _ => Fault::NotTable,
    })?;
    for (sheet, its) in workbook.sheets_metadata().to_vec().into_iter().zip(&layout.sheets) {
        let is_visible = sheet.visible == SheetVisible::Visible;
        book.start_sheet(&sheet.name, !is_visible);
        if !is_visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let cells = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, value) in cells.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            book.set(row as u32 + 1, column, &shown(value.clone(), layout.format_at(its, row, column)))?;
        }
        its.hidden_rows.iter().for_each(|row| book.hide(*row as u32 + 1));
        for area in workbook.merge_cells_by_sheet_name(&sheet.name).map_err(unreadable)? {
            book.merge_down(area.start.0 + 1..area.end.0 + 2, area.start.1 as usize)?;
        }
    }
    Ok(())
}
