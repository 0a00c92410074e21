//! Casting and withdrawing votes.

use serde::{Deserialize, Serialize};

use super::{Result, Store, connection::Outcome, script::writing};
use crate::domain::{
    article::Tally,
    ids::{ArticleId, BoardId, PersonId},
};

#[derive(Clone, Copy, Serialize)]
pub struct Ballot {
    pub person: PersonId,
    pub article: ArticleId,
    pub withdraw: bool,
}

#[derive(Deserialize)]
struct Counted {
    as_of: u64,
    outcomes: Vec<Outcome<(u32, i64)>>,
}

impl Store {
    /// Counts the ballots in order, in one step, and gives the result of each.
    pub async fn vote(&self, board: BoardId, ballots: &[Ballot]) -> Result<Vec<Result<Tally>>> {
        let Counted { as_of, outcomes } = self.call_once(writing!("votes/vote.lua"), board, ballots).await?;
        let tallies = ballots.iter().zip(outcomes).map(|(ballot, outcome)| {
            let (votes, score) = outcome.into_result()?;
            Ok(Tally { id: ballot.article, votes, score, as_of })
        });
        Ok(tallies.collect())
    }
}
