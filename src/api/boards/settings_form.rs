//! The fields that set a board's settings.

use crate::{
    api::fields::{Field, apply, form},
    domain::{
        articles::ranking::Ranking,
        boards::settings::{
            Approval, Closing, Joining, PictureMegabytes, Settings, Visibility, VotesPerDay, VotesPerPerson,
            VotingDays, Who, ZoneName,
        },
        problem::Problem,
        text::Bounded,
    },
};

/// A field that is left out keeps its value.
#[apply(form!)]
pub struct SettingsForm {
    time_zone: Field<Option<ZoneName>>,
    visibility: Field<Option<Visibility>>,
    joining: Field<Option<Joining>>,
    posting: Field<Option<Who>>,
    commenting: Field<Option<Who>>,
    voting: Field<Option<Who>>,
    giving: Field<Option<Who>>,
    approval: Field<Option<Approval>>,
    ranking: Field<Option<Ranking>>,
    closing: Field<Option<Closing>>,
    votes_per_day: Field<Option<VotesPerDay>>,
    voting_days: Field<Option<VotingDays>>,
    votes_per_person: Field<Option<VotesPerPerson>>,
    picture_megabytes: Field<Option<PictureMegabytes>>,
    /// To joining.
    closed: Field<bool>,
}

impl SettingsForm {
    pub(super) fn applied_to(&self, old: &Settings, name: &str) -> Result<Settings, Problem> {
        Ok(Settings {
            name: name.into(),
            time_zone: self.time_zone.optional()?.map_or(old.time_zone.clone(), |ZoneName(zone)| zone),
            visibility: self.visibility.optional()?.unwrap_or(old.visibility),
            joining: self.joining.optional()?.unwrap_or(old.joining),
            posting: self.posting.optional()?.unwrap_or(old.posting),
            commenting: self.commenting.optional()?.unwrap_or(old.commenting),
            voting: self.voting.optional()?.unwrap_or(old.voting),
            giving: self.giving.optional()?.unwrap_or(old.giving),
            approval: self.approval.optional()?.unwrap_or(old.approval),
            ranking: self.ranking.optional()?.unwrap_or(old.ranking),
            closing: self.closing.optional()?.unwrap_or(old.closing),
            votes_per_day: self.votes_per_day.optional()?.map_or(old.votes_per_day, Bounded::get),
            voting_days: self.voting_days.optional()?.map_or(old.voting_days, Bounded::get),
            votes_per_person: self.votes_per_person.optional()?.map_or(old.votes_per_person, Bounded::get),
            look: old.look.clone(),
            is_closed: self.closed.if_given()?.unwrap_or(old.is_closed),
            picture_megabytes: self.picture_megabytes.optional()?.map(Bounded::get).or(old.picture_megabytes),
        })
    }
}
