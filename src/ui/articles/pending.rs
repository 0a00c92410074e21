//! The viewer's own posts that wait for approval, which are on no list yet.

use leptos::prelude::*;

use crate::{
    api::{articles::list_pending, fields::Field},
    domain::{articles::Article, ids::StepId},
    pages::address::Place,
    ui::{context::use_ui, erase::Erase},
};

#[component]
pub fn Pending(articles: Vec<Article>, step: RwSignal<Option<StepId>>) -> impl IntoView {
    let ui = use_ui();
    let articles = RwSignal::new(articles);
    let count = Memo::new(move |_| ui.state.read().pending as usize);
    Effect::new(move || {
        if count.get() != articles.read_untracked().len() {
            ui.read(list_pending(ui.board(), Field::default()), move |reply| {
                if let Ok(fresh) = reply {
                    articles.set(fresh.articles);
                }
            });
        }
    });
    let line = move |Article { id, title, .. }| {
        view! { <li><a href=ui.href(Place::Article(id))>{title}</a><small>{ui.t.awaiting_approval()}</small></li> }
    };
    view! { <ul class="pending">{move || articles.get().into_iter().filter(|it| it.step == step.get()).map(line).collect_view()}</ul> }.erased()
}
