//! Sheets for download, in which users' text stays text.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::domain::amount::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(String),
    Count(u64),
    Amount(Points),
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

/// Excel's own limits.
const MOST_ROWS: u32 = 1_048_576;
const LONGEST_CELL: usize = 32_767;

pub struct Sheet {
    pub name: String,
    pub headings: Vec<Cell>,
    /// Each is made when it is written, so that a large sheet is never held whole.
    pub rows: Box<dyn Iterator<Item = Vec<Cell>> + Send>,
}

/// As much of `title` as Excel takes for the name of a sheet, with room for a number after it.
pub fn sheet_name(title: &str) -> String {
    let mut room = 27usize;
    let allowed = title.chars().filter(|character| !"[]:*?/\\'".contains(*character));
    let fits = |character: &char| room.checked_sub(character.len_utf16()).map(|left| room = left).is_some();
    allowed.take_while(fits).collect()
}

/// A sheet with more rows than Excel allows goes on in another.
pub fn xlsx(sheets: Vec<Sheet>) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        let mut rows = sheet.rows.peekable();
        for part in 1.. {
            let name = if part == 1 { sheet.name.clone() } else { format!("{} {part}", sheet.name) };
            let worksheet = workbook.add_worksheet_with_constant_memory()?.set_name(name)?.set_freeze_panes(1, 0)?;
            worksheet.set_column_range_width(0, sheet.headings.len() as u16 - 1, 20)?;
            write_rows(worksheet, [sheet.headings.clone()].into_iter().chain(rows.by_ref()))?;
            if rows.peek().is_none() {
                break;
            }
        }
    }
    workbook.save_to_buffer()
}

/// As many as fit.
fn write_rows(worksheet: &mut Worksheet, rows: impl Iterator<Item = Vec<Cell>>) -> Result<(), XlsxError> {
    let text = Format::new().set_num_format("@");
    let amount = Format::new().set_num_format("0.00");
    for (row, cells) in (0..MOST_ROWS).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(words) => {
                    let words: String = words.chars().take(LONGEST_CELL).collect();
                    worksheet.write_string_with_format(row, column, words, &text)
                }
                Cell::Count(count) => worksheet.write_number(row, column, count as f64),
                Cell::Amount(points) => {
                    worksheet.write_number_with_format(row, column, points.0 as f64 / 100.0, &amount)
                }
            }?;
        }
    }
    Ok(())
}

/// The byte-order mark is what makes Excel read it as UTF-8.
pub fn csv(sheet: Sheet) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new();
    let mut writer = writer
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(b"\xEF\xBB\xBF".to_vec());
    for cells in [sheet.headings].into_iter().chain(sheet.rows) {
        let fields = cells.iter().map(|cell| match cell {
            Cell::Text(text) if would_be_altered(text) => format!("\t{text}"),
            Cell::Text(text) => text.clone(),
            Cell::Count(count) => count.to_string(),
            Cell::Amount(points) => points.to_string(),
        });
        writer.write_record(fields).expect("the rows are of one length");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// Whether a spreadsheet would run it, or read it as a number or date that it shows differently. CSV
/// has no types, but after a tab any cell is text.
fn would_be_altered(text: &str) -> bool {
    let is_number_like = text.starts_with(|first: char| first.is_ascii_digit() || first == '.')
        && text.chars().all(|character| character.is_ascii_digit() || " +-./:,%eE".contains(character));
    let is_short_integer = text.len() <= 11 && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit());
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || (is_number_like && !is_short_integer)
}
