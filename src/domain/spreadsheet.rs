//! Sheets for download, in which users' text stays text.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::points::Points;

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

pub struct Sheet {
    pub name: &'static str,
    /// The headings first.
    pub rows: Vec<Vec<Cell>>,
}

pub fn xlsx(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let (text, amount) = (Format::new().set_num_format("@"), Format::new().set_num_format("0.00"));
    let mut workbook = Workbook::new();
    for sheet in sheets {
        let worksheet = workbook.add_worksheet().set_name(sheet.name)?.set_freeze_panes(1, 0)?;
        worksheet.set_column_range_width(0, sheet.rows[0].len() as u16 - 1, 20)?;
        for (row, cells) in (0..).zip(&sheet.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    // Excel's own limit for a cell.
                    Cell::Text(words) => worksheet.write_string_with_format(
                        row,
                        column,
                        words.chars().take(32_767).collect::<String>(),
                        &text,
                    ),
                    Cell::Count(count) => worksheet.write_number(row, column, *count as f64),
                    Cell::Amount(points) => {
                        worksheet.write_number_with_format(row, column, points.0 as f64 / 100.0, &amount)
                    }
                }?;
            }
        }
    }
    workbook.save_to_buffer()
}

/// The byte-order mark is what makes Excel read it as UTF-8.
pub fn csv(sheet: &Sheet) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new();
    let mut writer = writer
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(b"\xEF\xBB\xBF".to_vec());
    for cells in &sheet.rows {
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
