//! A list of objects, or one object on each line, as a table whose headings are their keys.

use std::collections::HashMap;

use serde_json::{Deserializer, Map, Value};

use crate::domain::{
    fault::Fault,
    table::{Book, Limits, Sheet, is_heading},
};

type Object = Map<String, Value>;

/// What a person or a tag is called by, where it is an object.
const NAMES: [&str; 7] = ["username", "name", "login", "display_name", "screen_name", "nickname", "slug"];

/// What a feed calls its records.
const ITEMS: [&str; 5] = ["items", "posts", "entries", "articles", "stories"];

/// A heading such as `[id]` or `{name}` does not go on as JSON does.
pub(super) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|character| !character.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('['), Some('{' | '[' | ']')) | (Some('{'), Some('"' | '}')))
}

/// The headings are on line 0, and each record on the line of its number. A record has one of `keys`.
pub(super) fn read(text: &str, keys: &[&str], limits: Option<Limits>) -> Result<Vec<Sheet>, Fault> {
    let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| Fault::NotJson { line: error.line() })?;
    let mut records = Vec::new();
    find_records(
        &values,
        &|record| record.iter().any(|(key, value)| value.is_string() && is_heading(key, keys)),
        &mut records,
    );
    if records.is_empty() {
        records = longest_list(&values).iter().filter_map(Value::as_object).collect();
    }
    let mut book = Book::new(limits);
    book.start_sheet("", false);
    let mut columns = HashMap::new();
    for (heading, _) in records.iter().flat_map(|record| fields(record)) {
        if !columns.contains_key(&heading) {
            book.set(0, columns.len(), &heading)?;
            columns.insert(heading, columns.len());
        }
    }
    for (line, record) in (1..).zip(&records) {
        for (heading, value) in fields(record) {
            book.set(line, columns[&heading], &text_of(value))?;
        }
    }
    book.into_sheets()
}

/// Records are the objects that look it, and their siblings, however an export has wrapped them.
fn find_records<'a>(siblings: &'a [Value], is_record: &impl Fn(&Object) -> bool, found: &mut Vec<&'a Object>) {
    let objects = || siblings.iter().filter_map(Value::as_object);
    // A feed has a title of its own, beside its items.
    if let [Value::Object(feed)] = siblings {
        let mut lists = ITEMS.iter().filter_map(|key| feed.get(*key)?.as_array());
        if let Some(items) = lists.find(|list| list.iter().filter_map(Value::as_object).any(is_record)) {
            return find_records(items, is_record, found);
        }
    }
    if objects().any(is_record) {
        return found.extend(objects());
    }
    for value in siblings {
        match value {
            Value::Object(wrapper) => {
                wrapper.values().for_each(|inner| find_records(std::slice::from_ref(inner), is_record, found));
            }
            Value::Array(items) => find_records(items, is_record, found),
            _ => {}
        }
    }
}

fn longest_list(values: &[Value]) -> &[Value] {
    match values {
        [Value::Array(items)] => items,
        [Value::Object(wrapper)] => {
            let lists = wrapper.values().map(|inner| longest_list(std::slice::from_ref(inner)));
            lists.filter(|list| list.len() > 1).max_by_key(|list| list.len()).unwrap_or(values)
        }
        _ => values,
    }
}

/// Its own, and as `user.name` those of the objects in it.
fn fields(record: &Object) -> impl Iterator<Item = (String, &Value)> {
    let inner = record.iter().filter_map(|(key, value)| Some((key, value.as_object()?))).flat_map(|(outer, object)| {
        object.iter().filter(|(_, value)| !value.is_object()).map(move |(key, value)| (format!("{outer}.{key}"), value))
    });
    record.iter().map(|(key, value)| (key.clone(), value)).chain(inner)
}

fn name_of(object: &Object) -> Option<String> {
    NAMES.iter().find_map(|key| object.get(*key)?.as_str().filter(|name| !name.is_empty())).map(String::from)
}

/// WordPress gives a title so.
fn rendered(object: &Object) -> Option<String> {
    Some(html_escape::decode_html_entities(object.get("rendered")?.as_str()?).into())
}

fn text_of(value: &Value) -> String {
    let is_unnamed = |item: &Value| item.as_object().is_some_and(|object| name_of(object).is_none());
    match value {
        Value::String(text) => text.clone(),
        // Comments stay as they are.
        Value::Array(items) if items.iter().any(is_unnamed) => value.to_string(),
        Value::Array(items) => items.iter().map(text_of).collect::<Vec<_>>().join(", "),
        Value::Object(object) => name_of(object).or_else(|| rendered(object)).unwrap_or_default(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}
