//! Small parts that the plain pages share.

use leptos::prelude::*;

use crate::{
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::{Children, Erase},
    },
};

#[component]
pub fn Card(heading: &'static str, #[prop(optional)] hint: Option<&'static str>, children: Children) -> impl IntoView {
    view! { <section class="card"><h2>{heading}</h2>{hint.map(|hint| view! { <p class="hint">{hint}</p> })}{children.view()}</section> }.erased()
}

pub fn ago(at: i64) -> String {
    let ui = use_ui();
    ui.t.ago(ui.tab.clock.now() - at)
}

/// The heading of one of the host's pages, with the way back.
#[component]
pub fn HostHeading(heading: &'static str) -> impl IntoView {
    let ui = use_ui();
    view! {
        <div class="toolbar narrow">
            <h1>{heading}</h1>
            <a class="button" href=ui.href(Place::Console)>{ui.t.back_to_console()}</a>
        </div>
    }
}
