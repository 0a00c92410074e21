//! Taking in a table: a roster, entries or articles. It is uploaded, previewed, and then imported by a call of its own.
//! The preview and the import read the file in the same way, each time from its bytes.

use std::str::FromStr;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::{
    Reply,
    access::Visit,
    caller::Caller,
    fields::{
        Field,
        shapes::{HasShape, Shape},
    },
    pages::asking::OnBoard,
};
use crate::{
    domain::{
        fault::Fault,
        ids::BoardId,
        problem::{Code, InField, Problem},
        table::{Cause, Grid, Limits},
        text::{Bounded, is_blank, whole_number},
    },
    formats::tables::{self, Encoding, Purpose, Reading, Separator, Table},
    pages::{
        address::with_query,
        importing::{Importing, Preview, of_upload},
        onwards::Onwards,
    },
};

/// A reply has the first so many.
const MOST_REMARKS: usize = 1000;

/// As a spreadsheet numbers it. 0 means that there are no headings.
pub type HeadingLine = Bounded<0, 1_048_576>;

/// Numbers from 0, with commas between.
pub struct Sheets(Vec<usize>);

/// A number from 0, or `none`.
pub struct Column(Option<usize>);

impl HasShape for Sheets {
    const SHAPE: Shape = Shape::Text;
}

impl HasShape for Column {
    const SHAPE: Shape = Shape::Text;
}

impl HasShape for Encoding {
    const SHAPE: Shape = Shape::Text;
}

impl FromStr for Sheets {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        typed.split(',').take(500).map(|it| Ok(whole_number(it, 0..=499)? as usize)).collect::<Result<_, _>>().map(Self)
    }
}

impl FromStr for Column {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        if typed == "none" {
            return Ok(Self(None));
        }
        Ok(Self(Some(whole_number(typed, 0..=Limits::OF_ARTICLES.columns as u32)? as usize)))
    }
}

/// The host's choice among the columns of `grid`, or if they have made none, the `guess`.
pub(super) fn optional_column(
    field: &Field<Option<Column>>,
    grid: &Grid,
    guess: Option<usize>,
) -> Result<Option<usize>, Problem> {
    match field.optional()?.map_or(guess, |Column(chosen)| chosen) {
        Some(column) if column >= grid.headings.len() => Err(field.problem(Fault::NoSuchColumn)),
        column => Ok(column),
    }
}

pub(super) fn needed_column(field: &Field<Option<Column>>, grid: &Grid, guess: usize) -> Result<usize, Problem> {
    optional_column(field, grid, Some(guess))?.ok_or(field.problem(Fault::Required))
}

#[derive(Serialize)]
pub struct Uploaded {
    pub upload: String,
    /// The preview.
    pub url: String,
}

/// `page` is where it is previewed, and `field` the one that it came in.
pub async fn upload_table(
    visit: &Visit,
    page: &str,
    purpose: Purpose,
    field: &'static str,
    bytes: Bytes,
) -> Reply<Uploaded> {
    let caller = Caller::current();
    let file = bytes.clone();
    let read = caller.site.in_the_background(move || tables::read(&file, purpose, &Reading::default()).map(drop));
    if let Err(Problem::Invalid { fault, .. }) = read.await? {
        Err(fault).in_field(field)?;
    }
    let upload = caller.site.store.keep_upload(visit.board.id, &bytes).await?;
    let url = of_upload(page, &upload, &Reading::default());
    caller.lead_form(Onwards::To(url.clone()));
    Ok(Uploaded { upload, url })
}

/// An uploaded file, and what its host has said about it.
#[derive(Clone)]
pub(super) struct Upload {
    pub id: String,
    reading: Reading,
}

impl Upload {
    pub fn named(
        id: &str,
        encoding: &Field<Option<Encoding>>,
        separator: &Field<Option<Separator>>,
        heading_line: &Field<Option<HeadingLine>>,
        sheets: &Field<Option<Sheets>>,
    ) -> Result<Self, Problem> {
        let reading = Reading {
            encoding: encoding.optional()?,
            separator: separator.optional()?,
            heading_line: heading_line.optional()?.map(Bounded::get),
            sheets: sheets.optional()?.map(|Sheets(sheets)| sheets),
        };
        Ok(Self { id: id.into(), reading })
    }

