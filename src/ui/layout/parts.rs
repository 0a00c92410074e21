//! Small parts that the plain pages share.

use leptos::prelude::*;

use crate::ui::{
    context::use_ui,
    erase::{Children, Erase},
};

#[component]
pub fn Card(heading: &'static str, #[prop(optional)] hint: Option<&'static str>, children: Children) -> impl IntoView {
    view! { <section class="card"><h2>{heading}</h2>{hint.map(|hint| view! { <p class="hint">{hint}</p> })}{children.view()}</section> }.erased()
}

pub fn ago(at: i64) -> String {
    let ui = use_ui();
    ui.t.ago(ui.tab.clock.now() - at)
}

#[component]
pub fn HostHeading(heading: &'static str) -> impl IntoView {
    view! { <div class="toolbar narrow"><h1>{heading}</h1></div> }
}
