//! Slides rows from their old places to their new ones.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom;

/// Runs `reorder`, and once the page shows its effect, animates each `.row` in `list` that has moved.
/// The stylesheet holds the timing, and turns it off for those who ask for reduced motion.
pub fn slide_rows(list: &Element, reorder: impl FnOnce()) {
    let before: Vec<_> = rows(list).iter().map(|row| (row.id(), corner(row))).collect();
    reorder();
    let list = list.clone();
    request_animation_frame(move || {
        let rows = rows(&list);
        // Those that are still on their way must not be stopped.
        if rows.iter().map(|row| row.id()).eq(before.iter().map(|(id, _)| id.clone())) {
            return;
        }
        let start = |row: &HtmlElement| {
            let [left, top] = corner(row);
            let old = before.iter().find(|(id, _)| *id == row.id());
            old.map_or(("opacity", "0".into()), |(_, old)| {
                ("transform", format!("translate({}px,{}px)", old[0] - left, old[1] - top))
            })
        };
        let starts: Vec<_> = rows.iter().map(start).collect();
        for (row, start) in rows.iter().zip(starts) {
            dom::set_style(row, "transition", "none");
            dom::set_style(row, start.0, &start.1);
        }
        // Measuring makes the browser take in the starting places before they are removed.
        list.get_bounding_client_rect();
        for row in &rows {
            for property in ["transition", "transform", "opacity"] {
                dom::set_style(row, property, "");
            }
        }
    });
}

fn corner(row: &HtmlElement) -> [i32; 2] {
    let place = row.get_bounding_client_rect();
    [place.left() as i32, place.top() as i32]
}

fn rows(list: &Element) -> Vec<HtmlElement> {
    dom::all_in(list, ".row").into_iter().map(JsCast::unchecked_into).collect()
}
