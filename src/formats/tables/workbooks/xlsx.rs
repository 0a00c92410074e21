//! xlsx, as Excel, WPS, LibreOffice and Numbers save it.

use std::{collections::HashMap, io::Cursor};

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::{Archive, attribute, shown, unreadable, xml_part};
use crate::domain::{fault::Fault, table::Book};

pub(super) fn read(bytes: &[u8], mut archive: Archive, book: &mut Book) -> Result<(), Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let paths = paths_of_sheets(&mut archive)?;
    for (sheet, path) in workbook.sheets_metadata().to_vec().into_iter().zip(paths) {
        let is_visible = sheet.visible == SheetVisible::Visible;
        book.start_sheet(&sheet.name, !is_visible);
        if is_visible && sheet.typ == SheetType::WorkSheet {
            read_cells(&mut workbook, &sheet.name, book)?;
            read_layout(&mut archive, &path, book)?;
        }
    }
    Ok(())
}

fn read_cells(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, book: &mut Book) -> Result<(), Fault> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let (row, column) = cell.get_position();
        let text = shown(cell.get_value().clone().into(), format.map_or("", |it| &it.format_code));
        book.set(row + 1, column as usize, &text)?;
    }
    Ok(())
}

fn each_element(
    archive: &mut Archive,
    path: &str,
    mut take: impl FnMut(&BytesStart) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut xml = xml_part(archive, path)?;
    let mut buffer = Vec::new();
    loop {
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(element) | Event::Empty(element) => take(&element)?,
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

/// In the workbook's order.
fn paths_of_sheets(archive: &mut Archive) -> Result<Vec<String>, Fault> {
    let mut targets = HashMap::new();
    each_element(archive, "xl/_rels/workbook.xml.rels", |element| {
        targets.extend(attribute(element, "Id").zip(attribute(element, "Target")));
        Ok(())
    })?;
    let mut paths = Vec::new();
    each_element(archive, "xl/workbook.xml", |element| {
        if element.local_name().as_ref() == "sheet" {
            let target = attribute(element, "id").and_then(|id| targets.remove(&id)).ok_or(Fault::NotTable)?;
            let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from);
            // One part, named by many sheets, would be read as many times.
            if paths.contains(&path) {
                return Err(Fault::NotTable);
            }
            paths.push(path);
        }
        Ok(())
    })?;
    Ok(paths)
}

/// Hidden rows, of which calamine says nothing, and merged cells.
fn read_layout(archive: &mut Archive, path: &str, book: &mut Book) -> Result<(), Fault> {
    let mut line = 0_u32;
    each_element(archive, path, |element| {
        match element.local_name().as_ref() {
            "row" => {
                line = attribute(element, "r").and_then(|number| number.parse().ok()).unwrap_or(line.saturating_add(1));
                if attribute(element, "hidden").is_some_and(|hidden| hidden == "1" || hidden == "true") {
                    book.hide(line);
                }
            }
            "mergeCell" => {
                let area = attribute(element, "ref").unwrap_or_default();
                let corners = area.split_once(':').and_then(|(first, last)| position(first).zip(position(last)));
                if let Some(((top, column), (bottom, _))) = corners {
                    book.merge_down(top..bottom.saturating_add(1), column)?;
                }
            }
            _ => {}
        }
        Ok(())
    })
}

/// The line and the column of `B12`.
fn position(cell: &str) -> Option<(u32, usize)> {
    let (letters, digits) = cell.split_at(cell.find(|it: char| !it.is_ascii_uppercase()).filter(|at| *at <= 3)?);
    let column = letters.bytes().fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1);
    Some((digits.parse().ok()?, column.checked_sub(1)?))
}
