use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    HostHeading,
    upload::{PreviewCard, Upload, column_choice},
};
use crate::{
    api::imports::ImportEntries,
    domain::{
        article::Article,
        entries::Columns,
        office::{Entries, Preview},
        route::Place,
    },
    ui::{context::use_ui, erase::Erase, forms::Hidden},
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
    let (headings, guess) = (preview.grid.headings.clone(), preview.guess);
    view! {
        <PreviewCard preview place=Place::Entries action=ImportEntries::PATH>
            {column_choice("title_column", t.title_column(), &headings, Some(guess.title), false)}
            {column_choice("byline_column", t.byline_column(), &headings, guess.byline, true)}
            {column_choice("text_column", t.text_column(), &headings, guess.text, true)}
        </PreviewCard>
    }
}

#[component]
fn Entry(entry: Article) -> impl IntoView {
    let ui = use_ui();
    let (t, page) = (ui.t, ui.page());
    let action = format!("/upload?board={}&kind=picture&article={}", page.board.slug, entry.id);
    let (picture, label) = (entry.picture_url(&page.board.slug), t.picture_for(&entry.title));
    view! {
        <li>
            {picture.map(|picture| view! { <img src=picture alt="" width="48" height="48" /> })}
            <span class="who"><a href=ui.href(Place::Article(entry.id))>{entry.title}</a><small>{entry.byline}</small></span>
            <form class="actions small" method="post" action=action enctype="multipart/form-data">
                <Hidden name="from" value=page.url.clone() />
                <input type="file" name="file" accept="image/jpeg,image/png,image/webp,image/gif" required aria-label=label />
                <button class="button">{t.set_the_picture()}</button>
            </form>
        </li>
    }
}
