use leptos::prelude::*;

use crate::{
    domain::{
        markdown::summary,
        members::{Inbox, Note, NoteKind},
    },
    pages::address::Place,
    ui::{
        context::use_ui,
        layout::{Older, ago},
    },
};

#[component]
pub fn InboxPage(inbox: Inbox) -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card">
            <h1>{t.inbox()}</h1>
            <p class="nobody" hidden=!inbox.notes.is_empty()>{t.inbox_is_empty()}</p>
            <ol>{inbox.notes.into_iter().map(|note| view! { <Line note /> }).collect_view()}</ol>
            <Older place=Place::Inbox after=inbox.next />
        </section>
    }
}

#[component]
fn Line(note: Note) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let from = note.from_name.unwrap_or_default();
    let amount = note.amount.unwrap_or_default().grouped();
    let what = match note.kind {
        NoteKind::Reply => t.replied_to_you(&from),
        NoteKind::Mention => t.mentioned_you(&from),
        NoteKind::Tip => t.tipped_you(&from, &amount),
        NoteKind::Packet => t.sent_you_a_packet(&from),
        NoteKind::Refund => t.came_back(&amount),
    };
    let place =
        note.comment.map(Place::Comment).or(note.article.map(Place::Article)).or(note.packet.map(Place::Packet));
    let title = note.title.filter(|title| !title.is_empty()).map(|title| format!("{title} · "));
    view! {
        <li id=format!("note-{}", note.number) class="excerpt">
            <p><a href=place.map(|place| ui.href(place))>{what}</a> " " <span class="luckiest" hidden=!note.is_new>{t.unread()}</span></p>
            <p>{note.text.as_deref().map(summary)}</p>
            <small>{title} {ago(note.at)}</small>
        </li>
    }
}
