//! What a form says back. It is HTML, which the server puts in the page and the browser puts in the document.

use html_escape::{encode_double_quoted_attribute, encode_text};
use web_sys::Element;

use crate::{
    domain::problem::{Code, Refusal},
    pages::{address::Place, onwards::Onwards},
    ui::{browser::dom, context::Ui},
};

pub(super) fn refusal_html(ui: Ui, refusal: &Refusal) -> String {
    let link = |href: &str, target: &str, label: &str| {
        format!(" <a href=\"{}\"{target}>{label}</a>", encode_double_quoted_attribute(href))
    };
    let way_on = match refusal.article {
        Some(earlier) => link(&ui.href(Place::Article(earlier)), "", ui.t.see_it()),
        // In a new tab, so that what was typed here stays.
        None if refusal.code.is_about_joining() => {
            link(&ui.page().way_in(&ui.href(Place::Home)), " target=\"_blank\"", ui.t.continue_here())
        }
        None => String::new(),
    };
    let class = if refusal.code == Code::ChangedMeanwhile { "error outdated" } else { "error" };
    format!("<p class=\"{class}\" role=\"alert\">{}{way_on}</p>", encode_text(&ui.words_for(refusal)))
}

pub(super) fn reply_html(ui: Ui, onwards: &Onwards) -> String {
    match onwards {
        Onwards::Preview(html) => format!("<div class=\"prose preview\" role=\"status\">{html}</div>"),
        Onwards::Secret(secret) => format!(
            "<p class=\"secret\" role=\"status\"><b>{}</b><code tabindex=\"0\">{}</code></p>",
            ui.t.shown_once(),
            encode_text(secret)
        ),
        Onwards::Then | Onwards::ThenWithId(_) | Onwards::To(_) => String::new(),
    }
}

pub(super) fn clear(form: &Element) {
    for slot in dom::all_in(form, "[data-answer]") {
        slot.set_inner_html("");
    }
    for field in dom::all_in(form, "[aria-invalid]") {
        dom::mark(&field, "aria-invalid", false);
    }
}

/// Beside its field if that is on show, and otherwise at the foot of the form.
pub(super) fn show_refusal(ui: Ui, form: &Element, refusal: &Refusal) {
    let html = refusal_html(ui, refusal);
    let beside_field = refusal.field.as_ref().and_then(|name| {
        let field = dom::first_in(form, &format!("[name='{name}']")).filter(dom::is_laid_out)?;
        Some((field, dom::first_in(form, &format!("[data-answer='{name}']"))?))
    });
    let Some((field, slot)) = beside_field else { return show_at_foot(form, &html) };
    slot.set_inner_html(&html);
    dom::set_attribute(&field, "aria-invalid", Some("true"));
    dom::focus(&field);
    dom::bring_into_view(&slot);
}

pub(super) fn show_at_foot(form: &Element, html: &str) {
    if let Some(slot) = dom::first_in(form, "[data-answer='']") {
        slot.set_inner_html(html);
        dom::bring_into_view(&slot);
    }
}
