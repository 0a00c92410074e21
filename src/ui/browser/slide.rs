//! Slides rows from their old places to their new ones.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Runs `reorder`, and once the page shows its effect, animates each `.row` in `list` that has moved.
/// The stylesheet holds the timing, and turns it off for those who ask for reduced motion.
pub fn slide_rows(list: &Element, reorder: impl FnOnce()) {
    let top = |row: &HtmlElement| row.get_bounding_client_rect().top();
    let before: Vec<_> = rows(list).iter().map(|row| (row.id(), top(row))).collect();
    reorder();
    let list = list.clone();
    request_animation_frame(move || {
        let rows = rows(&list);
        let old_top = |row: &HtmlElement| before.iter().find(|(id, _)| *id == row.id()).map(|(_, top)| *top);
        let shifts: Vec<_> = rows.iter().map(|row| old_top(row).map(|old| (old - top(row)) as i32)).collect();
        for (row, shift) in rows.iter().zip(shifts) {
            let start = shift.map_or("opacity:0".into(), |shift| format!("transform:translateY({shift}px)"));
            HtmlElement::style(row).set_css_text(&format!("transition:none;{start}"));
        }
        // Measuring makes the browser take in the starting places before they are removed.
        list.get_bounding_client_rect();
        for row in &rows {
            HtmlElement::style(row).set_css_text("");
        }
    });
}

fn rows(list: &Element) -> Vec<HtmlElement> {
    super::dom::all_in(list, ".row").into_iter().map(JsCast::unchecked_into).collect()
}
