//! An event's result, counted again from its ballots.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::{
    article::Article,
    ids::{ArticleId, PersonId},
};

/// How many of the leading entries the plot follows, and at how many moments.
const PLOTTED: usize = 6;
const MOMENTS: i64 = 60;

/// The ballots of one second or less. An article's id is negative for a withdrawal.
pub type Batch = (i64, Vec<(PersonId, i64)>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Results {
    pub entries: Vec<Placing>,
    pub voters: usize,
    /// The most votes that stand for any one person.
    pub most_by_one: usize,
    /// The counts of the leading entries at even steps from the first ballot to the last.
    pub timeline: Vec<(i64, Vec<u32>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Placing {
    /// Entries that tie share one.
    pub place: usize,
    pub article: Article,
    pub recount: u32,
}

impl Results {
    /// `ranked` is best first.
    pub fn recount(ranked: Vec<Article>, batches: &[Batch]) -> Self {
        let mut voters: HashMap<ArticleId, HashSet<PersonId>> = HashMap::new();
        let count = |voters: &HashMap<_, HashSet<_>>, article: &Article| {
            voters.get(&article.id).map_or(0, |it| it.len() as u32)
        };
        let (first, last) =
            (batches.first().map_or(0, |(at, _)| at - 1), batches.iter().map(|(at, _)| *at).max().unwrap_or(0));
        let (mut unread, mut timeline) = (batches.iter().peekable(), Vec::new());
        for moment in (0..=MOMENTS).filter(|_| !batches.is_empty()).map(|step| first + (last - first) * step / MOMENTS)
        {
            while let Some((_, ballots)) = unread.next_if(|(at, _)| *at <= moment) {
                for (person, article) in ballots {
                    let standing = voters.entry(ArticleId(article.unsigned_abs() as u32)).or_default();
                    if *article > 0 {
                        standing.insert(*person)
                    } else {
                        standing.remove(person)
                    };
                }
            }
            timeline.push((moment, ranked.iter().take(PLOTTED).map(|article| count(&voters, article)).collect()));
        }
        timeline.dedup();

        let mut by_person: HashMap<PersonId, usize> = HashMap::new();
        for person in voters.values().flatten() {
            *by_person.entry(*person).or_default() += 1;
        }
        let placing = |article: &Article| Placing {
            place: 1 + ranked.partition_point(|other| other.votes > article.votes),
            recount: count(&voters, article),
            article: article.clone(),
        };
        let most_by_one = by_person.values().copied().max().unwrap_or(0);
        Self { entries: ranked.iter().map(placing).collect(), voters: by_person.len(), most_by_one, timeline }
    }

    pub fn agrees(&self) -> bool {
        self.entries.iter().all(|entry| entry.article.votes == Some(entry.recount))
    }
}
