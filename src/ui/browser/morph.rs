//! Changes what is in an element into fresh HTML, and touches only what differs. Nodes are matched by id, and
//! otherwise by their order. So focus, typed text, open folds and a form's answer all stay.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

use super::{dom, judged::FIRST_READ, taps::PAUSE_NUMBER};

/// The server knows nothing of these.
const READERS_ATTRIBUTES: [&str; 6] = [FIRST_READ, "open", "aria-disabled", "aria-busy", "aria-invalid", PAUSE_NUMBER];
/// Nor of what is in these.
const READERS_ELEMENTS: &str = "[data-answer], [data-touched]";

pub fn morph(shown: &Element, html: &str) {
    let Ok(fresh) = document().create_element("div") else { return };
    fresh.set_inner_html(html);
    morph_children(shown, &fresh);
}

fn children(parent: &Node) -> Vec<Node> {
    std::iter::successors(parent.first_child(), Node::next_sibling).collect()
}

/// Nodes can stand for each other if these are equal. A form's `id` property may be one of its fields.
fn identity(node: &Node) -> (String, String, bool) {
    let element = node.dyn_ref::<Element>();
    // An answer is left as it is, so anything else that it stood for would never be shown.
    let is_an_answer = element.is_some_and(|element| element.has_attribute("data-answer"));
    (node.node_name(), element.map_or_default(|element| dom::attribute(element, "id")), is_an_answer)
}

fn morph_children(shown: &Node, fresh: &Node) {
    let mut unmatched: Vec<_> = children(shown).into_iter().map(|node| (identity(&node), node)).collect();
    let mut wanted = Vec::new();
    for fresh in children(fresh) {
        let own = identity(&fresh);
        match unmatched.iter().position(|(identity, _)| *identity == own) {
            Some(place) => {
                let (_, kept) = unmatched.remove(place);
                morph_node(&kept, &fresh);
                wanted.push(kept);
            }
            None => wanted.push(fresh),
        }
    }
    // These go first, since to move a node past them would cost it the focus.
    for (_, node) in unmatched {
        let _ = shown.remove_child(&node);
    }
    let mut next = shown.first_child();
    for node in wanted {
        if next.as_ref() == Some(&node) {
            next = node.next_sibling();
        } else {
            let _ = shown.insert_before(&node, next.as_ref());
        }
    }
}

fn morph_node(shown: &Node, fresh: &Node) {
    if shown.is_equal_node(Some(fresh)) {
        return;
    }
    let Some((shown, fresh)) = shown.dyn_ref::<Element>().zip(fresh.dyn_ref::<Element>()) else {
        return shown.set_node_value(fresh.node_value().as_deref());
    };
    if shown.matches(READERS_ELEMENTS) == Ok(true) {
        return;
    }
    let names = shown.get_attribute_names().concat(&fresh.get_attribute_names());
    for name in names.iter().filter_map(|name| name.as_string()) {
        let value = fresh.get_attribute(&name);
        if !READERS_ATTRIBUTES.contains(&name.as_str()) && shown.get_attribute(&name) != value {
            dom::set_attribute(shown, &name, value.as_deref());
        }
    }
    morph_children(shown, fresh);
}
