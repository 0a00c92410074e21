//! A plain list of guests, as it comes from a chat or an e-mail.

use crate::domain::table::{Cause, Grid, Row, RowName, is_title};

/// No name has as many digits in a row.
const DIGITS_OF_A_PHONE: usize = 7;
const BETWEEN_NAMES: [char; 3] = ['、', ';', '；'];

/// What follows `1.` or `-`.
fn unbulleted(line: &str) -> Option<&str> {
    let after_number = line.trim_start_matches(|first: char| first.is_ascii_digit());
    let marks: &[char] =
        if after_number.len() < line.len() { &['.', '、', ')', '）', '．'] } else { &['-', '*', '•'] };
    after_number.strip_prefix(marks).filter(|name| name.contains(char::is_alphabetic)).map(str::trim)
}

/// What stands before its first long number, and that number.
pub(super) fn split_at_phone(line: &str) -> Option<(&str, &str)> {
    let is_in_number = |character: char| character.is_ascii_digit() || "+- ()".contains(character);
    let is_phone = |part: &&str| part.bytes().filter(u8::is_ascii_digit).count() >= DIGITS_OF_A_PHONE;
    let phone = line.split(|character| !is_in_number(character)).find(is_phone)?;
    let name =
        line[..line.find(phone)?].trim_end_matches(|last: char| last.is_whitespace() || ",，、:：（".contains(last));
    Some((name, phone.trim_matches(|end: char| !end.is_ascii_digit() && end != '+')))
}

/// `grid` has one column. `phone` is the heading for numbers that have been written after the names.
pub(super) fn tidy(grid: &mut Grid, phone: &str) {
    let are_most = |grid: &Grid, test: fn(&str) -> bool| {
        2 * grid.rows.iter().filter(|row| test(row.cell(0))).count() > grid.rows.len()
    };
    let first = grid.rows.first().map(|row| row.name.clone());
    let first_item = grid.rows.iter().find(|row| unbulleted(row.cell(0)).is_some()).map(|row| row.name.line);
    let items =
        || grid.rows.iter().skip_while(|row| Some(row.name.line) < first_item).map(|row| unbulleted(row.cell(0)));
    let ends_in_bullets = items().count() > 1 && items().all(|item| item.is_some());
    let has_bullets = ends_in_bullets || are_most(grid, |line| unbulleted(line).is_some());
    grid.screen(|row| match row.name.line {
        line if has_bullets && Some(line) < first_item => Some(Cause::Note),
        _ => (first.as_ref() == Some(&row.name) && is_title(row.cell(0))).then_some(Cause::Note),
    });
    for row in grid.rows.iter_mut().filter(|_| has_bullets) {
        row.cells[0] = unbulleted(row.cell(0)).unwrap_or(row.cell(0)).to_owned();
    }
    if are_most(grid, |line| split_at_phone(line).is_some_and(|(name, _)| !name.is_empty())) {
        grid.headings.push(phone.into());
        grid.heading_line.get_or_insert(0);
        for row in &mut grid.rows {
            let (name, phone) = split_at_phone(row.cell(0)).unwrap_or((row.cell(0), ""));
            row.cells = vec![name.into(), phone.into()];
        }
    } else {
        grid.rows = grid.rows.iter().flat_map(names_in).collect();
    }
}

/// There may be several on a line, after their department or each with an address: `Ann <ann@example.com>; Bo`.
fn names_in(row: &Row) -> Vec<Row> {
    let line = row.cell(0);
    let line = line.split_once([':', '：']).filter(|(_, names)| names.contains('、')).map_or(line, |(_, names)| names);
    // After one name alone, a comma is likelier to be followed by a department.
    let has_commas_between = line.contains('、') || line.matches('，').count() > 1;
    let mut depth = 0;
    let is_between = |character: char| {
        depth += i32::from("(（".contains(character)) - i32::from(")）".contains(character));
        depth == 0 && (BETWEEN_NAMES.contains(&character) || character == '，' && has_commas_between)
    };
    let names = line.split(is_between).map(|name| {
        let has_address = |(name, address): &(&str, &str)| !name.trim().is_empty() && address.contains('@');
        name.split_once('<').filter(has_address).map_or(name, |(name, _)| name).trim()
    });
    let named =
        |(part, name): (usize, &str)| Row { name: RowName { part, ..row.name.clone() }, cells: vec![name.into()] };
    names.filter(|name| !name.is_empty()).enumerate().map(named).collect()
}
