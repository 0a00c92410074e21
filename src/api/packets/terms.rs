//! Reads a packet's terms from its form.

use super::{
    form::{PacketForm, When},
    names::people_named,
};
use crate::{
    api::{Reply, caller::Caller},
    domain::{
        boards::{Board, settings::ZoneName},
        fault::Fault,
        ids::BoardId,
        packets::{Audience, DEFAULT_LIFETIME, Pot, ShareCount, Split},
        problem::Problem,
        time::TimeZone,
    },
    store::{Admission, Opening, Terms},
};

impl PacketForm {
    pub(super) async fn terms(&self, caller: &Caller, board: &Board) -> Reply<Terms> {
        let admission = self.admission(caller, board.id).await?;
        let pot = self.pot(caller, board.id, &admission).await?;
        let opening = self.opening(board)?;
        // The page hides this box for a packet that opens now, but may still send it.
        let rain = self.rain.is_ticked()? && self.when.optional()? != Some(When::Now);
        if rain && opening.is_none() {
            return Err(self.rain.problem(Fault::RainNeedsTime).into());
        }
        let members_only = if self.members_only.is_given() {
            self.members_only.is_ticked()?
        } else {
            caller.site.lets_anybody_in(board).await?
        };
        Ok(Terms {
            pot,
            is_for_everyone: self.is_for_everyone()?,
            admission,
            members_only,
            opening,
            rain,
            greeting: self.greeting.optional()?,
            lifetime: self.lifetime.optional()?.unwrap_or(DEFAULT_LIFETIME),
            article: self.article.optional()?,
        })
    }

    fn is_for_everyone(&self) -> Result<bool, Problem> {
        Ok(self.for_everyone.is_ticked()? && !self.shares.is_given())
    }

    async fn pot(&self, caller: &Caller, board: BoardId, admission: &Admission) -> Result<Pot, Problem> {
        let split = self.split.optional()?.unwrap_or_default();
        let amount_field = if split == Split::Lucky { &self.total } else { &self.each };
        let amount = amount_field.needed()?;
        let shares = if let Admission::Named { people } = admission {
            // Nobody could take any more than one for each.
            ShareCount::of(self.shares.optional()?.map_or(u32::MAX, ShareCount::get).min(people.len() as u32))
        } else if self.is_for_everyone()? {
            let members = caller.site.store.guest_count(board).await?.max(1);
            members.to_string().parse().map_err(|fault| self.shares.problem(fault))?
        } else {
            self.shares.needed()?
        };
        let pot = if split == Split::Lucky { Pot::lucky(amount, shares) } else { Pot::equal(amount, shares) };
        pot.map_err(|fault| amount_field.problem(fault))
    }

    async fn admission(&self, caller: &Caller, board: BoardId) -> Reply<Admission> {
        Ok(match self.audience()? {
            Audience::Anyone => Admission::Anyone,
            Audience::Named => Admission::Named { people: people_named(caller, board, self.names.text()).await? },
            Audience::Passphrase => Admission::Passphrase { passphrase: self.passphrase.needed()? },
        })
    }

    fn audience(&self) -> Result<Audience, Problem> {
        if let Some(chosen) = self.audience.optional()? {
            return Ok(chosen);
        }
        // A restriction that is only spaces is refused when it is read, rather than taken as none.
        let has_names = !self.names.text().is_empty();
        let has_passphrase = !self.passphrase.text().is_empty();
        match (has_names, has_passphrase) {
            (false, false) => Ok(Audience::Anyone),
            (true, false) => Ok(Audience::Named),
            (false, true) => Ok(Audience::Passphrase),
            (true, true) => Err(self.passphrase.problem(Fault::OneAudienceOnly)),
        }
    }

    fn opening(&self, board: &Board) -> Result<Option<Opening>, Problem> {
        let when = match self.when.optional()? {
            Some(chosen) => chosen,
            None if self.opens_at.is_given() => When::At,
            None if self.opens_in.is_given() => When::In,
            None => When::Now,
        };
        Ok(match when {
            When::Now => None,
            When::In => Some(Opening::After(self.opens_in.needed()?)),
            When::At => {
                let zone = self.time_zone.optional()?.map_or(board.settings.time_zone.clone(), |ZoneName(zone)| zone);
                let zone: TimeZone = zone.parse().map_err(|fault| self.time_zone.problem(fault))?;
                Some(Opening::At(zone.moment(self.opens_at.text()).map_err(|fault| self.opens_at.problem(fault))?))
            }
        })
    }
}
