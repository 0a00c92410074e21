//! Refuses a small workbook that would take much memory to read.

use std::io::{self, BufReader, Read};

use quick_xml::events::Event;

use super::{Archive, MOST_SHEETS, unreadable};
use crate::domain::{fault::Fault, table::Limits};

const MOST_UNPACKED: u64 = 100 << 20;
const MOST_HELD: usize = 192 << 20;
/// Upper estimates of what calamine keeps for one, apart from its text.
const BYTES_OF_A_STRING: usize = 48;
const BYTES_OF_A_STYLE: usize = 600;

/// The sizes that an archive declares can be false, so this unpacks it into nothing.
pub(super) fn check_unpacked_size(archive: &mut Archive, limits: Limits) -> Result<(), Fault> {
    let mut room = MOST_UNPACKED;
    let mut held = Held::default();
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(unreadable)?;
        // Cells are read one at a time, and `Book` has its own limits for them.
        let is_sheet = file.name_raw().starts_with(b"xl/worksheets/sheet");
        let mut file = file.take(room);
        if !is_sheet {
            held.add(&mut file);
        }
        io::copy(&mut file, &mut io::sink()).map_err(unreadable)?;
        room = file.limit();
        if room == 0 || held.is_too_much() {
            return Err(limits.exceeded());
        }
    }
    Ok(())
}

/// What is kept in memory while a workbook is open.
#[derive(Default)]
struct Held {
    strings: usize,
    styles: usize,
    sheets: usize,
    /// Each style has its own copy of a number format and a font's name, and each sheet of a path.
    longest_copied: usize,
}

impl Held {
    /// A part that is not XML adds nothing.
    fn add(&mut self, part: impl Read) {
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(part));
        let mut buffer = Vec::new();
        // As calamine reads it.
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        loop {
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(element) | Event::Empty(element)) => match element.local_name().as_ref() {
                    "si" | "definedName" => self.strings += 1,
                    "xf" | "font" | "fill" | "border" => self.styles += 1,
                    "sheet" => self.sheets += 1,
                    "numFmt" | "name" | "Relationship" => self.longest_copied = self.longest_copied.max(element.len()),
                    _ => {}
                },
                Ok(Event::Eof) | Err(_) => return,
                Ok(_) => {}
            }
            buffer.clear();
        }
    }

    fn is_too_much(&self) -> bool {
        let copies = (self.styles + self.sheets) * (BYTES_OF_A_STYLE + 2 * self.longest_copied);
        self.sheets > MOST_SHEETS || self.strings * BYTES_OF_A_STRING + copies > MOST_HELD
    }
}
