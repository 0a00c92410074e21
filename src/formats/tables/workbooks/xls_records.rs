//! What an xls file says and calamine does not pass on: hidden rows, the formats of numbers, and how much text the
//! cells will hold. The records are those of Microsoft's specification [MS-XLS].

use std::collections::HashMap;

const BEGINNING: u16 = 0x0809;
const END: u16 = 0x000A;
const CONTINUE: u16 = 0x003C;
const SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const SHARED_STRINGS: u16 = 0x00FC;
const ROW: u16 = 0x0208;
const SHARED_STRING_CELL: u16 = 0x00FD;
/// A float, a short number and a formula.
const NUMBER_CELLS: [u16; 3] = [0x0203, 0x027E, 0x0006];
const RUN_OF_NUMBERS: u16 = 0x00BD;

const EXCEL_97: usize = 0x0600;
const IS_HIDDEN: usize = 0x20;
const IS_WIDE: u8 = 1;
const HAS_PHONETICS: u8 = 4;
const HAS_RUNS: u8 = 8;

#[derive(Default)]
pub(super) struct Layout {
    pub sheets: Vec<SheetLayout>,
    /// Of shared strings, counted once for each cell that has one.
    pub characters: usize,
    formats: HashMap<usize, String>,
    format_of_style: Vec<usize>,
    string_lengths: Vec<usize>,
}

#[derive(Default)]
pub(super) struct SheetLayout {
    pub hidden_rows: Vec<usize>,
    /// By row and column.
    styles: HashMap<(usize, usize), usize>,
}

fn short(data: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*data.get(at..)?.first_chunk()?).into())
}

fn long(data: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize)
}

/// Each with its kind, up to the end of the part that `stream` starts with. A chart within it is a part of its own.
fn records(mut stream: &[u8]) -> Vec<(u16, &[u8])> {
    let mut records = Vec::new();
    let mut depth = 0;
    while let Some((data, rest)) = short(stream, 2).and_then(|length| stream[4..].split_at_checked(length)) {
        let kind = u16::from_le_bytes([stream[0], stream[1]]);
        stream = rest;
        depth += i32::from(kind == BEGINNING) - i32::from(kind == END);
        records.push((if depth > 1 { 0 } else { kind }, data));
        if depth <= 0 {
            break;
        }
    }
    records
}

impl Layout {
    pub fn of(stream: &[u8]) -> Option<Self> {
        let mut layout = Self::default();
        let globals = records(stream);
        let is_modern = short(globals.first()?.1, 0)? == EXCEL_97;
        let mut starts = Vec::new();
        for (place, (kind, data)) in globals.iter().enumerate() {
            match *kind {
                SHEET => starts.push(long(data, 0)?),
                STYLE => layout.format_of_style.push(short(data, 2)?),
                FORMAT if is_modern => layout.formats.extend(short(data, 0).zip(format_code(data))),
                SHARED_STRINGS => {
                    let more = globals[place + 1..].iter().take_while(|(kind, _)| *kind == CONTINUE).map(|it| it.1);
                    layout.string_lengths = string_lengths(data.get(8..)?, more);
                }
                _ => {}
            }
        }
        // Sheets that overlap would have the same bytes read many times.
        let mut bytes_left = stream.len();
        for start in starts {
            let records = records(stream.get(start..)?);
            bytes_left = bytes_left.checked_sub(records.iter().map(|(_, data)| data.len() + 4).sum())?;
            layout.add_sheet(&records)?;
        }
        Some(layout)
    }

    fn add_sheet(&mut self, records: &[(u16, &[u8])]) -> Option<()> {
        let mut sheet = SheetLayout::default();
        for (kind, data) in records {
            match *kind {
                ROW if short(data, 12)? & IS_HIDDEN != 0 => sheet.hidden_rows.push(short(data, 0)?),
                // One that could not be measured may be as long as any.
                SHARED_STRING_CELL => self.characters += self.string_lengths.get(long(data, 6)?).unwrap_or(&0xFFFF),
                _ if NUMBER_CELLS.contains(kind) => {
                    sheet.styles.insert((short(data, 0)?, short(data, 2)?), short(data, 4)?);
                }
                RUN_OF_NUMBERS => {
                    for (column, number) in (short(data, 2)?..).zip(data[4..].as_chunks::<6>().0) {
                        sheet.styles.insert((short(data, 0)?, column), short(number, 0)?);
                    }
                }
                _ => {}
            }
        }
        self.sheets.push(sheet);
        Some(())
    }

    /// Empty if the cell has no number, or no format.
    pub fn format_at(&self, sheet: &SheetLayout, row: usize, column: usize) -> &str {
        let Some(id) = sheet.styles.get(&(row, column)).and_then(|style| self.format_of_style.get(*style)) else {
            return "";
        };
        self.formats.get(id).map(String::as_str).or(ssfmt::format_code_from_id(*id as u32)).unwrap_or_default()
    }
}

fn format_code(data: &[u8]) -> Option<String> {
    let (flags, text) = data.get(4..)?.split_first()?;
    Some(if flags & IS_WIDE == 0 {
        text.iter().copied().map(char::from).collect()
    } else {
        String::from_utf16le_lossy(text)
    })
}

/// The table runs on through `more` records, each of which says anew whether the characters are wide.
fn string_lengths<'a>(mut data: &'a [u8], mut more: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut next_length = || {
        if data.is_empty() {
            data = more.next()?;
        }
        let (length, mut flags) = (short(data, 0)?, *data.get(2)?);
        data = &data[3..];
        let mut trailing = 0;
        if flags & HAS_RUNS != 0 {
            trailing += 4 * short(data.split_off(..2)?, 0)?;
        }
        if flags & HAS_PHONETICS != 0 {
            trailing += long(data.split_off(..4)?, 0)?;
        }
        let mut left = length;
        loop {
            let width = 1 + usize::from(flags & IS_WIDE);
            let here = left.min(data.len() / width);
            data = &data[here * width..];
            left -= here;
            if left == 0 {
                break;
            }
            (flags, data) = more.next()?.split_first().map(|(flags, rest)| (*flags, rest))?;
        }
        while trailing > data.len() {
            trailing -= data.len();
            data = more.next()?;
        }
        data = &data[trailing..];
        Some(length)
    };
    std::iter::from_fn(&mut next_length).collect()
}
