//! The fields that only plain pages have, and which are therefore in no download.

use leptos::prelude::*;

use super::fields::{Slot, chosen};
use crate::{
    api::{events::uploads::FILE, fields::Declared},
    ui::erase::Erase,
};

/// What a [`FileInput`] for pictures accepts.
pub const PICTURES: &str = "image/jpeg,image/png,image/webp,image/gif";

/// Radio buttons that each need a sentence. `options` are a value, its label and that sentence.
#[component]
pub fn Picker(
    field: Declared,
    label: &'static str,
    options: Vec<(&'static str, &'static str, &'static str)>,
    value: &'static str,
) -> impl IntoView {
    let chosen = chosen(field.name, value);
    let option = |(value, label, hint): (&'static str, &'static str, &'static str)| {
        view! {
            <label data-option=value>
                <input type="radio" name=field.name value=value checked=value == chosen />
                <span><b>{label}</b> " " <small>{hint}</small></span>
            </label>
        }
    };
    view! { <fieldset class="picker"><legend>{label}</legend>{options.into_iter().map(option).collect_view()}</fieldset> }.erased()
}

#[component]
pub fn ColourInput(field: Declared, label: &'static str, value: String, hint: &'static str) -> impl IntoView {
    let slot = Slot::claim(field.name);
    let control = view! { <input type="color" id=slot.id.clone() name=field.name value=slot.value_or(value) aria-describedby=slot.notes_id() /> };
    slot.wrap(label.into(), Some(hint.into()), control.erased())
}

#[component]
pub fn FileInput(
    label: &'static str,
    accept: &'static str,
    hint: &'static str,
    #[prop(optional)] takes_many: bool,
) -> impl IntoView {
    let slot = Slot::claim(FILE);
    let control = view! { <input type="file" id=slot.id.clone() name=FILE accept=accept multiple=takes_many aria-describedby=slot.notes_id() autofocus=slot.is_refused() /> };
    slot.wrap(label.into(), Some(hint.into()), control.erased())
}

/// Options for a [`Choice`], from pairs of a word and its label.
pub fn options<const COUNT: usize>(pairs: [(&str, &str); COUNT]) -> Vec<(String, String)> {
    pairs.map(|(value, label)| (value.into(), label.into())).into()
}
