//! Taking in a contest's entries, putting them in order, and sending the best on.

use std::collections::HashSet;

use crate::{
    api::{
        Accepted, Created, Reply,
        caller::Caller,
        fields::{Field, InQuery, apply, call, form},
        pages::asking::OnBoard,
        tables::{Column, HeadingLine, Imported, Sheets, Upload, importing, needed_column, optional_column},
        to_the_end,
    },
    domain::{
        articles::ranking::Ranking,
        boards::Slug,
        events::{
            entries::{Columns, EXPECTED},
            programme::Place,
        },
        ids::{ArticleId, StepId},
        problem::{Code, Problem, Refusal},
        table::Grid,
        text::RequestId,
    },
    formats::tables::{Encoding, Purpose, Separator},
    pages::{address, importing::Importing, onwards::Onwards},
    store::Draft,
};

const PURPOSE: Purpose = Purpose::for_an_event(EXPECTED);

#[apply(form!)]
pub struct EntriesForm {
    title_column: Field<Option<Column>>,
    byline_column: Field<Option<Column>>,
    text_column: Field<Option<Column>>,
}

impl EntriesForm {
    fn columns(&self, grid: &Grid) -> Result<Columns, Problem> {
        let guess = Columns::guess(grid);
        Ok(Columns {
            title: needed_column(&self.title_column, grid, guess.title)?,
            byline: optional_column(&self.byline_column, grid, guess.byline)?,
            text: optional_column(&self.text_column, grid, guess.text)?,
        })
    }
}

pub(super) async fn preview(on: &OnBoard<'_>) -> Reply<Importing<Columns>> {
    let form: EntriesForm = on.form();
    let assess = move |grid: &mut Grid| {
        let columns = form.columns(grid)?;
        Ok((columns, columns.entries(grid).err()))
    };
    importing(on, PURPOSE, assess).await
}

/// A host takes uploaded entries into the round `step`, but for those whose title and byline are in it already.
#[apply(call!)]
#[server(endpoint = "import_entries")]
pub async fn import_entries(
    board: Field<Slug>,
    upload: Field<String>,
    step: Field<Option<StepId>>,
    encoding: Field<Option<Encoding>>,
    separator: Field<Option<Separator>>,
    heading_line: Field<Option<HeadingLine>>,
    sheets: Field<Option<Sheets>>,
    previewed: Field<Option<String>>,
    #[server(flatten)] form: EntriesForm,
) -> Result<Imported, Refusal> {
    let caller = Caller::current();
    let store = caller.site.store.clone();
    let (visit, host) = caller.hosting(&board).await?;
    let board = visit.board.id;
    let page = address::of_round(&address::Place::Entries.on(&visit.board.slug), step.optional()?);
    let choices = form.query();
    let upload = Upload::named(upload.text(), &encoding, &separator, &heading_line, &sheets)?;
    let read = upload.read(board, PURPOSE, move |table| {
        let mut grid = table.beyond_doubt()?.grid;
        Ok((form.columns(&grid)?.entries(&mut grid)?, grid))
    });
    let (entries, grid) = read.await?;
    if !upload.is_as_previewed(&grid, &previewed, &page, &choices) {
        return Ok(Imported::default());
    }

    let step = step.optional()?.or(visit.board.stage.round);
    let present = match step {
        Some(step) => store.entries(board, step).await?,
        None if visit.board.settings.is_event() => return Err(Problem::from(Code::NoRound).into()),
        None => store.all_of(board, || Ranking::Listed.into()).await?,
    };
    let known: HashSet<_> = present.into_iter().map(|article| (article.title, article.byline)).collect();
    let mut drafts = Vec::new();
    for (entry, row) in entries.into_iter().zip(&grid.rows) {
        if !known.contains(&entry.identity()) {
            let request = format!("{} {:?} {step:?}", upload.id, row.name).parse().ok();
            drafts.push((Draft::new(entry.title, None, entry.text).by(entry.byline).in_round(step), request));
        }
    }
    let added = drafts.len();
    let steps = async move {
        for (draft, request) in drafts {
            store.publish(board, host, &draft, request.as_ref()).await?;
        }
        Ok(())
    };
    to_the_end(steps).await?;
    Ok(Imported::of(&grid, added, &page))
}

/// A host puts an entry at a `position` in its round, counted from 1.
#[apply(call!)]
#[server(endpoint = "move_entry")]
pub async fn move_entry(
    board: Field<Slug>,
    article: Field<ArticleId>,
    position: Field<Place>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &Field::default(), &Field::default()).await?;
    caller.site.store.move_entry(&host, article.required()?, position.required()?).await?;
    Ok(Accepted {})
}

/// A host copies the `best` so many entries of the closed round `step`, with all who tie at the edge, `to` another
/// round, or without one to a new round like it. Gives that round's id.
#[apply(call!)]
#[server(endpoint = "send_on")]
pub async fn send_on(
    board: Field<Slug>,
    step: Field<StepId>,
    best: Field<Place>,
    to: Field<Option<StepId>>,
    request: Field<Option<RequestId>>,
) -> Result<Created<StepId>, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &request, &Field::default()).await?;
    let title = caller.language.next_round();
    let id = caller.site.store.send_on(&host, step.required()?, best.required()?.get(), to.optional()?, title).await?;
    caller.lead_form(Onwards::ThenWithId(id.0));
    Ok(Created { id })
}
