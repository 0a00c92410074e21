//! CSV and its kin, and cells pasted from a spreadsheet.

use std::{borrow::Cow, collections::HashMap};

use csv::{ReaderBuilder, StringRecord};

use crate::domain::{
    choices::choices,
    fault::Fault,
    table::{Book, Expected, Limits, Sheet, is_heading},
    text::is_blank,
};

const SAMPLED: usize = 200;
/// Stands for the delimiter of a plain list, in which commas are part of the text.
const NONE: u8 = 0x1F;

choices! {
    /// What parts a line into cells.
    pub enum Separator {
        Comma = "comma",
        Bar = "bar",
        Semicolon = "semicolon",
        Tab = "tab",
        ChineseComma = "chinese_comma",
        Space = "space",
        None = "none",
    }
}

impl Separator {
    fn delimiter(self) -> u8 {
        match self {
            Self::Comma | Self::ChineseComma => b',',
            Self::Bar => b'|',
            Self::Semicolon => b';',
            Self::Tab | Self::Space => b'\t',
            Self::None => NONE,
        }
    }

    /// `text`, with its delimiter in the place of each.
    fn applied(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::ChineseComma => text.replace('，', ",").into(),
            Self::Space => {
                text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join("\t") + "\n").collect()
            }
            _ => text.into(),
        }
    }

    pub(super) fn of(text: &str, expected: Expected) -> Self {
        let sample = &text[..text.match_indices('\n').nth(SAMPLED).map_or(text.len(), |(at, _)| at)];
        let sheet = |separator| split(sample, separator, Some(Limits::OF_ARTICLES)).ok()?.0.into_sheets().ok()?.pop();
        let known = |separator| sheet(separator).map_or(0, |sheet| sheet.known_headings(expected));
        // An e-mail's recipients are one list, whatever commas their names have.
        if expected.has_headings && sample.trim().lines().count() == 1 && sample.contains(">;") {
            return Self::None;
        }
        let usual = [Self::Comma, Self::Bar, Self::Semicolon, Self::Tab];
        let agreed = usual.into_iter().filter_map(|it| Some((agreement(text, it)?, it))).max_by_key(|(fit, _)| *fit);
        let Some((_, best)) = agreed else {
            // Known headings show what parts them.
            let by_headings = usual.into_iter().find(|it| known(*it) > 1);
            let by_first_line =
                || [Self::ChineseComma, Self::Space].into_iter().find(|it| it.parts_headings(text, expected));
            return by_headings.or_else(by_first_line).unwrap_or(Self::None);
        };
        let is_list = if expected.has_headings {
            // Names may be written `Lee, Ann`.
            let is_name = |line: &str| line.matches(',').count() == line.matches(", ").count().min(1);
            let has_only_names =
                best == Self::Comma && sample.lines().all(|it| is_name(it) && !it.contains(char::is_numeric));
            has_only_names && known(best) == 0 || sheet(best).is_some_and(|sheet| sheet.is_mostly_one_column(expected))
        } else {
            best != Self::Tab && known(best) == 0
        };
        if is_list { Self::None } else { best }
    }

    /// Whether it parts the first line into known headings.
    fn parts_headings(self, text: &str, expected: Expected) -> bool {
        let first = self.applied(text.lines().find(|line| !is_blank(line)).unwrap_or_default());
        let cells: Vec<&str> = first.trim().split(char::from(self.delimiter())).collect();
        let is_known = |cell: &&str| expected.known.iter().any(|words| is_heading(cell, words));
        cells.iter().filter(|cell| is_known(cell)).count() > 1 && !is_known(&&*cells.concat())
    }
}

pub(super) fn read(text: &str, separator: Separator, limits: Option<Limits>) -> Result<Vec<Sheet>, Fault> {
    match split(text, separator, limits)? {
        (_, Some(line)) => Err(Fault::OpenQuote { line }),
        (book, None) => book.into_sheets(),
    }
}

/// Also gives the line of a quotation mark that is never closed, and so has swallowed the rows after it.
fn split(text: &str, separator: Separator, limits: Option<Limits>) -> Result<(Book, Option<u32>), Fault> {
    let mut book = Book::new(limits);
    book.start_sheet("", false);
    let text = separator.applied(text);
    let mut last = None;
    for (line, record) in records(&text, separator.delimiter()) {
        for (column, cell) in record.iter().enumerate() {
            book.set(line, column, &unwrapped(cell, separator.delimiter()))?;
        }
        book.note_written_width(record.len());
        last = Some((line, record));
    }
    let is_open = |(_, record): &(u32, StringRecord)| {
        let written = &text[record.position().map_or(0, |position| position.byte() as usize)..];
        record.iter().next_back().is_some_and(|cell| cell.trim().contains('\n'))
            && written.matches('"').count() % 2 == 1
    };
    Ok((book, last.filter(is_open).map(|(line, _)| line)))
}

fn unwrapped(cell: &str, delimiter: u8) -> String {
    // `="00123"` is how many programs keep Excel from dropping the zeros.
    if let Some(text) = cell.strip_prefix("=\"").and_then(|cell| cell.strip_suffix('"')) {
        return text.into();
    }
    // In a list a quotation mark is text, but for those that a spreadsheet puts around a whole cell.
    if delimiter == NONE
        && let Some(quoted) = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'))
        && (quoted.contains([',', ';']) || quoted.contains("\"\""))
    {
        return quoted.replace("\"\"", "\"");
    }
    cell.into()
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (u32, StringRecord)> {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).quoting(delimiter != NONE).delimiter(delimiter);
    reader.from_reader(text.as_bytes()).into_records().flatten().map(|record| {
        let (line, start) = record.position().map_or((0, 0), |position| (position.line(), position.byte()));
        // A record's position is that of any empty lines before it.
        let skipped = text.bytes().skip(start as usize).take_while(|byte| *byte == b'\n').count();
        (line as u32 + skipped as u32, record)
    })
}

/// If it splits most rows, how many of them into the same number of cells, and that number.
fn agreement(text: &str, separator: Separator) -> Option<(usize, usize)> {
    let mut rows_of_width = HashMap::new();
    let mut split = 0;
    let mut rows = 0;
    let filled = records(text, separator.delimiter()).take(SAMPLED).filter(|(_, record)| !is_blank(record.as_slice()));
    for (_, record) in filled {
        rows += 1;
        if record.len() > 1 {
            split += 1;
            *rows_of_width.entry(record.len()).or_insert(0) += 1;
        }
    }
    let best = rows_of_width.into_iter().map(|(width, rows)| (rows, width)).max();
    best.filter(|_| 2 * split > rows || split > 2 && separator != Separator::Comma)
}
