use leptos::prelude::*;

use crate::{
    pages::{address::Route, entering::Outside},
    ui::context::use_ui,
};

#[component]
pub fn OutsidePage(outside: Outside) -> impl IntoView {
    let t = use_ui().t;
    let (heading, words) = match outside {
        Outside::Banned(reason) if reason.is_empty() => (t.you_are_banned(), String::new()),
        Outside::Banned(reason) => (t.you_are_banned(), t.moderators_reason(&reason)),
        Outside::NotInvited => (t.members_only_here(), t.ask_to_be_let_in().into()),
    };
    view! {
        <section class="empty">
            <h1>{heading}</h1>
            <p>{words}</p>
            <a class="button primary" href=Route::Directory.to_string()>{t.all_boards()}</a>
        </section>
    }
}
