//! The host's cues, and what the console, the projector and the results show.

mod judging;
pub mod prizes;
pub mod programme;
pub mod roster;

use std::collections::HashMap;

use serde::{Serialize, de::DeserializeOwned};

use self::programme::Host;
use super::{
    Chore, Result, Store,
    engine::{
        connection::Done,
        input::input,
        script::{essential, reading, writing},
    },
};
use crate::domain::{
    events::{
        Console, Cue,
        prizes::Prizes,
        results::{Count, Logs, Results},
        screen::{Glimpse, PLACES, Screen},
    },
    ids::{ArticleId, BoardId, StepId},
    packets::Delay,
};

const ON_THE_CONSOLE: u32 = 100;

/// One press on the console.
#[derive(Clone, Copy, Serialize)]
pub struct Press {
    pub cue: Cue,
    pub step: Option<StepId>,
    /// Opening, pausing or closing waits for a timer.
    pub after: Option<Delay>,
    /// For the spotlight.
    pub article: Option<ArticleId>,
}

impl Store {
    /// `members_only` is for a rain that it starts.
    pub async fn cue(&self, host: &Host, press: Press, members_only: bool) -> Result<()> {
        let Press { cue, step, after, article } = press;
        let board = host.board;
        let places =
            if cue == Cue::RevealNext { self.glimpse(board, step, true).await?.presses_to_reveal() } else { 0 };
        let rain = if cue == Cue::Go { self.rain_to_start(host, step, members_only).await? } else { None };
        let script = if rain.is_some() { writing!("events/cue.lua") } else { essential!("events/cue.lua") };
        let request = host.request(("cue", press));
        let seen = host.precautions.seen;
        let press = input! { person: host.person, request, seen, cue, step, after, article, places, rain };
        let _: Done = self.call_once(script, board, press).await?;
        if matches!(cue, Cue::Settle | Cue::Archive) {
            // It is not done until every packet has been closed.
            self.do_chore(board, Chore::Refunds).await?;
        }
        Ok(())
    }

    pub async fn console(&self, board: BoardId, step: Option<StepId>) -> Result<Console> {
        self.call(reading!("events/console.lua"), board, input! { step, count: ON_THE_CONSOLE }).await
    }

    /// Its members, without the hosts.
    pub async fn guest_count(&self, board: BoardId) -> Result<u32> {
        self.call(reading!("events/guest_count.lua"), board, ()).await
    }

    async fn glimpse(&self, board: BoardId, step: Option<StepId>, as_revealing: bool) -> Result<Glimpse> {
        self.call(reading!("events/screen.lua"), board, input! { step, places: PLACES, as_revealing }).await
    }

    /// With a `step`, it shows that round whatever the current step is.
    pub async fn screen(&self, board: BoardId, step: Option<StepId>) -> Result<Screen> {
        let glimpse = self.glimpse(board, step, false).await?;
        if !glimpse.shows_a_prize() {
            return Ok(glimpse.into_screen(&Prizes::default(), HashMap::new()));
        }
        let record = self.draw_record(board).await?;
        Ok(glimpse.into_screen(&record.prizes, record.departments))
    }

    pub async fn count_of(&self, board: BoardId, step: Option<StepId>, with_backstage: bool) -> Result<Count> {
        self.call(reading!("events/standings.lua"), board, input! { step, with_backstage }).await
    }

    pub async fn results(&self, board: BoardId, step: Option<StepId>, with_backstage: bool) -> Result<Results> {
        let mut logs = Logs::default();
        let count = self.count_with_logs(board, step, with_backstage, &mut logs).await?;
        Ok(Results::recount(count, &logs))
    }

    /// Also brings `logs` up to that count. They only grow, so nothing is read twice.
    pub async fn count_with_logs(
        &self,
        board: BoardId,
        step: Option<StepId>,
        with_backstage: bool,
        logs: &mut Logs,
    ) -> Result<Count> {
        let count = self.count_of(board, step, with_backstage).await?;
        self.read_on(board, "ballots", count.ballots, &mut logs.ballots).await?;
        self.read_on(board, "scorings", count.scorings, &mut logs.scorings).await?;
        Ok(count)
    }

    async fn read_on<T: DeserializeOwned>(&self, board: BoardId, log: &str, last: u64, all: &mut Vec<T>) -> Result<()> {
        while (all.len() as u64) < last {
            let more: Vec<T> =
                self.call(reading!("events/log.lua"), board, input! { log, after: all.len(), last }).await?;
            if more.is_empty() {
                break;
            }
            all.extend(more);
        }
        Ok(())
    }
}
