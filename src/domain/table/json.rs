//! A list of objects, or one object on each line, as a table whose headings are their keys.

use serde_json::{Deserializer, Map, Value};

use super::Table;
use crate::domain::problem::Fault;

/// `None` unless it starts as JSON does.
pub(super) fn read(bytes: &[u8], blank: &Table) -> Option<Result<Table, Fault>> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    matches!(bytes.trim_ascii_start().first(), Some(b'[' | b'{')).then(|| table_of(bytes, blank.clone()))
}

fn table_of(bytes: &[u8], mut table: Table) -> Result<Table, Fault> {
    let values: Result<Vec<Value>, _> = Deserializer::from_slice(bytes).into_iter().collect();
    let values = values.map_err(|error| Fault::NotJson { line: error.line() })?;
    let (mut records, mut headings) = (Vec::new(), Vec::new());
    for value in &values {
        find_records(value, &mut records);
    }
    for key in records.iter().flat_map(|record| record.keys()) {
        if !headings.contains(&key) {
            table.set(1, headings.len(), key)?;
            headings.push(key);
        }
    }
    for (line, record) in (2..).zip(&records) {
        for (column, key) in headings.iter().enumerate() {
            table.set(line, column, &record.get(*key).map(text).unwrap_or_default())?;
        }
    }
    if records.is_empty() { Err(Fault::NoRows) } else { Ok(table) }
}

/// Records are the objects with a title, however an export has wrapped them.
fn find_records<'a>(value: &'a Value, found: &mut Vec<&'a Map<String, Value>>) {
    match value {
        Value::Object(record) if record.keys().any(|key| key.eq_ignore_ascii_case("title") || key == "标题") => {
            found.push(record);
        }
        Value::Object(wrapper) => wrapper.values().for_each(|inner| find_records(inner, found)),
        Value::Array(items) => items.iter().for_each(|item| find_records(item, found)),
        _ => {}
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
        Value::Object(person) => {
            ["username", "name"].iter().find_map(|key| person.get(*key)).map(text).unwrap_or_default()
        }
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
