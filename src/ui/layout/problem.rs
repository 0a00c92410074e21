use leptos::prelude::*;

use crate::{
    domain::problem::{Code, Refusal},
    i18n::Language,
    pages::address::{Place, Route},
    ui::context::use_ui,
};

pub fn problem_heading(refusal: &Refusal, t: Language) -> &'static str {
    match refusal.code {
        Code::NotFound => t.page_not_found(),
        Code::Unavailable => t.back_in_a_moment(),
        Code::CountsHidden => t.results(),
        _ => t.cannot_show_page(),
    }
}

#[component]
pub fn ProblemPage(refusal: Refusal) -> impl IntoView {
    let ui = use_ui();
    super::keep_fresh(ui);
    let (address, label) = match refusal.code {
        Code::Unavailable => (ui.page().url.clone(), ui.t.try_again()),
        Code::SignInRequired => (Route::SignIn.returning_to(&ui.page().url), ui.t.sign_in()),
        _ => (ui.href(Place::Home), ui.t.to_front_page()),
    };
    view! {
        <section class="empty">
            <h1>{problem_heading(&refusal, ui.t)}</h1>
            <p>{refusal.message}</p>
            <a class="button primary" href=address>{label}</a>
        </section>
    }
}
