//! What a page shows of a table that is being taken in.

use super::address::with_query;
use crate::{
    domain::{events::roster, problem::Refusal},
    formats::{
        archive::{self, DateOrder},
        tables::{Reading, Table},
    },
};

const PREVIEWED_ROWS: usize = 8;
/// Of each kind.
const LISTED_REMARKS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Importing<Choice> {
    Waiting,
    Previewing(Box<Preview<Choice>>),
    Done { added: u32, known: u32 },
}

/// An uploaded table, before it is taken in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview<Choice> {
    pub upload: String,
    /// What its host has said about it.
    pub reading: Reading,
    /// Only its first rows and remarks.
    pub table: Table,
    /// How many rows will be imported, will not, and will but have a remark.
    pub count: usize,
    pub left_out: usize,
    pub remarked: usize,
    /// For the import to check that it comes to the same.
    pub summary: String,
    pub choice: Choice,
    /// Why it was not read in the way that was asked for.
    pub refusal: Option<Refusal>,
    /// Why it cannot be imported with these choices.
    pub trouble: Option<Refusal>,
    /// Import has been pressed, with choices that changed what is left out.
    pub is_again: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterChoice {
    pub columns: roster::Columns,
    /// Who is there already, and would be changed.
    pub changed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArchiveChoice {
    pub columns: archive::Columns,
    pub date_order: Option<DateOrder>,
    pub time_zone: String,
    /// The first article, as it is read.
    pub sample: Option<Sample>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub title: String,
    pub author: String,
    /// What a clock showed in the chosen zone.
    pub time: Option<String>,
    pub votes: u32,
    pub comments: usize,
}

impl<Choice> Preview<Choice> {
    pub fn of(upload: String, reading: Reading, mut table: Table, choice: Choice) -> Self {
        let grid = &mut table.grid;
        let (count, left_out, summary) = (grid.rows.len(), grid.left_out(), grid.summary());
        let remarked = grid.remarks.len() - left_out;
        grid.rows.truncate(PREVIEWED_ROWS);
        let mut listed = [0, 0];
        grid.remarks.retain(|remark| {
            let kind = &mut listed[usize::from(remark.cause.leaves_out())];
            *kind += 1;
            *kind <= LISTED_REMARKS
        });
        Self {
            upload,
            reading,
            table,
            count,
            left_out,
            remarked,
            summary,
            choice,
            refusal: None,
            trouble: None,
            is_again: false,
        }
    }
}

/// What has been said about a file, as the fields of a form or an address.
pub fn fields_of(reading: &Reading) -> Vec<(&'static str, String)> {
    let numbers = |sheets: &Vec<usize>| sheets.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
    let fields = [
        ("encoding", reading.encoding.map(|encoding| encoding.name().into())),
        ("separator", reading.separator.map(|separator| separator.to_string())),
        ("heading_line", reading.heading_line.map(|line| line.to_string())),
        ("sheets", reading.sheets.as_ref().map(numbers)),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// The preview, on `page`.
pub fn of_upload(page: &str, upload: &str, reading: &Reading) -> String {
    let add = |address: String, (name, value): (&str, String)| with_query(&address, &[(name, Some(&value))]);
    fields_of(reading).into_iter().fold(with_query(page, &[("upload", Some(upload))]), add)
}
