//! Keeps what is being written, through a look at another page or a reload. A page has one such form at most,
//! besides those for replies, which are inside their comments.

use js_sys::Reflect;
use leptos::prelude::*;
use web_sys::{Element, Event};

use crate::ui::{
    browser::{dom, fetch::encoded, judged, storage},
    context::Ui,
};

/// On a field that the reader has changed, which nothing else may then change.
const TOUCHED: &str = "data-touched";
/// Kept with a draft, so that one which was abandoned cannot replace a newer text unnoticed.
const SEEN: &str = "seen";
/// After a page's key: the comment under which a reply was last written.
const LAST_ANSWERED: &str = " answered";
const KEEPING_FORM: &str = "form[data-keeps-draft]";
/// A packet's passphrase is no more to be stored than a password.
const FIELDS: &str =
    "[name]:is(textarea, select, input):not([type=password], [type=file], [type=hidden], [name=passphrase])";

pub(super) fn key(ui: Ui) -> String {
    format!("draft {} {}", ui.viewer.unwrap_or_default(), ui.page().path())
}

pub(super) fn key_of(ui: Ui, form: &Element) -> String {
    key(ui) + &dom::closest(form, ".comment").map_or_default(|comment| comment.id())
}

/// Whether a reply has been begun in the element with this id.
pub fn has_reply(ui: Ui, comment: &str) -> bool {
    writing_in(&load(&(key(ui) + comment))).is_some()
}

fn property(element: &Element, name: &str) -> wasm_bindgen::JsValue {
    Reflect::get(element, &name.into()).unwrap_or_default()
}

fn text(element: &Element, name: &str) -> String {
    property(element, name).as_string().unwrap_or_default()
}

fn is_a_box(field: &Element) -> bool {
    matches!(&*dom::attribute(field, "type"), "radio" | "checkbox")
}

pub(super) fn on_input(ui: Ui, input: &Event) {
    dom::around(input, "input, textarea, select").inspect(|field| dom::mark(field, TOUCHED, true));
    if let Some(form) = dom::around(input, KEEPING_FORM) {
        save(ui, &form);
    }
}

/// Only the touched fields, so that the others follow the server. A box that is not ticked is empty.
fn save(ui: Ui, form: &Element) {
    let mut typed = Vec::new();
    for field in dom::all_in(form, FIELDS).iter().filter(|field| field.has_attribute(TOUCHED)) {
        let is_ticked = property(field, "checked").is_truthy();
        let value = if is_a_box(field) && !is_ticked { String::new() } else { text(field, "value") };
        if is_ticked || dom::attribute(field, "type") != "radio" {
            typed.push((dom::attribute(field, "name"), value));
        }
    }
    typed.push((SEEN.into(), judged::seen_by(form)));
    if let Some(answered) = dom::closest(form, ".comment") {
        storage::set(&(key(ui) + LAST_ANSWERED), Some(&answered.id()));
    }
    storage::set(&key_of(ui, form), Some(&encoded(typed.iter().map(|(name, value)| (&**name, &**value)))));
}

fn load(key: &str) -> Vec<(String, String)> {
    form_urlencoded::parse(storage::get(key).unwrap_or_default().as_bytes()).into_owned().collect()
}

pub fn restore(ui: Ui) {
    for form in dom::all(KEEPING_FORM) {
        restore_in(ui, form);
    }
}

fn restore_in(ui: Ui, form: Element) {
    let draft = load(&key_of(ui, &form));
    let mut is_newer_than_draft = false;
    for field in dom::all_in(&form, FIELDS) {
        let was_typed_in = field.has_attribute(TOUCHED)
            || property(&field, "defaultValue")
                .as_string()
                .is_some_and(|first| !is_a_box(&field) && first != text(&field, "value"));
        if was_typed_in {
            // That was before the script came.
            is_newer_than_draft = true;
        } else if let Some((_, value)) = draft.iter().find(|(name, _)| *name == dom::attribute(&field, "name")) {
            let _ = if is_a_box(&field) {
                Reflect::set(&field, &"checked".into(), &(*value == text(&field, "value")).into())
            } else {
                Reflect::set(&field, &"value".into(), &value.into())
            };
        } else {
            continue;
        }
        dom::mark(&field, TOUCHED, true);
    }
    if let Some((_, seen)) = draft.iter().find(|(name, _)| name == SEEN) {
        judged::set_first_read(&form, Some(seen));
    }
    if is_newer_than_draft {
        save(ui, &form);
    }
}

/// Shows a draft whose form is not on the page, as when what it answers has been removed.
pub(super) fn rescue(ui: Ui) {
    let has_form = dom::first(KEEPING_FORM).is_some_and(|form| dom::is_laid_out(&form));
    let lost_comment = storage::get(&(key(ui) + LAST_ANSWERED)).filter(|id| dom::by_id(id).is_none());
    let mut lost = (!has_form).then(String::new).into_iter().chain(lost_comment);
    if let Some(text) = lost.find_map(|place| writing_in(&load(&(key(ui) + &place)))) {
        ui.unsent.set(Some(text));
    }
}

/// The part of a form's fields that would be a pity to lose.
pub(super) fn writing_in(typed: &[(String, String)]) -> Option<String> {
    let is_writing =
        |(name, value): &&(String, String)| matches!(&**name, "title" | "link" | "content") && !value.is_empty();
    let parts: Vec<&str> = typed.iter().filter(is_writing).map(|(_, value)| &**value).collect();
    (!parts.is_empty()).then(|| parts.join("\n\n"))
}

/// Once a form has been accepted, its fields are the server's again.
pub(super) fn let_go(form: &Element) {
    for field in dom::all_in(form, "[data-touched]") {
        dom::mark(&field, TOUCHED, false);
    }
}
