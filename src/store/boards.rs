//! A board's settings, members and upkeep.

use serde::{Deserialize, Serialize};

use super::{
    Result, Store,
    connection::Done,
    input::input,
    readers::{Readers, copies, signed_in},
    script::{reading, writing},
};
use crate::domain::{
    board::{Board, DEFAULT_NAME, DEFAULT_VOTES_PER_DAY, DEFAULT_VOTING_DAYS, Role, VotesPerDay, VotingDays},
    ids::{BoardId, PersonId},
    moment::TimeZone,
    page::Person,
    points::Points,
    text::BoardName,
};

#[derive(Serialize, Deserialize)]
pub struct Settings {
    name: String,
    votes_per_day: u32,
    voting_days: u32,
    time_zone: String,
}

impl Settings {
    pub fn new(
        name: Option<BoardName>,
        votes_per_day: Option<VotesPerDay>,
        voting_days: Option<VotingDays>,
        time_zone: Option<TimeZone>,
    ) -> Self {
        Self {
            name: name.as_deref().unwrap_or(DEFAULT_NAME).to_owned(),
            votes_per_day: votes_per_day.unwrap_or(DEFAULT_VOTES_PER_DAY).get(),
            voting_days: voting_days.unwrap_or(DEFAULT_VOTING_DAYS).get(),
            time_zone: time_zone.unwrap_or_default().name().to_owned(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(None, None, None, None)
    }
}

impl Store {
    pub async fn join(&self, board: BoardId, person: &Person) -> Result<()> {
        self.call::<Done>(writing!("boards/join.lua"), board, input! { person, most: Points::MOST_ON_A_BOARD })
            .await
            .map(drop)
    }

    pub async fn visit(&self, board: BoardId, readers: Readers<'_>) -> Result<Vec<Board>> {
        let (board, standings): (Board, Vec<(Role, Points)>) =
            self.call(reading!("boards/visit.lua"), board, signed_in(readers)).await?;
        Ok(copies(readers, &board, |board, viewer| (board.role, board.balance) = standings[viewer]))
    }

    pub async fn configure(&self, board: BoardId, person: PersonId, settings: Settings) -> Result<()> {
        self.call_once::<Done>(writing!("boards/configure.lua"), board, input! { person, settings }).await.map(drop)
    }

    /// Does all that time has made due, in steps that are short enough for votes to pass between.
    pub async fn sweep(&self, board: BoardId) -> Result<()> {
        while self.call(writing!("boards/sweep.lua"), board, ()).await? {}
        Ok(())
    }
}
