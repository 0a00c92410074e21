//! Finding a board, and its settings and activity.

mod copying;
pub mod creating;
mod deleting;
mod directory;
pub mod look;

use serde::{Deserialize, Serialize};

use super::{
    Moderator, Result, Store,
    engine::{
        connection::{Done, Root::Site},
        input::input,
        readers::{Readers, copies, signed_in},
        requests::Request,
        script::{essential, reading},
    },
    random_id,
};
use crate::domain::{
    accounts::Person,
    amount::Points,
    boards::{
        Board, Role,
        activity::{DAYS_OF_ACTIVITY, Day, by_day},
        settings::Settings,
        steps::Part,
    },
    commands::Precautions,
    ids::{BoardId, PersonId},
};

/// The fields of a [`Board`] that differ between its readers.
#[derive(Deserialize)]
struct Standing {
    role: Role,
    balance: Points,
    rounds: Vec<Part>,
    pending: u32,
    unread: u32,
    waiting: u32,
}

/// Who may create boards.
#[derive(Deserialize)]
pub struct Hosts {
    pub owner: Option<PersonId>,
    pub hosts: Vec<Person>,
}

impl Store {
    /// Says how each reader stands, even on a board that they may not see.
    pub async fn visit(&self, board: BoardId, readers: Readers<'_>) -> Result<Vec<Board>> {
        // Alone, it is no use of the board: a list of all boards visits each.
        let (board, standings): (Board, Vec<Standing>) =
            self.call_unconfirmed(reading!("boards/visit.lua"), board, signed_in(readers)).await?;
        Ok(copies(readers, &board, |board, viewer| {
            let standing = &standings[viewer];
            board.role = standing.role;
            board.balance = standing.balance;
            board.rounds.clone_from(&standing.rounds);
            board.spent = board.part_in(board.stage.round).spent;
            board.pending = standing.pending;
            board.unread = standing.unread;
            board.waiting = standing.waiting;
        }))
    }

    pub async fn hosts(&self) -> Result<Hosts> {
        self.call(reading!("boards/hosts.lua"), Site, ()).await
    }

    pub async fn allow_host(&self, owner: PersonId, person: PersonId, is_allowed: bool) -> Result<()> {
        self.call_once::<Done>(essential!("boards/allow_host.lua"), Site, input! { owner, person, is_allowed })
            .await
            .map(drop)
    }

    pub async fn oversee(&self, board: BoardId, site_owner: &Person, is_overseeing: bool) -> Result<()> {
        let change = input! { person: self.joiner(site_owner).await?, is_overseeing };
        self.call_once::<Done>(essential!("boards/oversee.lua"), board, change).await.map(drop)
    }

    pub async fn replace_join_code(&self, by: &Moderator) -> Result<()> {
        let change = input! { person: by.person, code: random_id(), request: by.request("replace_join_code") };
        self.call_once::<Done>(essential!("boards/replace_code.lua"), by.board, change).await.map(drop)
    }

    pub async fn find_board(&self, slug: &str) -> Result<BoardId> {
        self.call(reading!("boards/find.lua"), Site, slug).await
    }

    /// A repeat must match what was `asked`, and not the `settings` that came of it.
    pub async fn configure(
        &self,
        board: &Board,
        person: PersonId,
        settings: Settings,
        asked: impl Serialize,
        Precautions { request, seen }: Precautions,
    ) -> Result<()> {
        let request = Request::new(request.as_ref(), ("configure_board", asked));
        // A round that is out of sight has not shown its settings.
        let step = board.step(board.stage.round).map(|round| round.id);
        let new_zone = (settings.time_zone != board.settings.time_zone).then(|| settings.time_zone.parse());
        let change = input! { person, is_qa: settings.looks_like_qa(), settings, step, request, seen };
        self.call_once::<Done>(essential!("boards/configure.lua"), board.id, change).await?;
        let Some(zone) = new_zone else { return Ok(()) };
        self.follow_time_zone(board.id, &zone.unwrap_or_default(), board.now_ms).await
    }

    pub async fn activity(&self, board: &Board) -> Result<Vec<Day>> {
        let counts = self.call(reading!("boards/activity.lua"), board.id, DAYS_OF_ACTIVITY).await?;
        Ok(by_day(counts, &board.settings.time_zone.parse().unwrap_or_default(), board.now_ms / 1000))
    }
}
