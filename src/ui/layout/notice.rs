use std::time::Duration;

use leptos::prelude::*;

use crate::ui::{browser::taps, context::use_ui};

const SHOWN_FOR: Duration = Duration::from_secs(6);

/// The passing message, and word of a lost connection. Both float, so that nothing moves for them.
#[component]
pub fn Notice() -> impl IntoView {
    let ui = use_ui();
    let notice = ui.tab.notice;
    let is_down = ui.tab.live.is_down;
    let is_passing = ui.page().done.is_some();
    Effect::new(move || {
        let timer = notice.with(Option::is_some).then(|| set_timeout_with_handle(move || notice.set(None), SHOWN_FOR));
        if let Some(Ok(timer)) = timer {
            on_cleanup(move || timer.clear());
        }
    });
    let dismiss = move |_| {
        notice.set(None);
        request_animation_frame(taps::pause_what_is_under_the_finger);
    };
    view! {
        <div class="notices" role="status">
            {move || notice.get().map(|message| view! { <p class="notice" class:passing=is_passing on:click=dismiss>{message}</p> })}
            {move || is_down.get().then(|| view! { <p class="notice offline">{ui.t.reconnecting()}</p> })}
        </div>
    }
}
