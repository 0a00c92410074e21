//! What comes next in an evening: the console's large button, and the clicker's two.

use super::{
    Cue,
    judging::Progress,
    prizes::Prizes,
    programme::{Act, Details, Prepared, Programme},
};
use crate::domain::{
    boards::{
        stage::{Phase, Scene},
        steps::{Kind, Step},
    },
    ids::StepId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Go(Box<Prepared>),
    Present(StepId, Act),
    /// Opening, closing or revealing a round.
    Cue(StepId, Cue),
    /// So many scores are missing, or with 0 there is no judge. To close without them takes a decision.
    AwaitScores(StepId, u32),
    /// With how many winners are left to draw.
    Roll(StepId, u32),
    Stop(StepId, u32),
    End,
}

/// How many are missing, or 0 where there is no judge to give them. `None` if the round can close.
pub fn missing_scores(round: &Step, judges: &[Progress]) -> Option<u32> {
    let missing = judges.iter().map(|judge| judge.due - judge.scored).sum();
    (round.is_judged() && (missing > 0 || judges.is_empty())).then_some(missing)
}

impl Programme {
    /// `judges` are those of the current step.
    pub fn next_move(&self, prizes: &Prizes, judges: &[Progress]) -> Option<Move> {
        let current = self.find(self.current)?;
        let id = current.step.id;
        let within = match &current.details {
            _ if self.scene == Scene::End => return None,
            Details::Round => self.move_in_round(&current.step, judges),
            // A programme that begins with anything else has not shown it yet.
            _ if !self.has_begun => Some(Move::Go(current.clone().into())),
            Details::Prize { count, .. } => {
                let left = count.saturating_sub(prizes.drawn_for(Some(id)));
                let stop = self.rolling.map(|count| Move::Stop(id, count.min(left)));
                (left > 0).then(|| stop.unwrap_or(Move::Roll(id, left)))
            }
            Details::Rain { .. } | Details::Slide { .. } => None,
        };
        within.or_else(|| Some(self.next().map_or(Move::End, |next| Move::Go(next.clone().into()))))
    }

    /// `None` once it has had its turn. Questions stay open, since people ask during the next talk too.
    fn move_in_round(&self, round: &Step, judges: &[Progress]) -> Option<Move> {
        let id = round.id;
        let close = || {
            missing_scores(round, judges).map_or(Move::Cue(id, Cue::Close), |missing| Move::AwaitScores(id, missing))
        };
        match round.voting {
            Phase::Waiting if let Some(act) = &self.next_act => Some(Move::Present(id, act.clone())),
            Phase::Waiting if !round.has_an_audience() => Some(close()),
            Phase::Waiting | Phase::Paused => Some(Move::Cue(id, Cue::Open)),
            _ if round.kind == Kind::Questions => None,
            Phase::Open => Some(close()),
            Phase::Closed if !round.hidden => None,
            Phase::Closed => Some(Move::Cue(id, if round.kind == Kind::Poll { Cue::Reveal } else { Cue::RevealNext })),
        }
    }

    /// It only ever changes what is shown.
    pub fn move_back(&self) -> Option<Move> {
        let current = self.find(self.current)?;
        if let Some(act) = self.previous_act.clone().filter(|_| current.step.spotlight.is_some()) {
            return Some(Move::Present(current.step.id, act));
        }
        let so_far = self.steps.iter().take_while(|it| it.step.id != current.step.id);
        let seen = so_far.chain((self.scene == Scene::End).then_some(current)).filter(|it| it.step.is_public);
        let is_harmless = |it: &&Prepared| it.step.kind != Kind::Rain || it.step.packet.is_some();
        seen.filter(is_harmless).last().map(|it| Move::Go(it.clone().into()))
    }
}
