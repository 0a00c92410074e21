//! The fields of a [`Form`](super::Form).

use leptos::prelude::*;

use super::form::FormState;
use crate::{
    domain::{problem::Refusal, route::Place},
    ui::{
        browser::{self, drafts::Typed},
        context::use_ui,
        erase::Erase,
        escaped,
    },
};

/// Numbers and links are text inputs too: browsers would refuse `12,5` or `example.com`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Text,
    Link,
    Amount,
    Count,
    Time,
    Name,
    Password,
    NewPassword,
}

impl Kind {
    /// `type`, `inputmode` and `autocomplete`.
    fn attributes(self) -> (&'static str, Option<&'static str>, &'static str) {
        match self {
            Self::Text => ("text", None, "off"),
            Self::Link => ("text", Some("url"), "off"),
            Self::Amount => ("text", Some("decimal"), "off"),
            Self::Count => ("text", Some("numeric"), "off"),
            Self::Time => ("datetime-local", None, "off"),
            Self::Name => ("text", None, "username"),
            Self::Password => ("password", None, "current-password"),
            Self::NewPassword => ("password", None, "new-password"),
        }
    }
}

/// One field's part of its form's state.
#[derive(Clone, Copy)]
struct Slot {
    form: FormState,
    name: &'static str,
}

impl Slot {
    fn claim(name: &'static str) -> Self {
        let form: FormState = expect_context();
        form.fields.update_value(|fields| fields.push(name));
        Self { form, name }
    }

    fn id(self, suffix: &str) -> String {
        format!("{}-{}{suffix}", self.form.name, self.name)
    }

    fn value_or(self, initial: String) -> String {
        let draft = self.form.draft.read_value();
        let typed = |draft: &Typed| draft.iter().find(|(name, _)| name == self.name).map(|(_, value)| value.clone());
        // A draft has every field but the password and the boxes that were not ticked.
        draft.as_ref().map_or(initial, |draft| typed(draft).unwrap_or_default())
    }

    fn refusal(self) -> Option<Refusal> {
        self.form.refusal.get().filter(|refusal| refusal.field.as_deref() == Some(self.name))
    }

    fn aria_invalid(self) -> impl Fn() -> Option<&'static str> {
        move || self.refusal().map(|_| "true")
    }

    /// Puts the label, the hint and any refusal around the control.
    fn wrap(self, label: String, hint: Option<String>, control: AnyView) -> AnyView {
        let ui = use_ui();
        let error = move |refusal: Refusal| {
            let earlier = refusal.article.map(|id| view! { <a href=ui.href(Place::Article(id))>{ui.t.see_it()}</a> });
            view! { <p class="error" role="alert">{refusal.message} " " {earlier}</p> }
        };
        view! {
            <div class="field">
                <label for=self.id("")>{label}</label>
                {control}
                <div id=self.id("-notes")>
                    {move || self.refusal().map(error)} {hint.map(|hint| view! { <p class="hint">{hint}</p> })}
                </div>
            </div>
        }
        .erased()
    }
}

#[component]
pub fn Hidden(name: &'static str, #[prop(into)] value: String) -> impl IntoView {
    view! { <input type="hidden" name=name value=value /> }
}

/// It has no `maxlength`, which counts UTF-16 units and silently cuts what is pasted.
#[component]
pub fn Input(
    name: &'static str,
    #[prop(into)] label: String,
    #[prop(optional)] kind: Kind,
    #[prop(optional)] optional: bool,
    #[prop(optional, into)] value: String,
    #[prop(optional, into)] hint: Option<String>,
    #[prop(optional)] placeholder: Option<&'static str>,
) -> impl IntoView {
    let slot = Slot::claim(name);
    let (input_type, mode, autocomplete) = kind.attributes();
    let control = view! {
        <input
            id=slot.id("")
            name=name
            type=input_type
            inputmode=mode
            autocomplete=autocomplete
            autocapitalize=(kind != Kind::Text).then_some("none")
            required=!optional
            placeholder=placeholder
            value=slot.value_or(value)
            aria-describedby=slot.id("-notes")
            aria-invalid=slot.aria_invalid()
        />
    };
    slot.wrap(label, hint, control.erased())
}

#[component]
pub fn TextArea(
    name: &'static str,
    label: &'static str,
    #[prop(into)] hint: String,
    #[prop(default = 8)] rows: u32,
    #[prop(optional, into)] value: String,
) -> impl IntoView {
    let slot = Slot::claim(name);
    let control = view! {
        <textarea
            id=slot.id("")
            name=name
            rows=rows
            aria-describedby=slot.id("-notes")
            aria-invalid=slot.aria_invalid()
            inner_html=escaped(&slot.value_or(value))
        ></textarea>
    };
    slot.wrap(label.into(), Some(hint), control.erased())
}

/// `options` are pairs of a value and its label.
#[component]
pub fn Choice(
    name: &'static str,
    label: &'static str,
    options: Vec<(String, String)>,
    #[prop(into)] value: String,
    #[prop(optional, into)] hint: Option<String>,
) -> impl IntoView {
    let slot = Slot::claim(name);
    let chosen = slot.value_or(value);
    let option = |(value, label): (String, String)| {
        let is_chosen = value == chosen;
        view! { <option value=value selected=is_chosen>{label}</option> }
    };
    let control = view! {
        <select id=slot.id("") name=name aria-describedby=slot.id("-notes") aria-invalid=slot.aria_invalid()>
            {options.into_iter().map(option).collect_view()}
        </select>
    };
    slot.wrap(label.into(), hint, control.erased())
}

/// A few radio buttons in a row. The stylesheet hides what belongs to the options that are not chosen.
#[component]
pub fn Switch(name: &'static str, label: &'static str, options: Vec<(&'static str, &'static str)>) -> impl IntoView {
    let chosen = Slot { form: expect_context(), name }.value_or(options[0].0.into());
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
    name: &'static str,
    label: &'static str,
    hint: &'static str,
    #[prop(optional)] ticked: bool,
) -> impl IntoView {
    let slot = Slot::claim(name);
    let is_ticked = !slot.value_or(if ticked { "on" } else { "" }.into()).is_empty();
    let control = view! { <input type="checkbox" id=slot.id("") name=name checked=is_ticked aria-describedby=slot.id("-notes") /> };
    slot.wrap(label.into(), Some(hint.into()), control.erased())
}

/// Sends the browser's time zone, or without JavaScript the board's. With `says_which`, names it.
#[component]
pub fn TimeZoneField(#[prop(optional)] says_which: bool) -> impl IntoView {
    let ui = use_ui();
    let zone = RwSignal::new(ui.page().board.settings.time_zone.clone());
    Effect::new(move || browser::time_zone().into_iter().for_each(|own| zone.set(own)));
    view! {
        <input type="hidden" name="time_zone" value=zone />
        {says_which.then(|| view! { <p class="hint">{move || ui.t.in_time_zone(&zone.read())}</p> })}
    }
}

/// One of a form's own buttons.
#[component]
pub fn Action(
    name: &'static str,
    #[prop(into)] value: String,
    label: &'static str,
    #[prop(optional)] is_main: bool,
) -> impl IntoView {
    view! { <button class="button" class:primary=is_main name=name value=value>{label}</button> }.erased()
}

#[cfg(feature = "ssr")]
#[component]
pub fn FileInput(label: &'static str, accept: &'static str, hint: &'static str) -> impl IntoView {
    let slot = Slot::claim("file");
    let control =
        view! { <input type="file" id=slot.id("") name="file" accept=accept aria-describedby=slot.id("-notes") /> };
    slot.wrap(label.into(), Some(hint.into()), control.erased())
}
