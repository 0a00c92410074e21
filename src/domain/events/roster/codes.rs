//! Personal codes, for the rows of a roster that have no secret.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::Roster;

/// No two of them look or sound alike. Eight give 650 billion codes.
const LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";

fn random_code() -> String {
    let four = || (0..4).filter_map(|_| LETTERS.choose(&mut rand::rng())).map(|it| char::from(*it)).collect::<String>();
    format!("{}-{}", four(), four())
}

impl Roster {
    pub fn has_codes(&self) -> bool {
        (!self.is_empty() && self.columns.secret.is_none())
            || self.present().any(|(row, _)| self.code_of(row).is_some())
    }

    pub fn code_of(&self, row: u32) -> Option<&str> {
        self.codes.get(row as usize).map(String::as_str).filter(|code| !code.is_empty())
    }

    /// To each row that needs one and has none. A row that no longer needs its code loses it.
    pub(super) fn give_codes(&mut self) {
        self.codes.resize(self.rows.len(), String::new());
        let mut taken: HashSet<String> = self.codes.iter().cloned().collect();
        for (code, cells) in self.codes.iter_mut().zip(&self.rows) {
            if cells.is_empty() || !self.columns.needs_code(cells) {
                code.clear();
            } else if code.is_empty() {
                while !taken.insert(code.clone()) {
                    *code = random_code();
                }
            }
        }
    }

    pub fn replace_code(&mut self, row: u32) {
        if let Some(code) = self.codes.get_mut(row as usize) {
            code.clear();
        }
        self.give_codes();
    }

    pub fn replace_all_codes(&mut self) {
        self.codes.clear();
        self.give_codes();
    }
}
