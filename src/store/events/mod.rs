//! The host's cues, and what the console, the projector and the results show.

mod prizes;
pub mod roster;

use super::{
    Chore, Result, Store,
    engine::{
        connection::Done,
        input::input,
        requests::Request,
        script::{essential, reading},
    },
};
use crate::domain::{
    articles::Article,
    commands::Precautions,
    events::{
        Console, Cue, PLACES, Screen,
        entries::MOST_ENTRIES,
        results::{Batch, Results},
    },
    ids::{BoardId, PersonId},
    packets::Delay,
};

const ON_THE_CONSOLE: u32 = 50;

impl Store {
    /// With `after`, opening, pausing or closing waits for a timer.
    pub async fn cue(
        &self,
        board: BoardId,
        person: PersonId,
        cue: Cue,
        after: Option<Delay>,
        Precautions { request, seen }: Precautions,
    ) -> Result<()> {
        let request = Request::new(request.as_ref(), ("cue", cue, after));
        let press = input! { person, request, seen, cue, after, places: PLACES };
        let _: Done = self.call_once(essential!("events/cue.lua"), board, press).await?;
        if matches!(cue, Cue::Settle | Cue::Archive) {
            // It is not done until every packet has been closed.
            self.do_chore(board, Chore::Refunds).await?;
        }
        Ok(())
    }

    pub async fn console(&self, board: BoardId) -> Result<Console> {
        self.call(reading!("events/console.lua"), board, ON_THE_CONSOLE).await
    }

    pub async fn screen(&self, board: BoardId) -> Result<Screen> {
        self.call(reading!("events/screen.lua"), board, PLACES).await
    }

    pub async fn results(&self, board: BoardId) -> Result<Results> {
        let (ranked, last): (Vec<Article>, u64) =
            self.call(reading!("events/standings.lua"), board, MOST_ENTRIES).await?;
        let mut batches: Vec<Batch> = Vec::new();
        while (batches.len() as u64) < last {
            let more: Vec<Batch> =
                self.call(reading!("events/ballots.lua"), board, input! { after: batches.len(), last }).await?;
            if more.is_empty() {
                break;
            }
            batches.extend(more);
        }
        Ok(Results::recount(ranked, &batches))
    }
}
