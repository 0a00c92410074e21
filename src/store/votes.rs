//! Casting and withdrawing votes.

use super::{Result, Store, connection::Item, input::input, script::writing};
use crate::domain::{
    article::Tally,
    ids::{ArticleId, BoardId, PersonId},
};

#[derive(Clone, Copy)]
pub struct Ballot {
    pub person: PersonId,
    pub article: ArticleId,
    pub withdraw: bool,
}

impl Store {
    /// Counts the ballots in order, in one step, and gives the result of each.
    pub async fn vote(&self, board: BoardId, ballots: &[Ballot]) -> Result<Vec<Result<Tally>>> {
        self.count(board, ballots, false).await
    }

    /// On the host's word, unless voting has closed.
    pub(super) async fn withdraw_votes_of(&self, board: BoardId, person: PersonId) -> Result<()> {
        for articles in self.all_articles(board).await?.chunks(500) {
            let ballots: Vec<_> =
                articles.iter().map(|article| Ballot { person, article: article.id, withdraw: true }).collect();
            self.count(board, &ballots, true).await?;
        }
        Ok(())
    }

    async fn count(&self, board: BoardId, ballots: &[Ballot], by_host: bool) -> Result<Vec<Result<Tally>>> {
        let mut ids: Vec<ArticleId> = ballots.iter().map(|ballot| ballot.article).collect();
        ids.sort_unstable();
        ids.dedup();
        let place = |ballot: &Ballot| {
            let place = ids.partition_point(|id| *id <= ballot.article) as i32;
            if ballot.withdraw { -place } else { place }
        };
        let columns = input! {
            by_host,
            articles: ids.iter().map(ArticleId::to_string).collect::<Vec<_>>(),
            people: ballots.iter().map(|ballot| ballot.person).collect::<Vec<_>>(),
            places: ballots.iter().map(place).collect::<Vec<_>>(),
        };
        let (as_of, counts, scores): (u64, Vec<Item<i64>>, Vec<i64>) =
            self.call_once(writing!("votes/vote.lua"), board, columns).await?;
        let tallies = ballots.iter().zip(counts).zip(scores);
        Ok(tallies
            .map(|((ballot, votes), score)| {
                Ok(Tally {
                    id: ballot.article,
                    votes: votes.into_result()?.try_into().ok(),
                    score: (score >= 0).then_some(score),
                    as_of,
                })
            })
            .collect())
    }
}
