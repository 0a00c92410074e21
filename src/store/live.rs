//! Follows a board's stream of changes.

use std::time::Duration;

use redis::{AsyncConnectionConfig, aio::MultiplexedConnection};
use serde::Deserialize;

use super::{Result, Store, connection::unavailable, input::input, script::reading};
use crate::domain::{
    frame::Frame,
    ids::{ArticleId, BoardId},
    ranking::PAGE_SIZE,
};

pub struct Follower {
    store: Store,
    board: BoardId,
    last: Option<Position>,
    /// A blocking read holds up its connection, so it has one of its own.
    waiting_room: Option<MultiplexedConnection>,
}

struct Position {
    change: u64,
    leaders: Vec<Vec<ArticleId>>,
    stream: String,
}

#[derive(Deserialize)]
struct Reply {
    frame: Frame,
    leaders: Vec<Vec<ArticleId>>,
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
    pub async fn next_frame(&mut self, patience: Duration) -> Result<Frame> {
        self.wait_for_change(patience).await.map_err(unavailable)?;
        let (after, leaders) = self.last.as_ref().map(|last| (last.change, &last.leaders)).unzip();
        let position = input! { board: self.board, after, leaders, page_size: PAGE_SIZE };
        let Reply { frame, leaders, stream } =
            self.store.call(reading!("live/frame.lua"), self.board, position).await?;
        self.last = Some(Position { change: frame.to, leaders, stream });
        Ok(frame)
    }

    async fn wait_for_change(&mut self, patience: Duration) -> redis::RedisResult<()> {
        let Some(last) = &self.last else { return Ok(()) };
        let mut connection = if let Some(connection) = self.waiting_room.take() {
            connection
        } else {
            let config = AsyncConnectionConfig::new().set_response_timeout(Some(2 * patience));
            self.store.client().get_multiplexed_async_connection_with_config(&config).await?
        };
        let mut read = redis::cmd("XREAD");
        read.arg(&["COUNT", "1", "BLOCK"]).arg(patience.as_millis());
        read.arg("STREAMS").arg(&last.stream).arg(format!("0-{}", last.change));
        read.exec_async(&mut connection).await?;
        self.waiting_room = Some(connection);
        Ok(())
    }
}
