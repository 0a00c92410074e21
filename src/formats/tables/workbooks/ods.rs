//! OpenDocument, as LibreOffice saves it. It stores each cell's text as it is shown, which calamine does not give.

use std::{collections::HashSet, io::BufRead, ops::Range};

use quick_xml::{
    Reader,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};

use super::{Archive, MOST_SHEETS, attribute, unreadable, xml_part};
use crate::domain::{fault::Fault, table::Book, text::is_blank};

pub(super) const CONTENT: &str = "content.xml";

/// One that has something in it.
struct Cell {
    columns: Range<usize>,
    text: String,
    rows_spanned: u32,
}

fn count(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

fn is_named(element: &BytesStart, name: &str) -> bool {
    element.local_name().as_ref() == name
}

pub(super) fn read(mut archive: Archive, book: &mut Book) -> Result<(), Fault> {
    let mut xml = xml_part(&mut archive, CONTENT)?;
    xml.config_mut().expand_empty_elements = true;
    let mut hiding_styles = HashSet::new();
    let mut style = None;
    let mut sheets = 0;
    loop {
        match xml.read_event_into(&mut Vec::new()).map_err(unreadable)? {
            Event::Start(element) if is_named(&element, "style") => style = attribute(&element, "name"),
            Event::Start(element) if is_named(&element, "table-properties") => {
                hiding_styles
                    .extend(style.take().filter(|_| attribute(&element, "display").as_deref() == Some("false")));
            }
            Event::Start(element) if is_named(&element, "table") && sheets < MOST_SHEETS => {
                let is_hidden = attribute(&element, "style-name").is_some_and(|style| hiding_styles.contains(&style));
                book.start_sheet(&attribute(&element, "name").unwrap_or_default(), is_hidden);
                sheets += 1;
                if !is_hidden {
                    read_sheet(&mut xml, book)?;
                }
            }
            Event::Start(element) if is_named(&element, "table") => return Err(Fault::TooMany { most: MOST_SHEETS }),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn read_sheet(xml: &mut Reader<impl BufRead>, book: &mut Book) -> Result<(), Fault> {
    let mut lines = 1..1_u32;
    let mut merged = Vec::new();
    loop {
        match xml.read_event_into(&mut Vec::new()).map_err(unreadable)? {
            Event::Start(row) if is_named(&row, "table-row") => {
                lines = lines.end..lines.end.saturating_add(count(&row, "number-rows-repeated"));
                let is_hidden = attribute(&row, "visibility").is_some_and(|visibility| visibility != "visible");
                let cells = read_row(xml)?;
                for line in lines.clone().take_while(|_| !cells.is_empty()) {
                    for Cell { columns, text, rows_spanned } in &cells {
                        columns.clone().try_for_each(|column| book.set(line, column, text))?;
                        merged.extend(
                            (*rows_spanned > 1).then(|| (line..line.saturating_add(*rows_spanned), columns.start)),
                        );
                    }
                    if is_hidden {
                        book.hide(line);
                    }
                }
            }
            Event::End(element) if element.local_name().as_ref() == "table" => break,
            Event::Eof => return Err(Fault::NotTable),
            _ => {}
        }
    }
    merged.into_iter().try_for_each(|(lines, column)| book.merge_down(lines, column))
}

fn read_row(xml: &mut Reader<impl BufRead>) -> Result<Vec<Cell>, Fault> {
    let mut cells = Vec::new();
    let mut columns = 0..0;
    while let Event::Start(cell) = next_markup(xml)? {
        columns = columns.end..columns.end + count(&cell, "number-columns-repeated") as usize;
        let shown = read_text(xml)?;
        let text = match (attribute(&cell, "date-value"), attribute(&cell, "value")) {
            (Some(date), _) => date.replace('T', " "),
            // A narrow column shows a long number so, and still has all of it.
            (_, Some(number)) if shown.contains("E+") => number,
            _ => shown,
        };
        if is_named(&cell, "table-cell") && !is_blank(&text) {
            cells.push(Cell { columns: columns.clone(), text, rows_spanned: count(&cell, "number-rows-spanned") });
        }
    }
    Ok(cells)
}

fn next_markup(xml: &mut Reader<impl BufRead>) -> Result<Event<'static>, Fault> {
    loop {
        let event = xml.read_event_into(&mut Vec::new()).map_err(unreadable)?.into_owned();
        if matches!(event, Event::Start(_) | Event::End(_) | Event::Eof) {
            return Ok(event);
        }
    }
}

/// Up to the end of the cell that has just started. A comment or a drawing in it is passed over.
fn read_text(xml: &mut Reader<impl BufRead>) -> Result<String, Fault> {
    let mut text = String::new();
    let mut depth = 0;
    loop {
        match xml.read_event_into(&mut Vec::new()).map_err(unreadable)? {
            Event::Start(other) if depth == 0 && !is_named(&other, "p") => {
                xml.read_to_end_into(other.name(), &mut Vec::new()).map_err(unreadable)?;
            }
            Event::Start(element) => {
                depth += 1;
                match element.local_name().as_ref() {
                    "p" | "line-break" if !text.is_empty() => text.push('\n'),
                    "s" => text += &" ".repeat(count(&element, "c").min(16) as usize),
                    "tab" => text.push('\t'),
                    _ => {}
                }
            }
            Event::Text(words) if depth > 0 => text += &words.xml10_content(),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(unreadable)? {
                Some(character) => text.push(character),
                None => text += resolve_predefined_entity(&entity.xml10_content()).unwrap_or_default(),
            },
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Eof => return Err(Fault::NotTable),
            _ => {}
        }
    }
}
