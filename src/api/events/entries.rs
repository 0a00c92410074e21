//! Taking in a contest's entries, putting them in order, and sending the best on.

use std::collections::HashSet;

use super::uploads::{Column, HeadingLine, Imported, Upload, needed_column, optional_column};
use crate::{
    api::{
        Accepted, Created, Reply,
        caller::Caller,
        fields::{Field, apply, call},
        to_the_end,
    },
    domain::{
        articles::ranking::Ranking,
        boards::Slug,
        events::{
            entries::{Columns, HEADINGS},
            programme::Place,
        },
        ids::{ArticleId, BoardId, StepId},
        problem::{Code, Problem, Refusal},
        table::Table,
        text::RequestId,
    },
    pages::{onwards::Onwards, plain::Preview},
    store::Draft,
};

fn guess_heading_line(table: &Table) -> u32 {
    table.heading_line(&HEADINGS, false)
}

pub(super) async fn preview(
    board: BoardId,
    upload: &str,
    heading_line: Option<HeadingLine>,
) -> Reply<Preview<Columns>> {
    let upload = Upload::read(board, upload, heading_line, guess_heading_line).await?;
    let guess = Columns::guess(&upload.grid);
    Ok(upload.preview(guess))
}

/// A host takes uploaded entries into the round `step`, but for those whose title and byline are in it already. Columns
/// count from 0, those that are left out are guessed, and `none` is no column.
#[apply(call!)]
#[server(endpoint = "import_entries")]
pub async fn import_entries(
    board: Field<Slug>,
    upload: Field<String>,
    step: Field<Option<StepId>>,
    heading_line: Field<Option<HeadingLine>>,
    title_column: Field<Option<Column>>,
    byline_column: Field<Option<Column>>,
    text_column: Field<Option<Column>>,
) -> Result<Imported, Refusal> {
    let caller = Caller::current();
    let store = caller.site.store.clone();
    let (visit, host) = caller.hosting(&board).await?;
    let board = visit.board.id;
    let grid = Upload::read(board, upload.text(), heading_line.optional()?, guess_heading_line).await?.grid;
    let guess = Columns::guess(&grid);
    let chosen = Columns {
        title: needed_column(&title_column, guess.title)?,
        byline: optional_column(&byline_column, guess.byline)?,
        text: optional_column(&text_column, guess.text)?,
    };
    let entries = chosen.entries(&grid)?;

    let step = step.optional()?.or(visit.board.stage.round);
    let present = match step {
        Some(step) => store.entries(board, step).await?,
        None if visit.board.settings.is_event() => return Err(Problem::from(Code::NoRound).into()),
        None => store.all_of(board, || Ranking::Listed.into()).await?,
    };
    let mut known: HashSet<_> = present.into_iter().map(|article| (article.title, article.byline)).collect();
    let mut drafts = Vec::new();
    for (entry, row) in entries.into_iter().zip(&grid.rows) {
        if known.insert((entry.title.to_string(), entry.byline.as_deref().map(String::from))) {
            let request = format!("{} {} {step:?}", upload.text(), row.line).parse().ok();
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
    Ok(Imported { added, known: grid.rows.len() - added })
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
