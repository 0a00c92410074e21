use leptos::prelude::*;

use super::new_board::NewBoard;
use crate::{
    domain::boards::{Board, settings::Visibility, stage::Status},
    pages::plain::Directory,
    ui::context::use_ui,
};

#[component]
pub fn DirectoryPage(directory: Directory) -> impl IntoView {
    let t = use_ui().t;
    let line = move |board: Board| {
        let notes = [
            Some(if board.settings.is_event() { t.an_event() } else { t.a_community() }),
            (board.settings.visibility == Visibility::Private).then(|| t.private()),
            (board.stage.status != Status::Active).then(|| t.finished()),
        ];
        // In full, since the site's own address may lead to an event.
        let address = format!("/b/{}", board.slug);
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        view! { <li><a class="who" href=address>{board.settings.name}</a><small>{notes}</small></li> }
    };
    view! {
        <section class="card">
            <h1>{t.all_boards()}</h1>
            <ul class="statement">{directory.boards.into_iter().map(line).collect_view()}</ul>
        </section>
        {directory.may_create.then(|| view! { <NewBoard /> })}
    }
}
