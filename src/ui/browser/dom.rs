//! Short forms of what is done to the document everywhere. A selector here is a constant, and so never invalid.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

fn root() -> Element {
    document().document_element().expect("a page has a root")
}

pub fn all_in(parent: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.item(index)).map(JsCast::unchecked_into).collect()
}

pub fn all(selector: &str) -> Vec<Element> {
    all_in(&root(), selector)
}

pub fn first_in(parent: &Element, selector: &str) -> Option<Element> {
    parent.query_selector(selector).ok()?
}

pub fn first(selector: &str) -> Option<Element> {
    first_in(&root(), selector)
}

pub fn by_id(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

/// What the event happened in.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    closest(&event.target()?.dyn_into().ok()?, selector)
}

pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

/// `None` removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

pub fn set_style(element: &Element, property: &str, value: &str) {
    let _ = HtmlElement::style(element.unchecked_ref()).set_property(property, value);
}

pub fn mark(element: &Element, name: &str, is_set: bool) {
    set_attribute(element, name, is_set.then_some(""));
}

pub fn mark_document(name: &str, is_set: bool) {
    mark(&root(), name, is_set);
}

pub fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

pub fn scrolled() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

pub fn screen_height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0)
}

/// From the top of the screen.
pub fn top_of(element: &Element) -> f64 {
    element.get_bounding_client_rect().top()
}

/// Whether it takes any room, on the screen or off it.
pub fn is_laid_out(element: &Element) -> bool {
    element.get_bounding_client_rect().height() > 0.0
}

pub fn is_on_screen(element: &Element) -> bool {
    let place = element.get_bounding_client_rect();
    place.height() > 0.0 && place.bottom() > 0.0 && place.top() < screen_height()
}

/// Scrolls no further than it takes.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
