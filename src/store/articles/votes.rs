//! Casting and withdrawing votes.

use crate::{
    domain::{
        articles::Tally,
        ids::{ArticleId, BoardId, PersonId},
    },
    store::{
        Result, Store,
        engine::{
            connection::Item,
            input::input,
            script::{essential, reading, writing},
        },
    },
};

#[derive(Clone, Copy)]
pub struct Ballot {
    pub person: PersonId,
    pub article: ArticleId,
    pub act: BallotAct,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BallotAct {
    Cast,
    /// The same, but where each has one vote, theirs is taken from wherever it is.
    Move,
    Withdraw,
}

impl Store {
    /// Counts the ballots in order, in one step, and gives the result of each. While lists are being read, it is
    /// cheaper to bring the rankings up to date now than to have each read merge the counts.
    pub async fn vote(&self, board: BoardId, ballots: &[Ballot], ranks_now: bool) -> Result<Vec<Result<Tally>>> {
        self.count(board, ballots, false, ranks_now).await
    }

    /// The articles, still open, that they have voted for.
    pub async fn votes_of(&self, board: BoardId, person: PersonId) -> Result<Vec<ArticleId>> {
        self.scan_for(reading!("articles/voted_for.lua"), board, person).await
    }

    /// On a moderator's word, where voting has not closed. Gives how many.
    pub async fn withdraw_votes_of(&self, board: BoardId, person: PersonId) -> Result<usize> {
        let mut withdrawn = 0;
        for articles in self.votes_of(board, person).await?.chunks(500) {
            let ballots: Vec<_> =
                articles.iter().map(|&article| Ballot { person, article, act: BallotAct::Withdraw }).collect();
            withdrawn += self.count(board, &ballots, true, true).await?.iter().flatten().count();
        }
        Ok(withdrawn)
    }

    async fn count(
        &self,
        board: BoardId,
        ballots: &[Ballot],
        by_host: bool,
        ranks_now: bool,
    ) -> Result<Vec<Result<Tally>>> {
        let mut ids: Vec<ArticleId> = ballots.iter().map(|ballot| ballot.article).collect();
        ids.sort_unstable();
        ids.dedup();
        let place = |ballot: &Ballot| {
            let place = ids.partition_point(|id| *id <= ballot.article) as i32;
            if ballot.act == BallotAct::Withdraw { -place } else { place }
        };
        let columns = input! {
            by_host,
            ranks_now,
            articles: ids.iter().map(ArticleId::to_string).collect::<Vec<_>>(),
            people: ballots.iter().map(|ballot| ballot.person).collect::<Vec<_>>(),
            places: ballots.iter().map(place).collect::<Vec<_>>(),
            moves: (1..).zip(ballots).filter(|(_, it)| it.act == BallotAct::Move).map(|(number, _)| number).collect::<Vec<u32>>(),
        };
        // A moderator must be able to finish what they have begun, even while Redis is full.
        let script = if by_host { essential!("articles/vote.lua") } else { writing!("articles/vote.lua") };
        let (as_of, counts, scores): (u64, Vec<Item<i64>>, Vec<i64>) = self.call_once(script, board, columns).await?;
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
