//! Spreadsheets' own files, read as the spreadsheet shows them.

mod ods;
mod unpacking;
mod xls;
mod xls_records;
mod xlsx;

use std::io::{BufRead, BufReader, Cursor};

use calamine::Data;
use quick_xml::{XmlVersion, events::BytesStart};
use zip::ZipArchive;

use crate::domain::{
    fault::Fault,
    table::{Book, Sheet},
};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
const MOST_SHEETS: usize = 500;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// `None` if it is not a workbook.
pub(super) fn read(bytes: &[u8], mut book: Book) -> Option<Result<Vec<Sheet>, Fault>> {
    let filled = match bytes.get(..4)? {
        ZIP => read_archive(bytes, &mut book),
        COMPOUND_FILE => xls::read(bytes, &mut book),
        _ => return None,
    };
    Some(filled.and_then(|()| book.into_sheets()))
}

fn read_archive(bytes: &[u8], book: &mut Book) -> Result<(), Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    if let Some(limits) = book.limits {
        unpacking::check_unpacked_size(&mut archive, limits)?;
    }
    if archive.index_for_name(ods::CONTENT).is_some() {
        ods::read(archive, book)
    } else {
        xlsx::read(bytes, archive, book)
    }
}

fn unreadable<Error>(_: Error) -> Fault {
    Fault::NotTable
}

fn xml_part<'a>(archive: &'a mut Archive, path: &str) -> Result<quick_xml::Reader<impl BufRead + 'a>, Fault> {
    Ok(quick_xml::Reader::from_reader(BufReader::new(archive.by_name(path).map_err(unreadable)?)))
}

/// Whatever its namespace.
fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let found = element.attributes().with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
}

/// A date is in one form whatever its format, so that its day and month cannot be mistaken.
fn shown(value: Data, format: &str) -> String {
    match value {
        Data::Int(number) => shown(Data::Float(number as f64), format),
        // Excel keeps 15 digits of a number. Written so, a longer one is seen to be damaged.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
        Data::Float(number) => formatted(number, format).unwrap_or_else(|| number.to_string()),
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            shown(Data::Float(time.as_f64()), if format.contains(':') { format } else { "h:mm" })
        }
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        Data::String(text) => text,
        other => other.to_string(),
    }
}

/// `None` where the format says nothing, or would hide digits that the cell has.
fn formatted(number: f64, format: &str) -> Option<String> {
    let is_plain = ["", "@", "general"].contains(&format.to_ascii_lowercase().as_str()) || format.contains("E+");
    if is_plain { None } else { ssfmt::format_default(number, format).ok() }
}
