//! The list of all boards.

use futures::{StreamExt, TryStreamExt, stream};

use crate::{
    domain::{
        boards::{Role, directory::ListedBoard},
        ids::{BoardId, PersonId},
    },
    store::{
        Readers, Result, Store,
        engine::{input::input, readers::signed_in, script::reading},
    },
};

/// Few enough that votes pass between the steps.
const BOARDS_IN_A_SCRIPT: usize = 200;
const SCRIPTS_AT_ONCE: usize = 8;

type WithRoles = (ListedBoard, Vec<(PersonId, Role)>);

impl Store {
    /// For each reader, every board, oldest first. That includes those that they may not know of.
    pub async fn directory(&self, readers: Readers<'_>) -> Result<Vec<Vec<ListedBoard>>> {
        let mut ids: Vec<BoardId> = self.inventory().await?.boards.into_iter().map(|(_, id)| id).collect();
        ids.sort_unstable();
        // In a cluster, a script can reach only one board.
        let at_once = if self.transport().is_cluster() { 1 } else { BOARDS_IN_A_SCRIPT };
        let viewers = signed_in(readers);
        let reads: Vec<_> = ids.chunks(at_once).map(|some| self.listed(some, &viewers)).collect();
        let all = stream::iter(reads).buffered(SCRIPTS_AT_ONCE).try_concat().await?;
        let for_reader = |reader: &Option<PersonId>| {
            let with_role = |(board, roles): &WithRoles| {
                let role = roles.iter().find(|(person, _)| Some(*person) == *reader);
                ListedBoard { role: role.map_or_default(|(_, role)| *role), ..board.clone() }
            };
            all.iter().map(with_role).collect()
        };
        Ok(readers.iter().map(for_reader).collect())
    }

    async fn listed(&self, boards: &[BoardId], viewers: &[PersonId]) -> Result<Vec<WithRoles>> {
        let roots: Vec<_> = boards.iter().map(|board| self.key_of((*board).into())).collect();
        self.call_unconfirmed(reading!("boards/directory.lua"), boards[0], input! { roots, viewers }).await
    }
}
