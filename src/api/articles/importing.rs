//! Taking in articles from another site.

use std::sync::Arc;

use crate::{
    api::{
        Reply,
        access::Visit,
        caller::Caller,
        fields::{Field, InQuery, apply, call, form},
        pages::asking::OnBoard,
        tables::{Column, HeadingLine, Imported, Sheets, Upload, importing, optional_column},
        to_the_end,
    },
    domain::{
        articles::imported::Record,
        boards::{Board, Slug, settings::ZoneName},
        problem::{Code, InField, Problem, Refusal},
        table::Grid,
    },
    formats::{
        archive::{Choices, Columns, DateOrder, PURPOSE, Part},
        tables::{Encoding, Separator},
    },
    pages::{
        View,
        address::Place,
        importing::{ArchiveChoice, Sample},
        plain::PlainView,
    },
};

#[apply(form!)]
pub struct ArchiveForm {
    title_column: Field<Option<Column>>,
    link_column: Field<Option<Column>>,
    content_column: Field<Option<Column>>,
    author_column: Field<Option<Column>>,
    time_column: Field<Option<Column>>,
    votes_column: Field<Option<Column>>,
    tags_column: Field<Option<Column>>,
    comments_column: Field<Option<Column>>,
    date_order: Field<Option<DateOrder>>,
    time_zone: Field<Option<ZoneName>>,
}

impl ArchiveForm {
    fn choices(&self, grid: &Grid, board: &Board) -> Result<Choices, Problem> {
        let mut columns = Columns::guess(grid);
        for (part, field) in [
            (Part::Title, &self.title_column),
            (Part::Link, &self.link_column),
            (Part::Content, &self.content_column),
            (Part::Author, &self.author_column),
            (Part::Time, &self.time_column),
            (Part::Votes, &self.votes_column),
            (Part::Tags, &self.tags_column),
            (Part::Comments, &self.comments_column),
        ] {
            columns.set(part, optional_column(field, grid, columns.of(part))?);
        }
        let zone = if self.time_zone.is_given() { self.time_zone.text() } else { &board.settings.time_zone };
        Ok(Choices { columns, date_order: self.date_order.optional()?, zone: zone.parse().in_field("time_zone")? })
    }
}

/// An event counts only its own ballots.
pub async fn owning_a_community(caller: &Caller, board: &Field<Slug>) -> Result<Arc<Visit>, Problem> {
    let (visit, _) = caller.owning(board).await?;
    if visit.board.settings.is_event() { Err(Code::Forbidden.into()) } else { Ok(visit) }
}

pub async fn page(on: &OnBoard<'_>) -> Reply<View> {
    let board = owning_a_community(on.caller, &on.board()).await?.board.clone();
    let form: ArchiveForm = on.form();
    let assess = move |grid: &mut Grid| {
        let choices = form.choices(grid, &board)?;
        let records = choices.records(grid, board.now_ms / 1000);
        let Choices { columns, date_order, zone } = choices;
        let sample = |record: &Record| Sample {
            title: record.title.to_string(),
            author: record.author.clone(),
            time: record.posted_at.map(|time| format!("{}-{}", zone.date(time).year(), zone.clock_time(time))),
            votes: record.votes,
            comments: record.comments.iter().filter(|comment| comment.content.is_some()).count(),
        };
        let sample = records.as_ref().ok().and_then(|records| records.first()).map(sample);
        Ok((ArchiveChoice { columns, date_order, time_zone: zone.name().into(), sample }, records.err()))
    };
    Ok(PlainView::Import(importing(on, PURPOSE, assess).await?).into())
}

/// The owner of a community takes in uploaded articles, with their authors, times, votes and comments, but for those that
/// are there already.
#[apply(call!)]
#[server(endpoint = "import_articles")]
pub async fn import_articles(
    board: Field<Slug>,
    upload: Field<String>,
    encoding: Field<Option<Encoding>>,
    separator: Field<Option<Separator>>,
    heading_line: Field<Option<HeadingLine>>,
    sheets: Field<Option<Sheets>>,
    previewed: Field<Option<String>>,
    #[server(flatten)] form: ArchiveForm,
) -> Result<Imported, Refusal> {
    let caller = Caller::current();
    let board = owning_a_community(&caller, &board).await?.board.clone();
    let (id, page, choices) = (board.id, Place::Import.on(&board.slug), form.query());
    let upload = Upload::named(upload.text(), &encoding, &separator, &heading_line, &sheets)?;
    let read = upload.read(id, PURPOSE, move |table| {
        let mut grid = table.beyond_doubt()?.grid;
        Ok((form.choices(&grid, &board)?.records(&mut grid, board.now_ms / 1000)?, grid))
    });
    let (records, grid) = read.await?;
    if !upload.is_as_previewed(&grid, &previewed, &page, &choices) {
        return Ok(Imported::default());
    }
    let store = caller.site.store.clone();
    let added = to_the_end(async move { store.import(id, records, &|_, _| ()).await }).await?;
    Ok(Imported::of(&grid, added.articles, &page))
}
