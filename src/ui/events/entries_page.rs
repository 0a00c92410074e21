use leptos::{prelude::*, server_fn::ServerFn};

use super::upload::{PreviewCard, Upload, column_choice};
use crate::{
    api::events::{entries::ImportEntries, uploads::FILE},
    domain::{articles::Article, events::entries::Columns},
    pages::{
        address::{Place, picture_of},
        plain::{Entries, Preview},
    },
    ui::{context::use_ui, erase::Erase, forms::Form, layout::HostHeading},
};

#[component]
pub fn EntriesPage(entries: Entries) -> impl IntoView {
    let t = use_ui().t;
    let Entries { preview, entries } = entries;
    let count = entries.len() as u64;
    let body = match preview {
        Some(preview) => view! { <EntriesPreview preview /> }.erased(),
        None => view! {
            <section class="card" hidden=count == 0>
                <h2>{t.entry_count(count)}</h2>
                <ul class="statement queue">{entries.into_iter().map(|entry| view! { <Entry entry /> }).collect_view()}</ul>
            </section>
            <Upload kind="entries" heading=t.add_the_entries() hint=t.entries_hint() />
        }
        .erased(),
    };
    view! { <HostHeading heading=t.entries() /> {body} }
}

#[component]
fn EntriesPreview(preview: Preview<Columns>) -> impl IntoView {
    let t = use_ui().t;
    let headings = preview.grid.headings.clone();
    let guess = preview.guess;
    view! {
        <PreviewCard preview place=Place::Entries action=ImportEntries::PATH>
            {column_choice(ImportEntries::TITLE_COLUMN, t.title_column(), &headings, Some(guess.title), false)}
            {column_choice(ImportEntries::BYLINE_COLUMN, t.byline_column(), &headings, guess.byline, true)}
            {column_choice(ImportEntries::TEXT_COLUMN, t.text_column(), &headings, guess.text, true)}
        </PreviewCard>
    }
}

#[component]
fn Entry(entry: Article) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let action = format!("/upload?board={}&kind=picture&article={}", page.board.slug, entry.id);
    let picture = picture_of(&entry, &page.board.slug);
    let label = t.picture_for(&entry.title);
    view! {
        <li id=format!("entry-{}", entry.id)>
            {picture.map(|picture| view! { <img src=picture alt="" width="48" height="48" /> })}
            <span class="who"><a href=ui.href(Place::Article(entry.id))>{entry.title}</a><small>{entry.byline}</small></span>
            <Form name=format!("picture-{}", entry.id) action has_file=true done=t.saved() class="actions small">
                <input type="file" name=FILE accept="image/jpeg,image/png,image/webp,image/gif" required aria-label=label />
                <button class="button">{t.set_the_picture()}</button>
            </Form>
        </li>
    }
}
