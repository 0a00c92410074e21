//! Reads that many people make at once. A script reads what they share once, and gives what differs
//! between them as a column for those who are signed in.

use serde::Deserialize;

use super::connection::Word;
use crate::{domain::ids::PersonId, store::Result};

/// `None` is a signed-out reader.
pub type Readers<'a> = &'a [Option<PersonId>];

pub(in crate::store) fn signed_in(readers: Readers) -> Vec<PersonId> {
    readers.iter().flatten().copied().collect()
}

/// A copy of `shared` for each reader. `personalise` is given each signed-in reader's place in the columns.
pub(in crate::store) fn copies<T: Clone>(readers: Readers, shared: &T, personalise: impl Fn(&mut T, usize)) -> Vec<T> {
    let mut places = 0..;
    let copy = |reader: &Option<PersonId>| {
        let mut copy = shared.clone();
        if let Some(place) = reader.and_then(|_| places.next()) {
            personalise(&mut copy, place);
        }
        copy
    };
    readers.iter().map(copy).collect()
}

/// Who may open an article: see `articles.readership` in `lua/lib/articles.lua`.
#[derive(Deserialize)]
pub(in crate::store) struct Readership {
    refusal: Option<Word>,
    privy: Vec<PersonId>,
}

impl Readership {
    /// Each reader's copy, or why they may not have it.
    pub(in crate::store) fn hand_out<T>(&self, readers: Readers, copies: Vec<T>) -> Vec<Result<T>> {
        let hand_out = |(reader, copy): (&Option<PersonId>, T)| match self.refusal {
            Some(word) if !reader.is_some_and(|reader| self.privy.contains(&reader)) => Err(word.into()),
            _ => Ok(copy),
        };
        readers.iter().zip(copies).map(hand_out).collect()
    }
}
