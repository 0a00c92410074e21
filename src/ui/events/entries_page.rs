use leptos::{prelude::*, server_fn::ServerFn};

use super::programme::up_and_down;
use crate::{
    api::events::{
        entries::{EntriesForm, ImportEntries, MoveEntry},
        uploads::FILE,
    },
    domain::{articles::Article, boards::steps::Kind, events::entries::Columns, ids::StepId},
    pages::{
        address::{Place, of_round, thumbnail_of},
        importing::{Importing, Preview},
        plain::Entries,
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{FileInput, Form, Hidden, PICTURES},
        importing::{PreviewCard, Upload, column_choice, outcome},
        layout::HostHeading,
    },
};

#[component]
pub fn EntriesPage(entries: Entries) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let Entries { round, importing, entries } = entries;
    let outcome = outcome(&importing);
    let count = entries.len();
    let step = round.as_ref().map(|round| round.id);
    let is_of_questions = round.as_ref().is_some_and(|round| round.kind == Kind::Questions);
    let heading = if is_of_questions { t.the_questions() } else { t.entries() };
    let own_page = round.map(|round| view! { <a href=ui.href(Place::Step(round.id))>{round.title}</a> });
    let pictures = of_round(&format!("/upload/pictures?board={}&kind=pictures", ui.page().board.slug), step);
    let body = match importing {
        Importing::Previewing(preview) => view! { <EntriesPreview preview=*preview step /> }.erased(),
        _ => view! {
            <section class="card" hidden=count == 0>
                <h2>{t.entry_count(count as u64)} " " <small>{own_page}</small></h2>
                <ol class="statement queue">{(1..).zip(entries).map(|(place, entry)| view! { <Entry entry place count /> }).collect_view()}</ol>
                <Form name="pictures" action=pictures has_file=true submit=t.add_the_pictures() done=t.saved()>
                    <FileInput label=t.many_pictures() accept=PICTURES hint=t.many_pictures_hint() takes_many=true />
                </Form>
            </section>
            <Upload kind="entries" heading=t.add_the_entries() hint=t.entries_hint() step />
        }
        .erased(),
    };
    view! { <HostHeading heading /> {outcome} {body} }
}

#[component]
fn EntriesPreview(preview: Preview<Columns>, step: Option<StepId>) -> impl IntoView {
    let t = use_ui().t;
    let headings = preview.table.grid.headings.clone();
    let guess = preview.choice;
    view! {
        <PreviewCard preview place=Place::Entries step action=ImportEntries::PATH>
            {column_choice(EntriesForm::TITLE_COLUMN, t.title_column(), &headings, Some(guess.title), false)}
            {column_choice(EntriesForm::BYLINE_COLUMN, t.byline_column(), &headings, guess.byline, true)}
            {column_choice(EntriesForm::TEXT_COLUMN, t.text_column(), &headings, guess.text, true)}
        </PreviewCard>
    }
}

#[component]
fn Entry(entry: Article, place: usize, count: usize) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let id = entry.id;
    let action = format!("/upload?board={}&kind=picture&article={id}", page.board.slug);
    let picture = thumbnail_of(&entry, &page.board.slug);
    let label = t.picture_for(&entry.title);
    let arrows = up_and_down(MoveEntry::POSITION, &entry.title, place, count);
    view! {
        <li id=format!("entry-{id}")>
            <small>{place}</small>
            {picture.map(|picture| view! { <img src=picture alt="" width="48" height="48" /> })}
            <span class="who"><a href=ui.href(Place::Article(id))>{entry.title}</a><small>{entry.byline}</small></span>
            <Form name=format!("move-{id}") action=MoveEntry::PATH class="actions small">
                <Hidden field=MoveEntry::ARTICLE value=id.to_string() />
                <a class="button" href=ui.href(Place::ArticleOptions(id)) hidden=!entry.prepared>{t.edit()}</a>
                {arrows}
            </Form>
            <details id=format!("picture-of-{id}") class="guarded">
                <summary>{t.picture()}</summary>
                <Form name=format!("picture-{id}") action has_file=true done=t.saved() class="actions small">
                    <input type="file" name=FILE accept=PICTURES required aria-label=label />
                    <button class="button">{t.set_the_picture()}</button>
                </Form>
            </details>
        </li>
    }
}
