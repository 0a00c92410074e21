use leptos::{prelude::*, server_fn::ServerFn};

use super::new_board::NewBoard;
use crate::{
    api::boards::managing::{DeleteBoard, OverseeBoard},
    domain::boards::{directory::ListedBoard, settings::Visibility, stage::Status},
    pages::plain::Directory,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Input},
        layout::Card,
    },
};

#[component]
pub fn DirectoryPage(directory: Directory) -> impl IntoView {
    let t = use_ui().t;
    let line = move |board: ListedBoard| {
        let notes = [
            Some(if board.is_event { t.an_event() } else { t.a_community() }),
            (board.visibility == Visibility::Private).then(|| t.private()),
            (board.status != Status::Active).then(|| t.finished()),
        ];
        // In full, since the site's own address may lead to an event.
        let address = format!("/b/{}", board.slug);
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        view! { <li><a class="who" href=address>{board.name}</a><small>{notes}</small></li> }
    };
    view! {
        <section class="card">
            <h1>{t.all_boards()}</h1>
            <ul class="statement">{directory.boards.into_iter().map(line).collect_view()}</ul>
        </section>
        {(!directory.overseen.is_empty()).then(|| view! {
            <Card heading=t.boards_of_other_hosts() hint=t.overseeing_hint()><ul>{directory.overseen.into_iter().map(overseeing).collect_view()}</ul></Card>
        })}
        {directory.may_create.then(|| view! { <NewBoard /> })}
    }
}

/// What the site's owner can do about another host's board.
fn overseeing(board: ListedBoard) -> AnyView {
    let t = use_ui().t;
    let ListedBoard { slug, name, role, .. } = board;
    let (stop, label) = if role.moderates() { ("on", t.stop_moderating()) } else { ("off", t.moderate()) };
    let asked = t.type_to_confirm(&slug);
    let to_delete = slug.clone();
    view! {
        <li id=format!("board-{slug}") class="excerpt">
            <p><b>{name}</b> " " <small>{format!("/b/{slug}")}</small></p>
            <Form name=format!("oversee-{slug}") board=slug.clone() action=OverseeBoard::PATH done=t.done() class="actions small">
                <Action field=OverseeBoard::STOP value=stop label />
            </Form>
            <Guarded label=t.delete_the_board()>
                <Form name=format!("delete-{to_delete}") board=to_delete.clone() action=DeleteBoard::PATH submit=t.delete_for_good() done=t.done() class="form festive">
                    <p class="hint">{t.delete_hint()}</p>
                    <Input field=DeleteBoard::CONFIRMATION label=t.confirmation() hint=asked />
                </Form>
            </Guarded>
        </li>
    }
    .erased()
}
