//! The fields that describe a step. Each kind reads only its own, and one that is left out keeps its value.

use super::drawing::resolve;
use crate::{
    api::{
        Reply,
        caller::Caller,
        fields::{Field, apply, form},
    },
    domain::{
        amount::Points,
        articles::ranking::Ranking,
        boards::{
            settings::{Approval, VotesPerPerson, Who},
            steps::Kind,
        },
        events::{
            prizes::{Eligibility, Pool, WinnerCount},
            programme::{Changes, Details, Percent, SlideText},
        },
        fault::Fault,
        ids::BoardId,
        names::Name,
        packets::{MOST_NAMES, Pot, ShareCount},
        problem::Problem,
        text::{Bounded, Line, Markdown, items},
    },
};

#[apply(form!)]
pub struct StepForm {
    votes_per_person: Field<Option<VotesPerPerson>>,
    voting: Field<Option<Who>>,
    posting: Field<Option<Who>>,
    approval: Field<Option<Approval>>,
    ranking: Field<Option<Ranking>>,
    hidden: Field<bool>,
    judges_share: Field<Option<Percent>>,
    trim_scores: Field<bool>,

    count: Field<Option<WinnerCount>>,
    pool: Field<Option<Pool>>,
    column: Field<Option<Line<200>>>,
    values: Field<Option<String>>,
    without: Field<Option<String>>,
    with_winners: Field<bool>,

    total: Field<Option<Points>>,
    shares: Field<Option<ShareCount>>,
    sender: Field<Option<Name>>,

    text: Field<Option<SlideText>>,
}

/// What `field` says if it was sent, even empty, and otherwise `old`.
fn or_kept<T, Value>(
    field: &Field<T>,
    old: Value,
    read: impl FnOnce() -> Result<Value, Problem>,
) -> Result<Value, Problem> {
    if field.is_sent() { read() } else { Ok(old) }
}

fn list(field: &Field<Option<String>>) -> Result<Vec<String>, Problem> {
    // Where there are several lines, a comma is part of a name.
    let is_one_line = field.text().trim().lines().count() <= 1;
    let typed: Vec<&str> = if is_one_line { items(field.text()).collect() } else { field.text().lines().collect() };
    if typed.len() > MOST_NAMES {
        return Err(field.problem(Fault::TooMany { most: MOST_NAMES }));
    }
    let filled = typed.into_iter().filter(|item| !item.trim().is_empty());
    filled.map(|item| Ok(item.parse::<Line<200>>().map_err(|fault| field.problem(fault))?.to_string())).collect()
}

impl StepForm {
    pub(super) fn changes(&self, kind: Kind) -> Result<Changes, Problem> {
        if !kind.is_round() {
            return Ok(Changes::default());
        }
        Ok(Changes {
            voters: self.voting.optional()?,
            votes_per_person: self.votes_per_person.optional()?.map(Bounded::get),
            posting: self.posting.optional()?,
            approval: self.approval.optional()?,
            ranking: self.ranking.optional()?,
            judges_share: self.judges_share.optional()?.map(Bounded::get).filter(|_| kind == Kind::Contest),
            trims_scores: self.trim_scores.if_given()?,
            starts_hidden: self.hidden.if_given()?,
            ..Changes::default()
        })
    }

    /// `old` is `Details::Round` for a new step.
    pub(super) async fn details(&self, caller: &Caller, board: BoardId, kind: Kind, old: Details) -> Reply<Details> {
        let details = match kind {
            Kind::Contest | Kind::Poll | Kind::Questions => Details::Round,
            Kind::Prize => self.prize(old)?,
            Kind::Rain => self.rain(old)?,
            Kind::Slide => {
                let old = if let Details::Slide { text } = old { text } else { None };
                let read = || Ok(self.text.optional()?.map(|Markdown(text)| text.to_string()));
                Details::Slide { text: or_kept(&self.text, old, read)? }
            }
        };
        if let Details::Prize { eligibility, .. } = &details {
            resolve(caller, board, eligibility).await?;
        }
        Ok(details)
    }

    fn prize(&self, old: Details) -> Result<Details, Problem> {
        let (count, old) = if let Details::Prize { count, eligibility } = old {
            (count, eligibility)
        } else {
            (1, Eligibility::default())
        };
        let column = or_kept(&self.column, old.column, || Ok(self.column.optional()?.as_deref().map(String::from)))?;
        let values = or_kept(&self.values, old.values, || list(&self.values))?;
        match (&column, values.is_empty()) {
            (Some(_), true) => return Err(self.values.problem(Fault::Required)),
            (None, false) => return Err(self.column.problem(Fault::Required)),
            _ => {}
        }
        let eligibility = Eligibility {
            pool: self.pool.optional()?.unwrap_or(old.pool),
            column,
            values,
            without: or_kept(&self.without, old.without, || list(&self.without))?,
            with_winners: self.with_winners.if_given()?.unwrap_or(old.with_winners),
        };
        Ok(Details::Prize { count: self.count.optional()?.map_or(count, Bounded::get), eligibility })
    }

    fn rain(&self, old: Details) -> Result<Details, Problem> {
        let (total, shares, sender) = match old {
            Details::Rain { total, shares, sender } => (self.total.optional()?.unwrap_or(total), shares, sender),
            _ => (self.total.needed()?, None, None),
        };
        let shares = or_kept(&self.shares, shares, || Ok(self.shares.optional()?.map(Bounded::get)))?;
        Pot::lucky(total, ShareCount::of(shares.unwrap_or(1))).map_err(|fault| self.total.problem(fault))?;
        let sender = or_kept(&self.sender, sender, || Ok(self.sender.optional()?.as_deref().map(String::from)))?;
        Ok(Details::Rain { total, shares, sender })
    }
}
