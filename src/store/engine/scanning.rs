//! Finding what is one person's, a step at a time.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use super::{input::input, script::Script};
use crate::{
    domain::ids::{BoardId, PersonId},
    store::{Result, Store},
};

impl Store {
    /// `script` takes the `person` and a `cursor`, and gives the next cursor and what it has found. A scan may meet a
    /// thing twice; the result has it once.
    pub(in crate::store) async fn scan_for<T: DeserializeOwned + Ord>(
        &self,
        script: &Script,
        board: BoardId,
        person: PersonId,
    ) -> Result<Vec<T>> {
        let mut cursor = "0".to_owned();
        let mut all = BTreeSet::new();
        loop {
            let (next, found): (String, Vec<T>) = self.call(script, board, input! { person, cursor }).await?;
            all.extend(found);
            if next == "0" {
                return Ok(all.into_iter().collect());
            }
            cursor = next;
        }
    }
}
