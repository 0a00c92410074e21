//! A member's pictures. With a script, they are uploaded from the form in which they are wanted.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::attachments::DeleteAttachment,
    domain::attachments::{Attachment, Attachments},
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, FileInput, Form, Guarded, PICTURES},
        layout::{Older, ago},
    },
};

#[component]
pub fn PicturesPage(own: Attachments) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let board = ui.page().board.clone();
    let room = t.picture_room_used(own.used_bytes.div_ceil(1_000_000), board.settings.room_for_pictures());
    view! {
        <section class="card">
            <h1>{if board.role.moderates() { t.everybodys_pictures() } else { t.your_pictures() }}</h1>
            <Form name="upload" action=format!("/upload?board={}&kind=attachment", board.slug) has_file=true submit=t.upload_the_picture()>
                <FileInput label=t.add_a_picture() accept=PICTURES hint=t.then_copy_its_line() />
            </Form>
            <p class="hint">{room}</p>
            <ul>{own.pictures.into_iter().map(line).collect_view()}</ul>
            <Older place=Place::Pictures after=own.next />
        </section>
    }
}

fn line(Attachment { id, uploaded_at, bytes, is_used }: Attachment) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let slug = ui.page().board.slug.clone();
    let mut facts = vec![ago(uploaded_at), format!("{} kB", bytes.div_ceil(1000))];
    facts.extend((!is_used).then(|| t.picture_is_unused().into()));
    let thumbnail = id.address(&slug) + "&size=thumbnail";
    let markdown = id.markdown(&slug);
    let id = id.to_string();
    let (anchor, form) = (format!("picture-{id}"), format!("delete-{id}"));
    view! {
        <li id=anchor class="excerpt own-picture">
            <img src=thumbnail alt="" width="64" height="64" />
            <div class="field"><input readonly aria-label=t.its_line() value=markdown /></div>
            <small>{facts.join(" · ")}</small>
            <Guarded label=t.delete()>
                <Form name=form action=DeleteAttachment::PATH done=t.deleted() class="actions small">
                    <Action field=DeleteAttachment::ID value=id label=t.delete_for_good() />
                </Form>
            </Guarded>
        </li>
    }
    .erased()
}
