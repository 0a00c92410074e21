use leptos::prelude::*;

use crate::ui::{context::use_ui, erase::Erase};

/// A page's link and QR code. There is no button to copy it: plain HTTP has no clipboard.
#[component]
pub fn Sharing(label: &'static str, link: String, is_open: bool) -> impl IntoView {
    let ui = use_ui();
    let code = qr_code_of(&link);
    view! {
        <details id="sharing" class="sharing" open=is_open>
            <summary>{label}</summary>
            <img src=code alt=ui.t.qr_code() width="200" height="200" loading="lazy" />
            <div class="field">
                <input readonly aria-label=ui.t.link() value=link />
            </div>
        </details>
    }
    .erased()
}

/// The address of the picture, for a full `link` to one of the site's pages.
pub fn qr_code_of(link: &str) -> String {
    format!("/qr.svg?path=/{}", link.splitn(4, '/').nth(3).unwrap_or_default().replace('?', "&"))
}
