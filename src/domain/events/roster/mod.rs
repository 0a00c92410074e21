//! The list of who may join an event. A guest claims their row with two of its columns: a key that is
//! theirs alone, and a secret. A row that lacks either has a personal code.

mod codes;
mod columns;
mod editing;
mod folding;
mod guessing;
mod lists;
mod merging;
mod strangers;
mod tidying;
mod vouching;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

pub use self::{
    columns::Columns,
    editing::BadCell,
    folding::{Claim, folded_key},
    guessing::EXPECTED,
    vouching::Vouching,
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
    /// Some or all of them have a personal code.
    #[serde(default)]
    pub has_codes: bool,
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

#[derive(Default)]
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
    #[serde(skip)]
    pub key: String,
    /// Unless two rows would share it.
    #[serde(skip)]
    pub loose_key: Option<String>,
    pub secret: String,
    pub name: String,
    pub likeness: String,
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
        let heading = |column: usize| self.headings[column].clone();
        Labels { key: heading(key), secret: secret.map(heading), last, has_codes: self.has_codes() }
    }

    pub fn claim_of(&self, row: u32, cells: &[String]) -> Claim {
        let Columns { key, secret, last, .. } = self.columns;
        let by_details = || Claim::by_details(&cells[key], secret.map_or("", |secret| &cells[secret]), last);
        self.code_of(row).map_or_else(by_details, Claim::by_code)
    }

    /// With its likeness, for each row that is present. Namesakes get their detail, and if that is the same too, a number.
    fn shown_names(&self) -> Vec<(String, String)> {
        let Columns { name, detail, .. } = self.columns;
        let short = |cell: &str| cell.replace(['\n', '\t'], " ").chars().take(32).collect::<String>();
        let own: Vec<String> = self.present().map(|(_, cells)| likeness(&short(&cells[name]))).collect();
        let bearers = tally(&own);
        let mut given: HashMap<String, u32> = HashMap::new();
        let shown = |((_, cells), own): ((u32, &[String]), &String)| {
            if bearers[own] == 1 && !given.contains_key(own) {
                given.insert(own.clone(), 1);
                return (short(&cells[name]), own.clone());
            }
            let detail = detail.map(|detail| short(&cells[detail])).filter(|detail| !detail.is_empty());
            let mut name = detail.map_or(short(&cells[name]), |detail| format!("{} ({detail})", short(&cells[name])));
            let count = given.entry(likeness(&name)).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                name = format!("{name} #{count}");
            }
            let likeness = likeness(&name);
            (name, likeness)
        };
        self.present().zip(&own).map(shown).collect()
    }

    /// One for each that is present.
    pub fn claimable_rows(&self) -> Vec<ClaimableRow> {
        let claims: Vec<_> = self.present().map(|(row, cells)| (row, self.claim_of(row, cells).into_parts())).collect();
        let loose_keys: Vec<String> = claims.iter().map(|(_, [_, loose_key, _])| loose_key.clone()).collect();
        let sharing = tally(&loose_keys);
        let claimable = |((row, [key, loose_key, secret]), (name, likeness)): ((u32, [String; 3]), _)| {
            let loose_key = Some(loose_key).filter(|loose| *loose != key && sharing[loose] == 1);
            ClaimableRow { row, key, loose_key, secret, name, likeness }
        };
        claims.into_iter().zip(self.shown_names()).map(claimable).collect()
    }
}

fn tally(values: &[String]) -> HashMap<&String, u32> {
    let mut counts = HashMap::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts
}
