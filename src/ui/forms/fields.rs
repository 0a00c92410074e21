//! The fields of a [`Form`](super::Form). Each takes what its call has declared, such as `Publish::TITLE`.

use leptos::prelude::*;

use super::{answers::refusal_html, form::FormState};
use crate::{
    api::fields::{Declared, shapes::Shape},
    domain::problem::Refusal,
    ui::{context::use_ui, erase::Erase, escaped},
};

/// An input's `type`, `inputmode` and `autocomplete`. Numbers and links are text inputs too: browsers would
/// refuse `12,5` or `example.com`.
fn attributes(shape: Shape) -> (&'static str, Option<&'static str>, &'static str) {
    match shape {
        Shape::Text | Shape::OneOf(_) | Shape::YesOrNo => ("text", None, "off"),
        Shape::Link => ("text", Some("url"), "off"),
        Shape::Amount => ("text", Some("decimal"), "off"),
        Shape::Number { .. } => ("text", Some("numeric"), "off"),
        Shape::Time => ("datetime-local", None, "off"),
        Shape::TimeOfDay => ("time", None, "off"),
        Shape::Password => ("password", None, "current-password"),
        Shape::NewPassword => ("password", None, "new-password"),
    }
}

/// One field's part of its form's state.
pub(super) struct Slot {
    pub id: String,
    name: &'static str,
    refusal: Option<Refusal>,
    /// What was sent without JavaScript. That has every field but the password and the boxes that were not ticked.
    typed: Option<String>,
}

impl Slot {
    pub fn claim(name: &'static str) -> Self {
        let mut form = expect_context::<StoredValue<FormState>>().write_value();
        let refusal = form.refusal.take_if(|refusal| refusal.field.as_deref() == Some(name));
        Self { id: format!("{}-{name}", form.name), name, refusal, typed: typed(&form, name) }
    }

    pub fn notes_id(&self) -> String {
        format!("{}-notes", self.id)
    }

    pub fn value_or(&self, initial: String) -> String {
        self.typed.clone().unwrap_or(initial)
    }

    fn is_touched(&self) -> bool {
        self.typed.as_ref().is_some_and(|typed| !typed.is_empty())
    }

    /// The browser then scrolls to it, even without JavaScript.
    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    fn aria_invalid(&self) -> Option<&'static str> {
        self.is_refused().then_some("true")
    }

    /// Puts the label, the hint and any refusal around the control.
    pub fn wrap(self, label: String, hint: Option<Signal<String>>, control: AnyView) -> AnyView {
        let refusal = self.refusal.as_ref().map(|refusal| refusal_html(use_ui(), refusal));
        view! {
            <div class="field">
                <label for=self.id.clone()>{label}</label>
                {control}
                <div id=self.notes_id()>
                    <div data-answer=self.name inner_html=refusal></div>
                    {hint.map(|hint| view! { <p class="hint">{move || hint.get()}</p> })}
                </div>
            </div>
        }
        .erased()
    }
}

fn typed(form: &FormState, name: &str) -> Option<String> {
    Some(form.typed.as_ref()?.iter().find(|(key, _)| key == name).map_or_default(|(_, value)| value.clone()))
}

#[component]
pub fn Hidden(field: Declared, #[prop(into)] value: String) -> impl IntoView {
    hidden(field.name, value)
}

pub(super) fn hidden(name: &'static str, value: String) -> impl IntoView {
    view! { <input type="hidden" name=name value=value /> }
}

/// It has no `maxlength`, which counts UTF-16 units and silently cuts what is pasted.
#[component]
pub fn Input(
    field: Declared,
    #[prop(into)] label: String,
    /// This form needs it, though its call does not always.
    #[prop(optional)]
    required: bool,
    /// Password managers fill it in.
    #[prop(optional)]
    is_username: bool,
    #[prop(optional, into)] value: String,
    #[prop(optional, into)] hint: Option<Signal<String>>,
    #[prop(optional)] placeholder: Option<&'static str>,
) -> impl IntoView {
    let slot = Slot::claim(field.name);
    let (input_type, mode, autocomplete) = attributes(field.shape);
    let control = view! {
        <input
            id=slot.id.clone()
            name=field.name
            type=input_type
            inputmode=mode
            autocomplete=if is_username { "username" } else { autocomplete }
            autocapitalize=(is_username || field.shape != Shape::Text).then_some("none")
            required=required || field.is_required
            placeholder=placeholder
            value=slot.value_or(value)
            aria-describedby=slot.notes_id()
            aria-invalid=slot.aria_invalid() autofocus=slot.is_refused()
        />
    };
    slot.wrap(label, hint, control.erased())
}

