use leptos::prelude::*;

use crate::{
    domain::moderation::{Act, Log, LogEntry},
    pages::address::Place,
    ui::{
        context::use_ui,
        layout::{Older, ago},
    },
};

#[component]
pub fn LogPage(log: Log) -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card">
            <h1>{t.moderation_log()}</h1>
            <p class="nobody" hidden=!log.entries.is_empty()>{t.log_is_empty()}</p>
            <ol>{log.entries.into_iter().map(|entry| view! { <Line entry /> }).collect_view()}</ol>
            <Older place=Place::Log after=log.next />
        </section>
    }
}

#[component]
fn Line(entry: LogEntry) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let act = match entry.act {
        Act::Approve => t.approved(),
        Act::Remove => t.removed(),
        Act::Restore => t.restored(),
        Act::Pin => t.was_pinned(),
        Act::Unpin => t.unpinned(),
        Act::Lock => t.locked(),
        Act::Unlock => t.unlocked(),
        Act::Ban if entry.person.is_none() => t.asker_was_banned(),
        Act::Unban if entry.person.is_none() => t.asker_was_unbanned(),
        Act::Ban => t.banned(),
        Act::Unban => t.unbanned(),
        Act::Appoint => t.appointed(),
        Act::Dismiss => t.dismissed(),
        Act::VoidVotes => t.voided(),
        Act::ApproveEdit => t.edit_approved(),
        Act::RefuseEdit => t.edit_refused(),
        Act::Add => t.was_added(),
        Act::ResetLink => t.reset_link_made(),
    };
    let (place, subject) = match (entry.person, entry.comment, entry.packet, entry.article.unwrap_or_default()) {
        (Some(person), ..) => (Place::Profile(person), entry.person_name.unwrap_or_default()),
        (_, Some(comment), ..) => (Place::Comment(comment), t.comment_number(comment.0)),
        (_, _, Some(packet), _) => (Place::Packet(packet), t.packet_number(packet.0)),
        (.., article) => (Place::Article(article), entry.title.unwrap_or_else(|| t.article_number(article.0))),
    };
    view! {
        <li id=format!("entry-{}", entry.number) class="excerpt">
            <p><b>{act}</b> " " <a href=ui.href(place)><bdi>{subject}</bdi></a></p>
            <p>{entry.reason}</p>
            <small><bdi>{entry.by_name}</bdi> " · " {ago(entry.at)}</small>
        </li>
    }
}
