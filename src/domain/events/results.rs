//! A round's result, counted again from its ballots and scores.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::{
    judging::Score,
    standings::{Placing, Tallied, rank},
};
use crate::domain::{
    articles::Article,
    boards::steps::Step,
    ids::{ArticleId, PersonId},
};

/// How many of the leading entries the plot follows, and at how many moments.
const PLOTTED: usize = 6;
const MOMENTS: i64 = 60;

/// The ballots of one second or less. An article's id is negative for a withdrawal.
pub type Batch = (i64, Vec<(PersonId, i64)>);

/// When a judge gave an entry a score. A later one takes its place.
pub type Scoring = (i64, (PersonId, ArticleId, Score));

/// Those of all of an event's rounds.
#[derive(Default)]
pub struct Logs {
    pub ballots: Vec<Batch>,
    pub scorings: Vec<Scoring>,
}

/// A round as the store has counted it.
#[derive(Deserialize)]
pub struct Count {
    pub round: Step,
    /// The number of the change that last altered the round's state.
    pub revised: Option<u64>,
    pub entries: Vec<Tallied>,
    pub judges: Vec<PersonId>,
    /// How many of the event's batches of ballots, and of its scorings, are in it.
    pub ballots: u64,
    pub scorings: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub round: Step,
    pub entries: Vec<Recounted>,
    pub judges: usize,
    pub voters: usize,
    /// The most votes that stand for any one person.
    pub most_by_one: usize,
    /// The counts of the leading entries at even steps from the first ballot to the last.
    pub timeline: Vec<(i64, Vec<u32>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recounted {
    pub placing: Placing,
    pub recount: u32,
    /// Its scores are those that the log of scorings ends with.
    pub scores_agree: bool,
}

/// Whose votes stand for each entry, as the ballots are replayed.
#[derive(Default)]
struct Replay(HashMap<ArticleId, HashSet<PersonId>>);

impl Replay {
    fn take_in(&mut self, ballots: &[(PersonId, i64)]) {
        for (person, article) in ballots {
            let voters = self.0.entry(ArticleId(article.unsigned_abs() as u32)).or_default();
            if *article > 0 {
                voters.insert(*person);
            } else {
                voters.remove(person);
            }
        }
    }

    fn count(&self, article: &Article) -> u32 {
        self.0.get(&article.id).map_or(0, |voters| voters.len() as u32)
    }

    fn votes_by_person(&self) -> HashMap<PersonId, usize> {
        let mut votes = HashMap::new();
        for person in self.0.values().flatten() {
            *votes.entry(*person).or_default() += 1;
        }
        votes
    }
}

/// Even steps from just before the first ballot to the last.
fn moments(batches: &[Batch]) -> Vec<i64> {
    let Some((first, _)) = batches.first() else { return Vec::new() };
    let start = first - 1;
    let end = batches.iter().map(|(at, _)| *at).max().unwrap_or(start);
    (0..=MOMENTS).map(|step| start + (end - start) * step / MOMENTS).collect()
}

/// Only the ballots for `entries`, since an event logs those of all its rounds together.
fn ballots_for(entries: &[Tallied], batches: &[Batch]) -> Vec<Batch> {
    let ids: HashSet<u64> = entries.iter().map(|entry| entry.article.id.0.into()).collect();
    let own = |(at, ballots): &Batch| -> Batch {
        (*at, ballots.iter().copied().filter(|(_, article)| ids.contains(&article.unsigned_abs())).collect())
    };
    batches.iter().map(own).filter(|(_, ballots)| !ballots.is_empty()).collect()
}

impl Results {
    pub fn recount(count: Count, logs: &Logs) -> Self {
        let Count { round, entries, judges, .. } = count;
        let batches = ballots_for(&entries, &logs.ballots);
        let placings = rank(entries, &round);
        let mut replay = Replay::default();
        let mut unread = batches.iter().peekable();
        let mut timeline = Vec::new();
        for moment in moments(&batches) {
            while let Some((_, ballots)) = unread.next_if(|(at, _)| *at <= moment) {
                replay.take_in(ballots);
            }
            timeline.push((moment, placings.iter().take(PLOTTED).map(|it| replay.count(&it.entry.article)).collect()));
        }
        timeline.dedup();

        let logged: HashMap<_, _> =
            logs.scorings.iter().map(|(_, (judge, entry, score))| ((*judge, *entry), *score)).collect();
        let recounted = |placing: Placing| {
            let article = &placing.entry.article;
            let scores: Vec<Score> =
                judges.iter().filter_map(|judge| logged.get(&(*judge, article.id))).copied().collect();
            let scores_agree = !round.is_judged() || scores == placing.entry.scores;
            Recounted { recount: replay.count(article), scores_agree, placing }
        };
        let by_person = replay.votes_by_person();
        Self {
            entries: placings.into_iter().map(recounted).collect(),
            round,
            judges: judges.len(),
            voters: by_person.len(),
            most_by_one: by_person.values().copied().max().unwrap_or(0),
            timeline,
        }
    }

    pub fn agrees(&self) -> bool {
        self.entries.iter().all(|it| it.placing.entry.votes == it.recount && it.scores_agree)
    }
}
