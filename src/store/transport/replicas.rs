//! How many replicas must have a write before it is acknowledged.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
    sync::{Arc, Weak},
    time::Duration,
};

use parking_lot::RwLock;
use redis::{
    RedisResult,
    aio::{ConnectionLike, MultiplexedConnection},
    cluster_routing::Slot,
};
use tokio::time::sleep;

use super::{
    Connection, REPLY_TIMEOUT,
    line::Line,
    servers::{Servers, connect_to, shards, sibling},
};

const SURVEY_EVERY: Duration = Duration::from_millis(500);
const ALL_SLOTS: RangeInclusive<u16> = 0..=16_383;

pub(super) enum Replicas {
    Exactly(u32),
    /// One for these slots, whose primary has any. A shard that has lost its last carries on alone.
    OneFor(RwLock<HashSet<Slot>>),
}

type Runs = Vec<RangeInclusive<u16>>;

impl Replicas {
    pub async fn start(servers: &Servers, exactly: Option<u32>) -> RedisResult<Arc<Self>> {
        if let Some(count) = exactly {
            return Ok(Arc::new(Self::Exactly(count)));
        }
        let line = Line::new(servers)?;
        let mut surveyor = Surveyor { servers: servers.clone(), primaries: HashMap::new() };
        let runs = surveyor.survey(&line).await?;
        let replicas = Arc::new(Self::OneFor(RwLock::new(slots_in(&runs))));
        tokio::spawn(keep_current(Arc::downgrade(&replicas), line, surveyor, runs));
        Ok(replicas)
    }

    pub fn needed_for(&self, root: &str) -> u32 {
        match self {
            Self::Exactly(count) => *count,
            Self::OneFor(slots) => slots.read().contains(&Slot::for_key(root)).into(),
        }
    }
}

async fn keep_current(replicas: Weak<Replicas>, line: Line, mut surveyor: Surveyor, mut known: Runs) {
    loop {
        sleep(SURVEY_EVERY).await;
        let Some(replicas) = replicas.upgrade() else { return };
        let Replicas::OneFor(slots) = &*replicas else { return };
        let Some(runs) = surveyor.survey(&line).await.ok().filter(|runs| *runs != known) else { continue };
        let replicated = slots_in(&runs);
        if replicated.len() < slots.read().len() {
            tracing::warn!("a Redis primary has no replica left, and acknowledges writes alone until one is back");
        }
        (*slots.write(), known) = (replicated, runs);
    }
}

fn slots_in(runs: &Runs) -> HashSet<Slot> {
    runs.iter().cloned().flatten().filter_map(Slot::new).collect()
}

struct Surveyor {
    servers: Servers,
    /// A cluster's client would put a question for a node that has died to any other.
    primaries: HashMap<(String, u16), MultiplexedConnection>,
}

impl Surveyor {
    async fn survey(&mut self, line: &Line) -> RedisResult<Runs> {
        line.ask(REPLY_TIMEOUT, |mut connection| async move { self.replicated_runs(&mut connection).await }).await
    }

    /// A replica counts if the cluster could promote it, even while its link is down, or if it is
    /// attached to its primary, which the rest of the cluster learns only later.
    async fn replicated_runs(&mut self, connection: &mut Connection) -> RedisResult<Runs> {
        if !self.servers.is_cluster() {
            return Ok(has_replica(connection).await?.then_some(ALL_SLOTS).into_iter().collect());
        }
        let mut runs = Vec::new();
        for shard in shards(connection).await? {
            // One that cannot be asked takes no writes either.
            if let [primary] = &shard.nodes[..]
                && self.primary_has_replica(primary).await.is_ok_and(|has| !has)
            {
                continue;
            }
            runs.push(shard.slots);
        }
        Ok(runs)
    }

    async fn primary_has_replica(&mut self, primary: &(String, u16)) -> RedisResult<bool> {
        let mut connection = match self.primaries.remove(primary) {
            Some(connection) => connection,
            None => connect_to(&sibling(&self.servers.addresses[0], primary.0.clone(), primary.1)).await?,
        };
        let has_replica = has_replica(&mut connection).await?;
        self.primaries.insert(primary.clone(), connection);
        Ok(has_replica)
    }
}

async fn has_replica(primary: &mut impl ConnectionLike) -> RedisResult<bool> {
    let info: String = redis::cmd("INFO").arg("replication").query_async(primary).await?;
    Ok(info.contains("state=online"))
}
