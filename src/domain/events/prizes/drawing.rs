//! Who holds which prize, and the next draw.

use std::collections::HashSet;

use serde::Serialize;

use super::{LeftOut, Luck, Prize, PrizeName, Prizes, Rule, WinnerCount};
use crate::domain::{
    accounts::Person,
    ids::{PersonId, StepId},
    packets::draw::{self, Seed},
    problem::Code,
};

/// What the host asks to be drawn.
#[derive(Serialize)]
pub enum Drawing {
    New(PrizeName, WinnerCount),
    /// In place of this winner, who is absent.
    Again(PersonId),
    /// The same, for the draw with this number.
    AgainIn(PersonId, u32),
    /// So many winners of a prepared prize, or all that are left.
    Prepared(StepId, Option<WinnerCount>),
}

/// All that one draw needs but its candidates.
pub struct Terms {
    pub name: String,
    pub count: usize,
    pub step: Option<StepId>,
    pub rule: Rule,
    pub left_out: LeftOut,
    /// The draw that is made again, and its absent winner.
    pub replaces: Option<(u32, Person)>,
}

/// Of winners on the projector.
pub const MOST_ON_A_PAGE: usize = 24;
pub const SECONDS_FOR_A_PAGE: i64 = 8;

/// So that the last page is as full as the others.
pub fn winners_on_a_page(all: usize) -> usize {
    all.div_ceil(all.div_ceil(MOST_ON_A_PAGE))
}

impl Prizes {
    /// Each winner with their draw, absent or not.
    pub fn wins(&self) -> impl DoubleEndedIterator<Item = (&Prize, &Person)> {
        self.draws.iter().flat_map(|draw| draw.winners.iter().map(move |winner| (draw, winner)))
    }

    /// The same, without those who were absent.
    pub fn holders(&self) -> impl Iterator<Item = (&Prize, &Person)> {
        self.wins().filter(|(draw, winner)| !self.was_absent(draw, winner.id))
    }

    /// The number of the first draw of the prize that the draw with this `number` was for.
    pub fn first_of(&self, number: u32) -> u32 {
        let draw = &self.draws[number as usize - 1];
        match (draw.step, draw.redraws) {
            (Some(_), _) => {
                self.draws.iter().find(|first| first.step == draw.step).map_or(number, |first| first.number)
            }
            (None, Some(earlier)) => self.first_of(earlier),
            (None, None) => number,
        }
    }

    /// Those who hold the same prize as `draw` gives.
    pub fn holders_with(&self, draw: &Prize) -> impl Iterator<Item = (&Prize, &Person)> {
        let first = self.first_of(draw.number);
        self.holders().filter(move |(other, _)| self.first_of(other.number) == first)
    }

    /// How many places of a prepared prize have been drawn.
    pub fn drawn_for(&self, step: Option<StepId>) -> u32 {
        let draws = self.draws.iter().filter(|draw| draw.step == step && draw.replaces.is_none());
        draws.map(|draw| draw.winners.len() as u32).sum()
    }

    /// How long after the draw of `terms` the projector reaches the last page that has one of its winners.
    pub fn seconds_to_show(&self, terms: &Terms) -> i64 {
        let earlier = if terms.step.is_some() { self.drawn_for(terms.step) as usize } else { 0 };
        (terms.count.div_ceil(winners_on_a_page(earlier + terms.count)) as i64 - 1) * SECONDS_FOR_A_PAGE
    }

    pub fn luck_of(&self, person: PersonId) -> Luck {
        let names = |is_lost: bool| {
            let wins = self.wins().filter(|(draw, it)| it.id == person && self.was_absent(draw, person) == is_lost);
            wins.map(|(draw, _)| draw.name.clone()).reduce(|all, name| format!("{all} · {name}"))
        };
        Luck { won: names(false), lost: names(true) }
    }

    /// Their win in the draw with this `number`, or else their latest.
    pub fn win_to_redraw(&self, absent: PersonId, number: Option<u32>) -> Result<(&Prize, &Person), Code> {
        let is_meant = |draw: &Prize| number.is_none_or(|number| number == draw.number);
        let (draw, winner) = self.wins().rfind(|(draw, it)| it.id == absent && is_meant(draw)).ok_or(Code::NotFound)?;
        if self.was_absent(draw, absent) { Err(Code::ChangedMeanwhile) } else { Ok((draw, winner)) }
    }

    /// Whoever has been absent is out of every draw, and nobody wins the same prize twice.
    fn barred_from(&self, terms: &Terms) -> HashSet<PersonId> {
        let first = terms.replaces.as_ref().map(|(number, _)| self.first_of(*number));
        let is_barring = |draw: &Prize, winner: &Person| {
            let is_same_prize =
                (terms.step.is_some() && draw.step == terms.step) || first == Some(self.first_of(draw.number));
            !terms.rule.with_winners || is_same_prize || self.was_absent(draw, winner.id)
        };
        self.wins().filter(|(draw, winner)| is_barring(draw, winner)).map(|(_, winner)| winner.id).collect()
    }

    /// Those of `eligible` who can still win on these terms, if they are enough.
    pub fn candidates(&self, terms: &Terms, mut eligible: Vec<Person>) -> Result<Vec<Person>, Code> {
        let barred = self.barred_from(terms);
        eligible.retain(|person| !barred.contains(&person.id));
        if eligible.len() < terms.count { Err(Code::TooFewGuests) } else { Ok(eligible) }
    }

    /// `seed` is the one that has been committed to, and `eligible` are those who fit the rule. Also gives the draw's
    /// candidates.
    pub fn draw_next(&self, seed: Seed, terms: &Terms, eligible: Vec<Person>) -> Result<(Prize, Vec<Person>), Code> {
        let candidates = self.candidates(terms, eligible)?;
        let (redraws, replaces) = terms.replaces.clone().unzip();
        let prize = Prize {
            number: self.draws.len() as u32 + 1,
            name: terms.name.clone(),
            step: terms.step,
            rule: terms.rule.clone(),
            commitment: self.commitment.clone(),
            seed: seed.to_string(),
            winners: draw::pick(seed, &candidates, terms.count),
            replaces,
            redraws,
        };
        Ok((prize, candidates))
    }
}
