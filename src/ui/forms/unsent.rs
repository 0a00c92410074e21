use leptos::prelude::*;

use super::{answers::refusal_html, drafts};
use crate::ui::{browser::storage, context::use_ui, erase::Erase};

/// For a form that the page no longer has: why it was refused, and what had been written in it. The page's forms
/// must be made before this is.
#[component]
pub fn Unsent() -> impl IntoView {
    let ui = use_ui();
    let page = ui.page();
    let refused = page.refused.as_ref().filter(|it| it.typed("form").is_some() && ui.answers_shown.get_value() == 0);
    let refusal = refused.map(|refused| {
        ui.unsent.set(drafts::writing_in(&refused.typed));
        view! { <div class="card" inner_html=refusal_html(ui, &refused.refusal)></div> }
    });
    let discard = move |_| {
        storage::set(&drafts::key(ui), None);
        ui.unsent.set(None);
    };
    let card = move |text: String| {
        view! {
            <section class="card unsent" aria-labelledby="unsent">
                <h2 id="unsent">{ui.t.unsent()}</h2>
                <pre>{text}</pre>
                <button class="button needs-script" on:click=discard>{ui.t.discard()}</button>
            </section>
        }
    };
    (refusal, move || ui.unsent.get().map(card)).erased()
}
