//! Files that a host uploads. A table is first previewed, and then taken in by a call of its own.
//!
//! A file is not a form, so `server/uploads.rs` calls these, and they are no server functions.

use std::str::FromStr;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted, Reply,
        access::Visit,
        caller::Caller,
        fields::{
            Declared, Field,
            shapes::{HasShape, Shape},
        },
    },
    domain::{
        events::{entries, roster},
        fault::Fault,
        ids::{ArticleId, BoardId, StepId},
        problem::{Code, InField, Problem, Refusal},
        table::{Grid, Table},
        text::{Bounded, whole_number},
    },
    formats::{picture, tables},
    pages::{
        address::{Place, of_round},
        onwards::Onwards,
        plain::Preview,
    },
};

/// The fields of an upload's form. A table can be pasted in place of a file.
pub const FILE: &str = "file";
pub const PASTED: Declared = Declared { name: "pasted", shape: Shape::Text, is_required: false };

const PREVIEWED_ROWS: usize = 8;

/// As a spreadsheet numbers it. 0 means that there are no headings.
pub type HeadingLine = Bounded<0, 1_048_576>;

pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

#[derive(Serialize)]
pub struct Uploaded {
    pub upload: String,
    /// The preview.
    pub url: String,
}

pub async fn upload_table(
    visit: &Visit,
    preview: Place,
    step: Option<StepId>,
    field: &'static str,
    bytes: Bytes,
) -> Reply<Uploaded> {
    let caller = Caller::current();
    let read = move || match preview {
        Place::Entries => tables::read_table_or_list(&bytes, &entries::HEADINGS),
        _ => tables::read_roster(&bytes, &roster::HEADINGS),
    };
    let table = caller.site.in_the_background(read).await?.in_field(field)?;
    let upload = caller.site.store.keep_upload(visit.board.id, &table).await?;
    let url = of_round(&format!("{}?upload={upload}", preview.on(&visit.board.slug)), step);
    caller.lead_form(Onwards::To(url.clone()));
    Ok(Uploaded { upload, url })
}

pub async fn upload_picture(visit: &Visit, article: ArticleId, bytes: Bytes) -> Reply<Accepted> {
    let jpeg = resized(bytes).await?.in_field(FILE)?;
    Caller::current().site.store.set_picture(visit.board.id, visit.signed_in()?.id, article, &jpeg).await?;
    Ok(Accepted {})
}

pub async fn upload_step_picture(visit: &Visit, step: StepId, bytes: Bytes) -> Reply<Accepted> {
    let jpeg = resized(bytes).await?.in_field(FILE)?;
    Caller::current().site.store.set_step_picture(visit.board.id, visit.signed_in()?.id, step, &jpeg).await?;
    Ok(Accepted {})
}

/// None is stored unless each has an entry and can be read.
pub async fn upload_pictures(visit: &Visit, step: Option<StepId>, files: Vec<File>) -> Reply<Accepted> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let t = caller.language;
    let step = step.or(visit.board.stage.round).ok_or(Problem::from(Code::NoRound))?;
    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    let articles = entries::entries_for_pictures(&names, &store.entries(visit.board.id, step).await?).in_field(FILE)?;
    let mut jpegs = Vec::new();
    for File { name, bytes } in files {
        let unreadable = |fault: Fault| Refusal::invalid(FILE, &t.in_field(&name, &fault.worded(t)), t);
        jpegs.push(resized(bytes).await?.map_err(unreadable)?);
    }
    for (article, jpeg) in articles.into_iter().zip(jpegs) {
        store.set_picture(visit.board.id, visit.signed_in()?.id, article, &jpeg).await?;
    }
    Ok(Accepted {})
}

async fn resized(bytes: Bytes) -> Result<Result<Vec<u8>, Fault>, Problem> {
    Caller::current().site.in_the_background(move || picture::resized(&bytes)).await
}

/// An uploaded table, with its headings where the host says or else where they seem to be.
pub(super) struct Upload {
    id: String,
    sheet: Option<String>,
    pub grid: Grid,
}

impl Upload {
    pub async fn read(
        board: BoardId,
        id: &str,
        heading_line: Option<HeadingLine>,
        guess_line: fn(&Table) -> u32,
    ) -> Result<Self, Problem> {
        let table = Caller::current().site.store.upload(board, id).await?;
        let line = heading_line.map_or_else(|| guess_line(&table), Bounded::get);
        Ok(Self { id: id.to_owned(), grid: table.grid(line), sheet: table.sheet })
    }

    pub fn preview<Columns>(mut self, guess: Columns) -> Preview<Columns> {
        let count = self.grid.rows.len();
        self.grid.rows.truncate(PREVIEWED_ROWS);
        Preview {
            upload: self.id,
            sheet: self.sheet,
            grid: self.grid,
            count,
            guess,
            changed: Vec::new(),
            refusal: None,
        }
    }
}

/// A number from 0, or `none`.
pub struct Column(Option<usize>);

impl HasShape for Column {
    const SHAPE: Shape = Shape::Text;
}

impl FromStr for Column {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        if typed == "none" {
            return Ok(Self(None));
        }
        Ok(Self(Some(whole_number(typed, 0..=100)? as usize)))
    }
}

/// The host's choice, or if they have made none, the preview's guess.
pub(super) fn optional_column(field: &Field<Option<Column>>, guess: Option<usize>) -> Result<Option<usize>, Problem> {
    Ok(field.optional()?.map_or(guess, |Column(chosen)| chosen))
}

pub(super) fn needed_column(field: &Field<Option<Column>>, guess: usize) -> Result<usize, Problem> {
    optional_column(field, Some(guess))?.ok_or(field.problem(Fault::Required))
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Imported {
    pub added: usize,
    /// Rows that were there already. Those of a roster are updated.
    pub known: usize,
}
