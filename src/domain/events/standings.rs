//! A round's result, from the audience's votes and the judges' scores. It is worked out in fractions, so results that
//! are equal share a place, and no others do.

use std::{cmp::Ordering, fmt};

use serde::Deserialize;

use super::judging::Score;
use crate::domain::{articles::Article, boards::steps::Step};

const FEWEST_TO_TRIM: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Tallied {
    pub article: Article,
    pub votes: u32,
    pub scores: Vec<Score>,
}

#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    above: u128,
    below: u128,
}

impl Fraction {
    /// Nothing out of nothing is 0.
    fn new(above: impl Into<u128>, below: impl Into<u128>) -> Self {
        Self { above: above.into(), below: below.into().max(1) }
    }

    fn plus(self, other: Self) -> Self {
        Self::new(self.above * other.below + other.above * self.below, self.below * other.below)
    }

    /// A half goes up.
    pub fn hundredths(self) -> u64 {
        ((200 * self.above + self.below) / (2 * self.below)) as u64
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.above * other.below).cmp(&(other.above * self.below))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{:02}", self.hundredths() / 100, self.hundredths() % 100)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Entries that tie share one.
    pub place: u32,
    pub entry: Tallied,
    /// Of the scores that count.
    pub mean: Fraction,
    pub judges_part: Fraction,
    pub audience_part: Fraction,
    pub result: Fraction,
}

fn scores_that_count(mut scores: Vec<Score>, round: &Step) -> Vec<Score> {
    scores.sort_unstable();
    if round.trims_scores && scores.len() >= FEWEST_TO_TRIM { scores[1..scores.len() - 1].into() } else { scores }
}

/// Best first. Among equals, the older comes first.
pub fn rank(entries: Vec<Tallied>, round: &Step) -> Vec<Placing> {
    let share = u64::from(round.judges_share);
    let leaders_votes = entries.iter().map(|entry| entry.votes).max().unwrap_or(0);
    let placing = |entry: Tallied| {
        let scores = scores_that_count(entry.scores.clone(), round);
        let tenths: u64 = scores.iter().map(|score| u64::from(score.0)).sum();
        let count = scores.len() as u64;
        let judges_part = Fraction::new(share * tenths, 100 * count);
        let audience_part = Fraction::new((100 - share) * u64::from(entry.votes), leaders_votes);
        let mean = Fraction::new(tenths, 10 * count);
        Placing { place: 0, entry, mean, judges_part, audience_part, result: judges_part.plus(audience_part) }
    };
    let mut placings: Vec<Placing> = entries.into_iter().map(placing).collect();
    let age = |placing: &Placing| (placing.entry.article.posted_at, placing.entry.article.id);
    placings.sort_by(|one, other| other.result.cmp(&one.result).then(age(one).cmp(&age(other))));
    let mut above = 0;
    for equals in placings.chunk_by_mut(|one, other| one.result == other.result) {
        for placing in equals.iter_mut() {
            placing.place = above + 1;
        }
        above += equals.len() as u32;
    }
    placings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(judges_share: u32, trims_scores: bool, entries: &[(u32, &[u32])]) -> Vec<(u32, u32, String)> {
        let entry = |(votes, scores): &(u32, &[u32])| Tallied {
            article: Article::default(),
            votes: *votes,
            scores: scores.iter().copied().map(Score).collect(),
        };
        let round = Step { judges_share, trims_scores, ..Step::default() };
        let placings = rank(entries.iter().map(entry).collect(), &round);
        placings.into_iter().map(|it| (it.place, it.entry.votes, it.result.to_string())).collect()
    }

    #[test]
    fn results_are_compared_exactly_and_shown_with_two_decimals() {
        // 48 + 40, and 54 + 34.
        let tie = ranked(60, false, &[(20, &[80]), (17, &[85, 95]), (0, &[])]);
        assert_eq!(tie, [(1, 20, "88.00".into()), (1, 17, "88.00".into()), (3, 0, "0.00".into())]);
        let apart = ranked(0, false, &[(99_999, &[]), (100_000, &[])]);
        assert_eq!(apart, [(1, 100_000, "100.00".into()), (2, 99_999, "100.00".into())]);
    }

    #[test]
    fn the_extremes_are_left_out_only_from_five_scores_up() {
        let trimmed = ranked(100, true, &[(0, &[10, 80, 80, 90, 100]), (1, &[10, 80, 80, 100])]);
        assert_eq!(trimmed, [(1, 0, "83.33".into()), (2, 1, "67.50".into())]);
    }
}
