//! The list of who may join an event. A guest claims their row with two of its columns: a key that is
//! theirs alone, and a secret. Where no column is a secret, each row has a personal code.

mod codes;
mod columns;
mod editing;
mod merging;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

pub use self::{
    columns::{Columns, HEADINGS},
    editing::BadCell,
};
use crate::domain::{
    accounts::Person,
    ids::PersonId,
    names::{folded, likeness},
};

/// What a guest is asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labels {
    pub key: String,
    /// `None` where they are asked only for their personal code.
    pub secret: Option<String>,
    pub last: usize,
}

/// A row's number is its place here, from 0, and never changes. One that has been removed has no cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub columns: Columns,
    #[serde(default)]
    codes: Vec<String>,
}

pub struct ClaimedRoster {
    pub roster: Roster,
    /// Goes up with each change to the roster.
    pub version: u32,
    /// Each row's person, once it has been claimed or been in a draw.
    pub claims: HashMap<u32, PersonId>,
}

impl ClaimedRoster {
    /// The cell that tells namesakes apart, for each of `people` who has one that may be shown to the hall.
    pub fn departments_of(&self, people: &[Person]) -> Vec<(PersonId, String)> {
        let columns = self.roster.columns;
        let Some(column) = columns.detail.filter(|column| !columns.is_personal(*column)) else { return Vec::new() };
        let rows: HashMap<PersonId, u32> = self.claims.iter().map(|(row, person)| (*person, *row)).collect();
        let department = |person: &Person| Some((person.id, self.roster.row(*rows.get(&person.id)?)?[column].clone()));
        people.iter().filter_map(department).filter(|(_, cell)| !cell.is_empty()).collect()
    }
}

/// What the store needs to let a row be claimed.
#[derive(Serialize)]
pub struct ClaimableRow {
    pub row: u32,
    pub key: String,
    pub secret: String,
    pub name: String,
    pub likeness: String,
}

/// Some programs write a whole number as `124.0`.
fn without_decimals(cell: &str) -> &str {
    cell.strip_suffix(".0").filter(|whole| whole.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or(cell)
}

/// As a guest might type it: `a-007 ` and `A-007`, or `00123` and `123`, are the same.
pub fn folded_key(typed: &str) -> String {
    let key = folded(without_decimals(typed));
    let unpadded = key.trim_start_matches('0');
    if !unpadded.is_empty() && key.bytes().all(|byte| byte.is_ascii_digit()) { unpadded.into() } else { key }
}

/// A guest who types the whole number where its last digits are asked for is right too.
pub fn folded_secret(typed: &str, last: usize) -> String {
    let plain: Vec<char> =
        folded(without_decimals(typed)).chars().filter(|character| character.is_alphanumeric()).collect();
    plain[if last == 0 { 0 } else { plain.len().saturating_sub(last) }..].iter().collect()
}

impl Roster {
    /// Each row that has not been removed, with its number.
    pub fn present(&self) -> impl Iterator<Item = (u32, &[String])> {
        (0..).zip(self.rows.iter().map(Vec::as_slice)).filter(|(_, cells)| !cells.is_empty())
    }

    pub fn len(&self) -> usize {
        self.present().count()
    }

    /// Whether none has been uploaded.
    pub fn is_empty(&self) -> bool {
        self.headings.is_empty()
    }

    pub fn row(&self, number: u32) -> Option<&[String]> {
        self.rows.get(number as usize).filter(|cells| !cells.is_empty()).map(Vec::as_slice)
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        self.headings.iter().position(|known| folded(known) == folded(heading))
    }

    pub fn labels(&self) -> Labels {
        let Columns { key, secret, last, .. } = self.columns;
        Labels { key: self.headings[key].clone(), secret: secret.map(|secret| self.headings[secret].clone()), last }
    }

    /// What a row is looked up by when it is claimed.
    pub fn claim_key(&self, row: u32, cells: &[String]) -> String {
        self.code_of(row).map_or_else(|| folded_key(&cells[self.columns.key]), |code| folded_secret(code, 0))
    }

    /// One for each that is present. Namesakes get their detail, and if that is the same too, a number.
    pub fn claimable_rows(&self) -> Vec<ClaimableRow> {
        let Columns { name, secret, last, detail, .. } = self.columns;
        let mut bearers: HashMap<String, u32> = HashMap::new();
        for (_, cells) in self.present() {
            *bearers.entry(likeness(&cells[name])).or_default() += 1;
        }
        let mut given: HashMap<String, u32> = HashMap::new();
        let claimable = |(row, cells): (u32, &[String])| {
            let short = |column: usize| cells[column].replace('\n', " ").chars().take(32).collect::<String>();
            let detail = detail.map(short).filter(|detail| bearers[&likeness(&cells[name])] > 1 && !detail.is_empty());
            let mut name = detail.map_or(short(name), |detail| format!("{} ({detail})", short(name)));
            let count = given.entry(likeness(&name)).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                name = format!("{name} #{count}");
            }
            ClaimableRow {
                row,
                key: self.claim_key(row, cells),
                secret: secret.map_or_default(|secret| folded_secret(&cells[secret], last)),
                likeness: likeness(&name),
                name,
            }
        };
        self.present().map(claimable).collect()
    }
}
