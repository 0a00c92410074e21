use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{domain::route::Place, ui::context::use_ui};

/// A page's link and QR code. There is no button to copy it: plain HTTP has no clipboard.
#[component]
pub fn Sharing(place: Place, link: String, is_open: bool) -> impl IntoView {
    let ui = use_ui();
    let select = |focus: leptos::ev::FocusEvent| event_target::<HtmlInputElement>(&focus).select();
    view! {
        <details class="sharing" open=is_open>
            <summary>{ui.t.share()}</summary>
            <img src=format!("/qr.svg?path={}", ui.href(place)) alt=ui.t.qr_code() width="200" height="200" loading="lazy" />
            <div class="field">
                <input readonly aria-label=ui.t.link() value=link on:focus=select />
            </div>
        </details>
    }
    .into_any()
}
