//! Finds a board's members by the start of a name, or of any word in it.

use tokio::sync::Mutex;

use crate::{
    domain::{
        folding::{is_unspaced, plain},
        ids::{BoardId, PersonId},
        members::Member,
    },
    store::{Result, Store},
};

const OFFERED: usize = 8;
const LOOKED_AT: usize = 40;

pub struct MemberNames {
    store: Store,
    board: BoardId,
    known: Mutex<Known>,
}

/// Newcomers are read at each call.
#[derive(Default)]
struct Known {
    /// Folded, in the order of joining.
    names: Vec<(PersonId, Box<str>)>,
    /// A corrected roster can give anybody another name.
    roster_version: u64,
}

fn has_start(name: &str, typed: &str) -> bool {
    let is_in_word = |before: &str| before.ends_with(|last: char| last.is_alphanumeric() && !is_unspaced(last));
    name.match_indices(typed).any(|(at, _)| !is_in_word(&name[..at]) || typed.starts_with(is_unspaced))
}

impl MemberNames {
    pub(super) fn new(store: Store, board: BoardId) -> Self {
        Self { store, board, known: Mutex::default() }
    }

    /// For a writer: a few who can be mentioned.
    pub async fn to_mention(&self, typed: &str, near: &[PersonId]) -> Result<Vec<Member>> {
        let found = self.starting_with(typed, near).await?;
        Ok(found.into_iter().filter(|member| member.role.is_member()).take(OFFERED).collect())
    }

    /// Also the banned, and those who have left. Those of `near` come first, and then those whose names are the closest.
    pub async fn starting_with(&self, typed: &str, near: &[PersonId]) -> Result<Vec<Member>> {
        let typed = plain(typed);
        loop {
            let members = self.store.members(self.board, &self.closest(&typed, near).await?).await?;
            let (fitting, deleted): (Vec<_>, Vec<_>) =
                members.into_iter().partition(|it| has_start(&plain(&it.name), &typed));
            if deleted.is_empty() {
                return Ok(fitting);
            }
            // Their old names would keep others from being looked at.
            for (id, name) in &mut self.known.lock().await.names {
                if let Some(member) = deleted.iter().find(|member| member.id == *id) {
                    *name = plain(&member.name).into();
                }
            }
        }
    }

    /// By the names that are known here.
    async fn closest(&self, typed: &str, near: &[PersonId]) -> Result<Vec<PersonId>> {
        let mut known = self.known.lock().await;
        let roster_version = self.store.roster_version(self.board).await?;
        if known.roster_version != roster_version {
            *known = Known { names: Vec::new(), roster_version };
        }
        let newcomers = self.store.members_from(self.board, known.names.len()).await?;
        known.names.extend(newcomers.into_iter().map(|member| (member.id, plain(&member.name).into())));
        let matching = known.names.iter().rev().filter(|(_, name)| has_start(name, typed));
        let distance = |name: &str| if typed.is_empty() { (false, 0) } else { (!name.starts_with(typed), name.len()) };
        let mut best: Vec<_> = matching.map(|(id, name)| ((!near.contains(id), distance(name)), *id)).collect();
        drop(known);
        best.sort_by_key(|(rank, _)| *rank);
        Ok(best.into_iter().take(LOOKED_AT).map(|(_, id)| id).collect())
    }
}
