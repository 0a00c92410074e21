//! A connection to one Redis or to a cluster, which can be replaced when it goes silent.

use std::time::Duration;

use parking_lot::RwLock;
use redis::{
    Cmd, Pipeline, RedisFuture, RedisResult, Value,
    aio::{ConnectionLike, ConnectionManager},
    cluster_async::ClusterConnection,
};

use super::servers::Servers;

#[derive(Clone)]
pub enum Connection {
    Single(ConnectionManager),
    Cluster(ClusterConnection),
}

impl ConnectionLike for Connection {
    fn req_packed_command<'a>(&'a mut self, command: &'a Cmd) -> RedisFuture<'a, Value> {
        match self {
            Self::Single(connection) => connection.req_packed_command(command),
            Self::Cluster(connection) => connection.req_packed_command(command),
        }
    }

    fn req_packed_commands<'a>(
        &'a mut self,
        all: &'a Pipeline,
        skip: usize,
        count: usize,
    ) -> RedisFuture<'a, Vec<Value>> {
        match self {
            Self::Single(connection) => connection.req_packed_commands(all, skip, count),
            Self::Cluster(connection) => connection.req_packed_commands(all, skip, count),
        }
    }

    fn get_db(&self) -> i64 {
        match self {
            Self::Single(connection) => connection.get_db(),
            Self::Cluster(connection) => connection.get_db(),
        }
    }
}

/// The `redis` crate reconnects after an error, but would wait for ever on a host that has vanished.
pub(super) struct Line {
    servers: Servers,
    patience: Duration,
    current: RwLock<Taken>,
}

#[derive(Clone)]
pub(super) struct Taken {
    pub connection: Connection,
    generation: u64,
}

impl Line {
    pub fn new(servers: Servers, patience: Duration) -> RedisResult<Self> {
        let current = RwLock::new(Taken { connection: servers.dial(patience)?, generation: 0 });
        Ok(Self { servers, patience, current })
    }

    pub fn take(&self) -> Taken {
        self.current.read().clone()
    }

    /// Of the many calls that fail together, only the first replaces it.
    pub fn replace(&self, spoilt: &Taken) -> RedisResult<()> {
        let mut current = self.current.write();
        if current.generation == spoilt.generation {
            *current = Taken { connection: self.servers.dial(self.patience)?, generation: spoilt.generation + 1 };
        }
        Ok(())
    }
}
