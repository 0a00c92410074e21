//! Who is in a draw: the host's choice, and the people whom it comes to.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Pool, Rule};
use crate::domain::{
    accounts::Person,
    boards::Role,
    events::roster::{ClaimedRoster, Roster, folded_key},
    ids::PersonId,
    members::Member,
    names::{folded, likeness},
};

/// As the host has typed it, so that it outlasts a new upload or a clear. Only hosts see it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Eligibility {
    pub pool: Pool,
    pub column: Option<String>,
    pub values: Vec<String>,
    /// Names, or keys of the roster.
    pub without: Vec<String>,
    pub with_winners: bool,
}

/// Whom a draw's `without` came to. It is kept for redraws, and never published.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LeftOut {
    rows: Vec<u32>,
    people: Vec<PersonId>,
}

/// Why a choice does not fit the roster. Each holds what was typed.
#[derive(Debug)]
pub enum Misfit {
    NoRoster,
    NoSuchColumn(String),
    /// Its values would be published.
    PersonalColumn(String),
    NoSuchValue(String),
    NoSuchName(String),
    SharedName(String),
}

impl Eligibility {
    pub fn rule(&self) -> Rule {
        Rule {
            pool: self.pool,
            column: self.column.clone(),
            values: self.values.clone(),
            left_out: self.without.len() as u32,
            with_winners: self.with_winners,
        }
    }

    pub fn resolve(&self, roster: &Roster, members: &[Member]) -> Result<(Rule, LeftOut), Misfit> {
        if roster.is_empty() && (self.pool == Pool::Roster || self.column.is_some()) {
            return Err(Misfit::NoRoster);
        }
        if let Some(heading) = &self.column {
            let column = roster.column(heading).ok_or(Misfit::NoSuchColumn(heading.clone()))?;
            if roster.columns.is_personal(column) {
                return Err(Misfit::PersonalColumn(heading.clone()));
            }
            let present: HashSet<String> = roster.present().map(|(_, cells)| folded(&cells[column])).collect();
            if let Some(value) = self.values.iter().find(|value| !present.contains(&folded(value))) {
                return Err(Misfit::NoSuchValue(value.clone()));
            }
        }
        Ok((self.rule(), self.left_out(roster, members)?))
    }

    fn left_out(&self, roster: &Roster, members: &[Member]) -> Result<LeftOut, Misfit> {
        let mut left_out = LeftOut::default();
        if self.without.is_empty() {
            return Ok(left_out);
        }
        let mut rows: HashMap<String, HashSet<u32>> = HashMap::new();
        for ((row, cells), shown) in roster.present().zip(roster.claimable_rows()) {
            for label in [&cells[roster.columns.key], &cells[roster.columns.name], &shown.name] {
                rows.entry(folded_key(label)).or_default().insert(row);
            }
        }
        let people: HashMap<String, PersonId> = members.iter().map(|it| (likeness(&it.name), it.id)).collect();
        for typed in &self.without {
            match (rows.get(&folded_key(typed)), people.get(&likeness(typed))) {
                (Some(rows), _) if rows.len() > 1 => return Err(Misfit::SharedName(typed.clone())),
                (Some(rows), _) => left_out.rows.extend(rows),
                (None, Some(person)) => left_out.people.push(*person),
                (None, None) => return Err(Misfit::NoSuchName(typed.clone())),
            }
        }
        Ok(left_out)
    }
}

impl Rule {
    /// Those who fit it: in the order of the roster if that is its pool, and otherwise as they joined. Never the crew,
    /// or anybody who is banned.
    pub fn eligible(&self, left_out: &LeftOut, claimed: &ClaimedRoster, members: Vec<Member>) -> Vec<Person> {
        let roster = &claimed.roster;
        let values: HashSet<String> = self.values.iter().map(|value| folded(value)).collect();
        let column = self.column.as_ref().map(|heading| roster.column(heading));
        let has_value =
            |cells: &[String]| column.is_none_or(|it| it.is_some_and(|it| values.contains(&folded(&cells[it]))));
        let mut rows = Vec::new();
        let mut excluded: HashSet<PersonId> = left_out.people.iter().copied().collect();
        for ((row, cells), shown) in roster.present().zip(roster.claimable_rows()) {
            let Some(&id) = claimed.claims.get(&row) else { continue };
            if has_value(cells) && !left_out.rows.contains(&row) {
                rows.push(Person { id, name: shown.name, guest_of: None });
            } else {
                excluded.insert(id);
            }
        }
        excluded.extend(members.iter().filter(|it| it.role == Role::Banned || it.role.is_crew()).map(|it| it.id));

        let mut eligible = if self.pool == Pool::Roster {
            rows
        } else {
            let with_a_row: HashSet<PersonId> = rows.iter().map(|person| person.id).collect();
            let joined = members
                .into_iter()
                .filter(|it| it.role.is_member() && (column.is_none() || with_a_row.contains(&it.id)));
            joined.map(|member| Person { id: member.id, name: member.name, guest_of: None }).collect()
        };
        eligible.retain(|person| !excluded.contains(&person.id));
        eligible
    }
}