#[component]
pub fn TextArea(
    field: Declared,
    label: &'static str,
    #[prop(into)] hint: String,
    #[prop(default = 8)] rows: u32,
    #[prop(optional, into)] value: String,
) -> impl IntoView {
    let slot = Slot::claim(field.name);
    let control = view! {
        <textarea
            id=slot.id.clone()
            name=field.name
            rows=rows
            data-touched=slot.is_touched()
            aria-describedby=slot.notes_id()
            aria-invalid=slot.aria_invalid() autofocus=slot.is_refused()
            inner_html=escaped(&slot.value_or(value))
        ></textarea>
    };
    slot.wrap(label.into(), Some(hint.into()), control.erased())
}

/// `options` are pairs of a value and its label.
#[component]
pub fn Choice(
    field: Declared,
    label: &'static str,
    options: Vec<(String, String)>,
    #[prop(into)] value: String,
    #[prop(optional, into)] hint: Option<String>,
) -> impl IntoView {
    let slot = Slot::claim(field.name);
    let chosen = slot.value_or(value);
    let option = |(value, label): (String, String)| {
        let is_chosen = value == chosen;
        view! { <option value=value selected=is_chosen>{label}</option> }
    };
    let control = view! {
        <select id=slot.id.clone() name=field.name aria-describedby=slot.notes_id() aria-invalid=slot.aria_invalid() autofocus=slot.is_refused()>
            {options.into_iter().map(option).collect_view()}
        </select>
    };
    slot.wrap(label.into(), hint.map(Signal::from), control.erased())
}

pub(super) fn chosen(name: &str, initial: &str) -> String {
    typed(&expect_context::<StoredValue<FormState>>().read_value(), name).unwrap_or(initial.into())
}

/// A few radio buttons in a row. The stylesheet hides what belongs to the options that are not chosen.
#[component]
pub fn Switch(
    field: Declared,
    label: &'static str,
    options: Vec<(&'static str, &'static str)>,
    /// By default the first.
    #[prop(optional)]
    value: Option<&'static str>,
) -> impl IntoView {
    let name = field.name;
    let chosen = chosen(name, value.unwrap_or(options[0].0));
    let option = |(value, label): (&'static str, &'static str)| {
        view! { <label><input type="radio" name=name value=value checked=value == chosen /><span>{label}</span></label> }
    };
    view! {
        <fieldset class="switch">
            <legend>{label}</legend>
            <div>{options.into_iter().map(option).collect_view()}</div>
        </fieldset>
    }
    .erased()
}

#[component]
pub fn TickBox(
    field: Declared,
    label: &'static str,
    hint: &'static str,
    #[prop(optional)] ticked: bool,
) -> impl IntoView {
    let slot = Slot::claim(field.name);
    let is_ticked = !slot.value_or(if ticked { "on" } else { "" }.into()).is_empty();
    let control = view! { <input type="checkbox" id=slot.id.clone() name=field.name checked=is_ticked aria-describedby=slot.notes_id() autofocus=slot.is_refused() /> };
    slot.wrap(label.into(), Some(hint.into()), control.erased())
}

/// Sends the browser's time zone, or without JavaScript the board's. With `says_which`, names it.
#[component]
pub fn TimeZoneField(field: Declared, #[prop(optional)] says_which: bool) -> impl IntoView {
    let ui = use_ui();
    let zone = ui.page().board.settings.time_zone.clone();
    view! {
        <input type="hidden" name=field.name value=zone.clone() data-time-zone=zone.clone() />
        {says_which.then(|| view! { <p class="hint" data-time-zone=zone.clone()>{ui.t.in_time_zone(&zone)}</p> })}
    }
}

/// One of a form's own buttons.
#[component]
pub fn Action(
    field: Declared,
    #[prop(into)] value: String,
    label: &'static str,
    #[prop(optional)] is_main: bool,
) -> impl IntoView {
    view! { <button class="button" class:primary=is_main name=field.name value=value>{label}</button> }.erased()
}
