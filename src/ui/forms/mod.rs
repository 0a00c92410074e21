//! Forms that work with and without JavaScript, and answer where the person is looking either way.
//!
//! A form is plain HTML, whether a component or the server has made it. One set of listeners serves them all.

mod answers;
pub mod drafts;
mod fields;
mod form;
#[cfg(feature = "ssr")]
mod plain_fields;
mod sending;
mod unanswered;
mod unsent;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

pub use self::{
    fields::{Action, Choice, Hidden, Input, Switch, TextArea, TickBox, TimeZoneField},
    form::{ButtonForm, Folded, Form, Guarded},
    unanswered::Request,
    unsent::Unsent,
};
#[cfg(feature = "ssr")]
pub use self::{
    form::StoredVersion,
    plain_fields::{ColourInput, FileInput, PICTURES, Picker, options},
};
use super::{
    browser::{dom, time_zone},
    context::Ui,
};

/// Takes charge of the page's forms.
pub fn enhance(ui: Ui) {
    Effect::new(move || {
        let listeners = [
            window_event_listener(ev::submit, move |submit| sending::on_submit(ui, &submit)),
            window_event_listener(ev::input, move |input| drafts::on_input(ui, &input)),
            window_event_listener(ev::focusin, |focus| {
                dom::around(&focus, "input[readonly]").inspect(|it| it.unchecked_ref::<HtmlInputElement>().select());
            }),
        ];
        on_cleanup(|| listeners.into_iter().for_each(WindowListenerHandle::remove));
        untrack(|| {
            drafts::restore(ui);
            prepare(ui);
        });
    });
}

/// For forms that have just been put on the page, or patched.
pub fn prepare(ui: Ui) {
    drafts::rescue(ui);
    unanswered::forget_outdated(ui);
    let Some(own) = time_zone() else { return };
    for element in dom::all("[data-time-zone]") {
        let boards = dom::attribute(&element, "data-time-zone");
        dom::set_attribute(&element, "data-time-zone", Some(&own));
        match element.dyn_ref::<HtmlInputElement>() {
            Some(input) => input.set_value(&own),
            None => element.set_text_content(element.text_content().map(|text| text.replace(&boards, &own)).as_deref()),
        }
    }
}