    /// Reads it and does `work` with it, away from the threads that serve.
    pub async fn read<T: Send + 'static>(
        &self,
        board: BoardId,
        purpose: Purpose,
        work: impl FnOnce(Table) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let site = &Caller::current().site;
        let bytes = site.store.upload(board, &self.id).await?;
        let reading = self.reading.clone();
        site.in_the_background(move || work(tables::read(&bytes, purpose, &reading)?)).await?
    }

    /// A page's form sends the count that its preview showed, and may have changed the columns since. If that has
    /// changed what is left out, the form leads back to `page` with those `choices`, and nothing is to be imported.
    pub fn is_as_previewed(&self, grid: &Grid, previewed: &Field<Option<String>>, page: &str, choices: &str) -> bool {
        let is_same = !previewed.is_given() || previewed.text() == grid.summary();
        if !is_same {
            let preview = of_upload(page, &self.id, &self.reading);
            Caller::current().lead_form(Onwards::To(format!("{preview}&again=on&{choices}")));
        }
        is_same
    }
}

/// What a page shows of the upload that its address names. `assess` screens the table's rows, and gives the choices
/// that it has made and what stands in the way of an import.
pub(super) async fn importing<Choice: Send + 'static>(
    on: &OnBoard<'_>,
    purpose: Purpose,
    assess: impl FnOnce(&mut Grid) -> Result<(Choice, Option<Problem>), Problem> + Clone + Send + 'static,
) -> Reply<Importing<Choice>> {
    let id = on.address.text("upload");
    if is_blank(&id) {
        let count = |name| on.field::<Bounded<0, { u32::MAX }>>(name).required().ok().map(Bounded::get);
        return Ok(count("added")
            .zip(count("known"))
            .map_or(Importing::Waiting, |(added, known)| Importing::Done { added, known }));
    }
    let t = on.caller.language;
    let is_again = !is_blank(&on.address.text("again"));
    let preview = async |upload: Upload| {
        let assess = assess.clone();
        let assessed = upload.read(on.visit.board.id, purpose, |mut table| Ok((assess(&mut table.grid)?, table)));
        let ((choice, problem), table) = assessed.await?;
        let trouble = problem.map(|problem| problem.worded(t));
        Ok::<_, Problem>(Preview { trouble, is_again, ..Preview::of(upload.id, upload.reading, table, choice) })
    };
    let fields = (on.field("encoding"), on.field("separator"), on.field("heading_line"), on.field("sheets"));
    let as_asked = async { preview(Upload::named(&id, &fields.0, &fields.1, &fields.2, &fields.3)?).await };
    Ok(Importing::Previewing(Box::new(match as_asked.await {
        Err(problem) if problem.code() == Code::Invalid => {
            let as_guessed = preview(Upload { id: id.clone(), reading: Reading::default() }).await?;
            Preview { refusal: Some(problem.worded(t)), ..as_guessed }
        }
        preview => preview?,
    })))
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Imported {
    pub added: usize,
    /// Rows that were there already. Those of a roster are updated.
    pub known: usize,
    /// The rows that were left out, but for a title, and those that need a look.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<RowRemark>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sheets_left_out: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct RowRemark {
    pub row: u32,
    /// If several were read.
    pub sheet: Option<String>,
    pub left_out: bool,
    pub message: String,
}

impl Imported {
    /// Also leads a form back to `page`, which says how it went.
    pub(super) fn of(grid: &Grid, added: usize, page: &str) -> Self {
        let caller = Caller::current();
        let known = grid.rows.len() - added;
        let counts = [added, known].map(|count| count.to_string());
        caller.lead_form(Onwards::To(with_query(page, &[("added", Some(&counts[0])), ("known", Some(&counts[1]))])));
        let remarks = grid.remarks.iter().filter(|remark| remark.cause != Cause::Title).map(|remark| RowRemark {
            row: remark.row.line,
            sheet: remark.row.sheet.as_deref().map(String::from),
            left_out: remark.cause.leaves_out(),
            message: remark.cause.worded(caller.language),
        });
        let sheets_left_out =
            grid.sheets.iter().filter(|sheet| !sheet.is_read).map(|sheet| sheet.name.clone()).collect();
        Self { added, known, remarks: remarks.take(MOST_REMARKS).collect(), sheets_left_out }
    }
}
