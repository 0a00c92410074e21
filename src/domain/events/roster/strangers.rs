//! Keeps a later table from making a guest, with their votes and points, somebody else.

use std::collections::{HashMap, HashSet};

use super::{Columns, Roster, merging::person};
use crate::domain::table::{Cause, Grid};

impl Roster {
    /// Leaves out or remarks on each row that has the key of a guest, and may not be theirs.
    pub(super) fn screen_against(&self, grid: &mut Grid, chosen: Columns, are_additions: bool) {
        let headings = grid.headings.clone();
        if headings.get(chosen.key).and_then(|heading| self.column(heading)) != Some(self.columns.key) {
            return;
        }
        let known: HashMap<String, &[String]> =
            self.present().map(|(_, cells)| (self.columns.identity(cells), cells)).collect();
        let on_the_roster: HashSet<_> = self.present().map(|(_, cells)| person(cells, self.columns)).collect();
        let in_the_table: HashSet<_> = grid.rows.iter().map(|row| person(&row.cells, chosen)).collect();
        grid.screen(|row| {
            let stored = known.get(&chosen.identity(&row.cells))?;
            let (new, old) = (person(&row.cells, chosen), person(stored, self.columns));
            let somebody_elses =
                || Cause::SomebodyElses(headings[chosen.key].clone(), stored[self.columns.name].clone());
            let secret = chosen.secret.filter(|_| self.columns.secret.is_some() && !old.1.is_empty());
            if chosen.key != chosen.name {
                // Each list may have been numbered from 1.
                let has_same_secret = secret.is_some() && new.1 == old.1;
                (!has_same_secret && !are_close(&new.0, &old.0)).then(somebody_elses)
            } else if on_the_roster.contains(&new) {
                None
            } else if let Some(secret) = secret {
                Some(if in_the_table.contains(&old) {
                    somebody_elses()
                } else {
                    Cause::ReplacesSecret(headings[secret].clone())
                })
            } else {
                (are_additions && chosen.detail.is_some()).then_some(Cause::ListedName)
            }
        });
    }
}

/// As a slip of the pen leaves them. 张伟 and 张敏 are not.
fn are_close(one: &str, other: &str) -> bool {
    let at_the_start = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
    let at_the_end = one.chars().rev().zip(other.chars().rev()).take_while(|(one, other)| one == other).count();
    4 * (at_the_start + at_the_end) >= 3 * one.chars().count().max(other.chars().count())
}
