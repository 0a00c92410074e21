//! Follows a board's stream of changes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Result, Store,
    engine::{input::input, script::reading, transport::Connection},
};
use crate::domain::{
    articles::ranking::PAGE_SIZE,
    ids::{ArticleId, BoardId, PersonId},
    live::Frame,
};

/// Between frames, while the stream cannot be waited on.
const POLL: Duration = Duration::from_millis(200);

pub struct Follower {
    store: Store,
    board: BoardId,
    /// With the key of the stream.
    last: Option<(Position, String)>,
    /// A blocking read holds up its connection, so it has one of its own.
    waiting_room: Option<Connection>,
}

/// What the script needs to know of the last frame.
#[derive(Serialize, Deserialize)]
struct Position {
    change: u64,
    revision: u64,
    ballot: u64,
    lists: Vec<List>,
}

/// The board's, or a round's.
#[derive(Serialize, Deserialize)]
struct List {
    step: u32,
    hidden: bool,
    /// The ids on the first page of each ranking.
    leaders: Vec<Vec<ArticleId>>,
}

/// Whom a frame concerns personally. It never leaves the server.
#[derive(Default, Deserialize)]
pub struct Concerns {
    /// Their role, wallet or inbox has changed. One list for each change.
    pub people: Vec<Vec<PersonId>>,
    /// Each batch of an event's ballots: who, and the article's id, which is negative for a withdrawal.
    pub ballots: Vec<Vec<(PersonId, i64)>>,
    /// Articles that have only now reached a first page, and so concern whoever has voted for them.
    pub risers: Vec<ArticleId>,
    /// What waits for them may have changed.
    pub moderators: bool,
}

#[derive(Deserialize)]
struct Reply {
    frame: Frame,
    concerns: Concerns,
    position: Position,
    stream: String,
}

impl Store {
    pub fn follow(&self, board: BoardId) -> Follower {
        Follower { store: self.clone(), board, last: None, waiting_room: None }
    }
}

impl Follower {
    /// What has changed since the last frame, as soon as anything has, or after `patience` an empty
    /// frame. The first frame comes at once, and only says where the board stands.
    pub async fn next_frame(&mut self, patience: Duration) -> Result<(Frame, Concerns)> {
        // The board may only be moving to another node. Reading the frame tells whether Redis is away.
        if self.wait_for_change(patience).await.is_err() {
            tokio::time::sleep(POLL).await;
        }
        let last = self.last.as_ref().map(|(position, _)| position);
        let read = input! { board: self.board, last, page_size: PAGE_SIZE };
        let Reply { frame, concerns, position, stream } =
            self.store.call(reading!("live/frame.lua"), self.board, read).await?;
        self.last = Some((position, stream));
        Ok((frame, concerns))
    }

    async fn wait_for_change(&mut self, patience: Duration) -> redis::RedisResult<()> {
        let Some((last, stream)) = &self.last else { return Ok(()) };
        let transport = self.store.transport();
        let mut connection = self.waiting_room.take().map_or_else(|| transport.connection_of_its_own(patience), Ok)?;
        let mut read = redis::cmd("XREAD");
        read.arg(&["COUNT", "1", "BLOCK"]).arg(patience.as_millis());
        read.arg("STREAMS").arg(stream).arg(format!("0-{}", last.change));
        tokio::select! {
            read = tokio::time::timeout(2 * patience, read.exec_async(&mut connection)) => {
                read.map_err(std::io::Error::from)??;
            }
            () = transport.until_an_outage() => return Ok(()),
        }
        self.waiting_room = Some(connection);
        Ok(())
    }
}
