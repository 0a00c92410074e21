//! Preparing an event: its steps, and the order of their entries.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::roster::to_json;
use crate::{
    domain::{
        boards::{
            stage::{Phase, Scene},
            steps::Step,
        },
        commands::Precautions,
        events::{
            programme::{Act, Changes, Details, Place, Prepared, Programme},
            standings::rank,
        },
        ids::{ArticleId, BoardId, PersonId, StepId},
        packets::{MOST_SHARES, Pot, RAIN_COUNTDOWN, RAIN_LIFETIME, ShareCount, draw::Seed},
        problem::{Code, InField},
        text::Title,
    },
    store::{
        Opening, Result, Store, Terms,
        articles::version_of,
        engine::{
            connection::{Done, unavailable},
            input::input,
            requests::Request,
            script::{essential, reading, writing},
        },
        packets::split,
    },
};

/// A host of a board, and what they had seen.
pub struct Host {
    pub board: BoardId,
    pub person: PersonId,
    pub precautions: Precautions,
}

impl Host {
    pub(super) fn request(&self, contents: impl Serialize) -> Option<Request> {
        Request::new(self.precautions.request.as_ref(), contents)
    }
}

#[derive(Serialize)]
pub struct NewStep {
    pub step: Changes,
    pub details: Details,
    pub options: Vec<Title>,
    /// It follows the current step, and becomes current at once.
    pub go: bool,
}

#[derive(Deserialize)]
struct StoredProgramme {
    current: Option<StepId>,
    has_begun: bool,
    scene: Scene,
    rolling: Option<u32>,
    previous_act: Option<Act>,
    next_act: Option<Act>,
    steps: Vec<StoredStep>,
}

#[derive(Deserialize)]
struct StoredStep {
    step: Step,
    details: Option<String>,
    entries: u32,
    judges: u32,
    edited: Option<u64>,
    starts_hidden: bool,
}

impl Store {
    /// With the steps that only hosts may see.
    pub async fn programme(&self, board: BoardId) -> Result<Programme> {
        let StoredProgramme { current, has_begun, scene, rolling, previous_act, next_act, steps } =
            self.call(reading!("events/programme/read.lua"), board, ()).await?;
        let prepared = |StoredStep { step, details, entries, judges, edited, starts_hidden }| {
            let details = details.map(|json| serde_json::from_str(&json)).transpose().map_err(unavailable)?;
            Ok(Prepared { step, details: details.unwrap_or_default(), entries, judges, edited, starts_hidden })
        };
        let steps = steps.into_iter().map(prepared).collect::<Result<_>>()?;
        Ok(Programme { steps, current, has_begun, scene, rolling, previous_act, next_act })
    }

    pub async fn add_step(&self, host: &Host, new: NewStep) -> Result<StepId> {
        let request = host.request(("add_step", &new));
        let NewStep { step, details, options, go } = new;
        let added = input! { person: host.person, request, step, details: to_json(&details), options, go };
        self.call_once(writing!("events/programme/add.lua"), host.board, added).await
    }

    /// `details` were made from those of `old`. A repeat must match what was `asked`.
    pub async fn edit_step(
        &self,
        host: &Host,
        old: &Prepared,
        changes: Changes,
        details: &Details,
        asked: impl Serialize,
    ) -> Result<()> {
        let edit = input! {
            person: host.person,
            request: host.request(("edit_step", old.step.id, asked)),
            seen: host.precautions.seen,
            step: old.step.id,
            edited: old.edited,
            changes,
            details: to_json(details),
        };
        self.call_once::<Done>(writing!("events/programme/edit.lua"), host.board, edit).await.map(drop)
    }

    pub async fn move_step(&self, host: &Host, step: StepId, position: Place) -> Result<()> {
        let moved = input! { person: host.person, step, position };
        self.call_once::<Done>(writing!("events/programme/move.lua"), host.board, moved).await.map(drop)
    }

    pub async fn remove_step(&self, host: &Host, step: StepId) -> Result<()> {
        let removed = input! { person: host.person, request: host.request(("remove_step", step)), step };
        self.call_once::<Done>(essential!("events/programme/remove.lua"), host.board, removed).await.map(drop)
    }

    pub async fn set_step_picture(&self, board: BoardId, person: PersonId, step: StepId, jpeg: &[u8]) -> Result<()> {
        let picture = input! { person, step, jpeg: BASE64_STANDARD.encode(jpeg), version: version_of(jpeg) };
        self.call_once::<Done>(writing!("events/programme/set_picture.lua"), board, picture).await.map(drop)
    }

    pub async fn step_picture(&self, board: BoardId, viewer: Option<PersonId>, step: StepId) -> Result<Vec<u8>> {
        let jpeg: String = self.call(reading!("events/programme/picture.lua"), board, input! { step, viewer }).await?;
        BASE64_STANDARD.decode(jpeg).map_err(unavailable)
    }

    pub async fn move_entry(&self, host: &Host, article: ArticleId, position: Place) -> Result<()> {
        let moved = input! { person: host.person, article, position };
        self.call_once::<Done>(writing!("events/entries/move.lua"), host.board, moved).await.map(drop)
    }

    /// Copies the `best` so many of a closed round, with all who tie at the edge, `to` another or to a new one with
    /// this `title`. Gives that round's id.
    pub async fn send_on(
        &self,
        host: &Host,
        step: StepId,
        best: u32,
        to: Option<StepId>,
        title: &str,
    ) -> Result<StepId> {
        let count = self.count_of(host.board, Some(step), true).await?;
        if count.round.voting != Phase::Closed {
            return Err(Code::VotingStillOpen.into());
        }
        let placings = rank(count.entries, &count.round).into_iter().take_while(|placing| placing.place <= best);
        let sent = input! {
            person: host.person,
            request: host.request(("send_on", step, best, to)),
            step,
            revised: count.revised,
            best: placings.map(|placing| placing.entry.article.id).collect::<Vec<_>>(),
            to,
            title,
        };
        self.call_once(writing!("events/entries/send_on.lua"), host.board, sent).await
    }

    /// The packet that going to `step`, or without one to the next, would send.
    pub(super) async fn rain_to_start(
        &self,
        host: &Host,
        step: Option<StepId>,
        members_only: bool,
    ) -> Result<Option<impl Serialize + use<>>> {
        let programme = self.programme(host.board).await?;
        let target = if step.is_some() { programme.find(step) } else { programme.next() };
        let Some(Prepared { step, details: Details::Rain { total, shares, sender }, edited, .. }) = target else {
            return Ok(None);
        };
        if step.packet.is_some() {
            return Ok(None);
        }
        let one_each = self.guest_count(host.board).await?.clamp(1, MOST_SHARES);
        // A share is at least 0.01.
        let shares = shares.unwrap_or(one_each.min(total.0.try_into().unwrap_or(u32::MAX)));
        let terms = Terms {
            greeting: step.title.parse().ok(),
            lifetime: RAIN_LIFETIME,
            members_only,
            opening: Some(Opening::After(RAIN_COUNTDOWN)),
            rain: true,
            ..Pot::lucky(*total, ShareCount::of(shares)).in_field("total")?.into()
        };
        let packet = split(host.person, &terms, Seed(rand::random()), sender.clone());
        Ok(Some(input! { step: step.id, edited: *edited, packet }))
    }
}
