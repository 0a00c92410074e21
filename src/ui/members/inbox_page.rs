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
            <div class="toolbar"><h1>{t.inbox()}</h1><a class="aside" href=use_ui().href(Place::Following) hidden=use_ui().page().board.settings.is_event()>{t.what_you_follow()}</a></div>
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
        NoteKind::Followed => {
            note.tag.as_ref().map_or_else(|| t.commented_on_followed(&from), |tag| t.new_with_tag(tag))
        }
        NoteKind::Approved => t.yours_was_approved().into(),
        NoteKind::Refused => t.yours_was_refused().into(),
        NoteKind::Removed if note.packet.is_some() => t.your_packet_was_removed().into(),
        NoteKind::Removed if note.comment.is_some() => t.your_comment_was_removed().into(),
        NoteKind::Removed => t.yours_was_removed().into(),
        NoteKind::Restored => t.yours_was_restored().into(),
        NoteKind::EditApproved => t.your_edit_was_approved().into(),
        NoteKind::EditRefused => t.your_edit_was_refused().into(),
        NoteKind::Banned => t.you_are_banned().into(),
        NoteKind::Unbanned => t.your_ban_was_lifted().into(),
        NoteKind::Added => t.added_you(&from),
        NoteKind::PacketUnpaid => t.recurring_was_unpaid(&amount),
        NoteKind::WebhookFull => t.webhook_is_full().into(),
    };
    let place = match note.kind {
        NoteKind::PacketUnpaid => Some(Place::Manage),
        NoteKind::WebhookFull => Some(Place::Webhooks),
        _ => note.comment.map(Place::Comment).or(note.article.map(Place::Article)).or(note.packet.map(Place::Packet)),
    };
    let title = note.title.filter(|title| !title.is_empty()).map(|title| format!("{title} · "));
    view! {
        <li id=format!("note-{}", note.number) class="excerpt">
            <p><a href=place.map(|place| ui.href(place))>{what}</a> " " <span class="luckiest" hidden=!note.is_new>{t.unread()}</span></p>
            {note.reason.map(|reason| view! { <p>{t.moderators_reason(&reason)}</p> })}
            <p>{note.text.as_deref().map(summary)}</p>
            <small>{title} {ago(note.at)}</small>
        </li>
    }
}
