use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::articles::importing::{ArchiveForm, ImportArticles},
    formats::archive::{DateOrder, Part},
    pages::{
        address::Place,
        importing::{ArchiveChoice, Importing, Preview, Sample},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Choice, FileInput, Form, Input, options},
        importing::{PreviewCard, column_choice, outcome, upload_address},
        layout::HostHeading,
    },
};

#[component]
pub fn ImportPage(importing: Importing<ArchiveChoice>) -> impl IntoView {
    let t = use_ui().t;
    let outcome = outcome(&importing);
    let body = match importing {
        Importing::Previewing(preview) => view! { <ArchivePreview preview=*preview /> }.erased(),
        _ => view! {
            <section class="card">
                <p class="hint">{t.import_articles_hint()}</p>
                <Form name="upload" action=upload_address("articles", None) has_file=true submit=t.preview()>
                    <FileInput label=t.file() accept=".json,.jsonl,.ndjson,.xlsx,.xls,.ods,.csv,.tsv,.txt" hint=t.articles_file_hint() />
                </Form>
            </section>
        }
        .erased(),
    };
    view! { <HostHeading heading=t.import_articles() /> {outcome} {body} }
}

#[component]
fn ArchivePreview(preview: Preview<ArchiveChoice>) -> impl IntoView {
    let t = use_ui().t;
    let headings = preview.table.grid.headings.clone();
    let ArchiveChoice { columns, date_order, time_zone, sample } = preview.choice.clone();
    let orders = options([
        ("", t.as_the_dates_show()),
        (DateOrder::YearFirst.as_str(), t.year_first()),
        (DateOrder::MonthFirst.as_str(), t.month_first()),
        (DateOrder::DayFirst.as_str(), t.day_first()),
    ]);
    let parts = [
        (Part::Title, ArchiveForm::TITLE_COLUMN, t.title()),
        (Part::Link, ArchiveForm::LINK_COLUMN, t.link()),
        (Part::Content, ArchiveForm::CONTENT_COLUMN, t.content()),
        (Part::Author, ArchiveForm::AUTHOR_COLUMN, t.author_column()),
        (Part::Time, ArchiveForm::TIME_COLUMN, t.time_column()),
        (Part::Votes, ArchiveForm::VOTES_COLUMN, t.votes_column()),
        (Part::Tags, ArchiveForm::TAGS_COLUMN, t.tags()),
        (Part::Comments, ArchiveForm::COMMENTS_COLUMN, t.comments_column()),
    ];
    view! {
        <PreviewCard preview place=Place::Import step=None action=ImportArticles::PATH>
            {sample.map(as_read)}
            <div class="columns-read">
                {parts.map(|(part, field, label)| column_choice(field, label, &headings, columns.of(part), true))}
                <Choice field=ArchiveForm::DATE_ORDER label=t.date_order() options=orders value=date_order.map_or("", DateOrder::as_str) />
                <Input field=ArchiveForm::TIME_ZONE label=t.time_zone() value=time_zone />
            </div>
        </PreviewCard>
    }
}

fn as_read(Sample { title, author, time, votes, comments }: Sample) -> impl IntoView {
    let t = use_ui().t;
    let facts =
        [author, time.unwrap_or_else(|| t.dated_now().into()), t.votes(votes.into()), t.comments(comments as u64)];
    view! { <p>{t.read_as()} " " <b>{title}</b><br /><small>{facts.join(" · ")}</small></p> }
}
