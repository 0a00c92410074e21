use leptos::prelude::*;

use crate::{domain::page::View, ui::context::use_ui};

/// Reads the page again once the host has changed what it shows, or has put a fresh board in this
/// one's place.
pub fn keep_current() {
    let ui = use_ui();
    Effect::new(move || {
        let page = ui.page();
        let follows_cues =
            matches!(page.view, View::List(_) | View::Article(_) | View::Console { .. } | View::Prizes(_));
        let is_outdated = ui.tab.live.latest(&page.board.slug).is_some_and(|frame| {
            frame.board > page.board.id
                || (follows_cues && frame.board == page.board.id && frame.revision > page.board.revision)
        });
        if is_outdated {
            // Until the reader has finished with an envelope or a field, this is tried each second.
            ui.now();
            if let Ok(None) = document().query_selector("dialog[open], main :is(input, textarea, select):focus") {
                ui.tab.navigator.refresh();
            }
        }
    });
}
