//! Gets a script to the Redis that holds its keys, again if need be, and has replicas confirm it.

mod durability;
mod loading;
mod outages;
mod reconnecting;
mod replicas;
mod replicated_writes;
mod rewriting;
mod servers;

use std::{sync::Arc, time::Duration};

use prometheus_client::metrics::counter::Counter;
use redis::{ConnectionInfo, ErrorKind, Pipeline, RedisError, RedisResult, Value};
use tokio::time::{Instant, sleep};

pub use self::durability::Durability;
pub(in crate::store) use self::{durability::check_version, reconnecting::Connection, rewriting::make_log_safe};
use self::{
    loading::{Loader, UNFIT, unfit},
    outages::Outages,
    reconnecting::{Reconnecting, within},
    replicas::Replicas,
    replicated_writes::{MARK, ReplicatedWrites, UNCONFIRMED},
    servers::{Servers, connect_to},
};
use super::script::Script;

const REPLY_TIMEOUT: Duration = Duration::from_secs(3);
/// Long enough for Redis to restart, and short enough for a person to wait.
const RETRY_FOR: Duration = Duration::from_secs(1);
const RETRY_PAUSE: Duration = Duration::from_millis(25);
/// All the time that a call gets once Redis is known to be away.
const HURRIED: Duration = Duration::from_millis(200);
/// For a board that is on its way to another node.
const LONGEST_MOVE: Duration = Duration::from_secs(20);

pub(in crate::store) struct Transport {
    redis: Reconnecting,
    replicated_writes: Arc<ReplicatedWrites>,
    loader: Loader,
    outages: Outages,
    pub counts: Counts,
}

#[derive(Default)]
pub struct Counts {
    pub calls: Counter,
    pub retries: Counter,
    pub failures: Counter,
}

pub(in crate::store) struct Call<'a> {
    pub script: &'a Script,
    pub root: &'a str,
    pub arguments: &'a [&'a [u8]],
    /// Somebody will be told that it is done.
    pub needs_replicas: bool,
}

impl Transport {
    pub async fn connect(address: ConnectionInfo, replicas: Option<u32>, durability: Durability) -> RedisResult<Self> {
        let servers = Servers::discover(address).await?;
        Ok(Self {
            redis: Reconnecting::new(&servers)?,
            replicated_writes: ReplicatedWrites::new(
                Reconnecting::new(&servers)?,
                Replicas::start(&servers, replicas).await?,
            ),
            loader: Loader::new(durability),
            outages: Outages::new(servers.is_cluster()),
            counts: Counts::default(),
        })
    }

    /// Checks each node now, and waits for as long as its log takes to be made safe.
    pub async fn check_durability(&self) -> anyhow::Result<()> {
        for address in self.redis.servers.addresses.iter() {
            match connect_to(address).await {
                Ok(_) => self.loader.check(address).await?,
                Err(error) => {
                    tracing::warn!(place = %address.addr(), %error, "a Redis will be checked once it answers")
                }
            }
        }
        Ok(())
    }

    pub fn is_cluster(&self) -> bool {
        self.redis.servers.is_cluster()
    }

    /// For a command that blocks.
    pub fn connection_of_its_own(&self, patience: Duration) -> RedisResult<Connection> {
        self.redis.servers.dial(patience)
    }

    /// For plain commands that only read, all on the keys of one root. They are not sent again.
    pub async fn read(&self, commands: &Pipeline) -> RedisResult<Vec<Value>> {
        self.redis.ask(REPLY_TIMEOUT, |mut connection| async move { commands.query_async(&mut connection).await }).await
    }

    pub async fn until_an_outage(&self) {
        self.outages.next().await;
    }

    pub async fn send(&self, call: Call<'_>) -> RedisResult<Vec<u8>> {
        self.counts.calls.inc();
        let reply = if self.outages.calls_for_haste(call.root) {
            self.attempt(&call, HURRIED).await
        } else {
            self.persist(&call).await
        };
        match reply {
            Ok(_) => self.outages.end(call.root),
            Err(_) => drop(self.counts.failures.inc()),
        }
        reply
    }

    async fn persist(&self, call: &Call<'_>) -> RedisResult<Vec<u8>> {
        let started = Instant::now();
        let mut deadline = started + RETRY_FOR;
        loop {
            let error = match self.attempt(call, REPLY_TIMEOUT).await {
                Err(error) if is_passing(&error) => error,
                reply => return reply,
            };
            match error.code() {
                Some("TRYAGAIN" | "ASK") => deadline = (Instant::now() + RETRY_FOR).min(started + LONGEST_MOVE),
                Some(UNCONFIRMED) => deadline = deadline.max(started + REPLY_TIMEOUT),
                _ => {}
            }
            if Instant::now() >= deadline {
                self.outages.begin(call.root);
                return Err(error);
            }
            self.counts.retries.inc();
            sleep(RETRY_PAUSE).await;
        }
    }

    async fn attempt(&self, call: &Call<'_>, patience: Duration) -> RedisResult<Vec<u8>> {
        let sent = Instant::now();
        match self.exchange("EVALSHA", &call.script.hash, call, patience).await {
            Err(error) if error.code() == Some("NOSCRIPT") => {}
            reply => return reply,
        }
        if !call.script.writes {
            return self.exchange("EVAL", &call.script.source, call, patience).await;
        }
        // Boxed, or every call would carry the memory for what hardly any needs.
        within(patience, Box::pin(self.load(call, sent))).await?;
        self.exchange("EVALSHA", &call.script.hash, call, patience).await
    }

    /// On the node that holds the call's keys, whether or not the others are up.
    async fn load(&self, call: &Call<'_>, sent: Instant) -> RedisResult<()> {
        let find = async |mut connection| self.redis.servers.primary_of(call.root, &mut connection).await;
        let node = self.redis.ask(REPLY_TIMEOUT, find).await?;
        self.loader.load(&node, &[call.script, &MARK], sent).await.map_err(unfit)
    }

    async fn exchange(&self, verb: &str, script: &str, call: &Call<'_>, patience: Duration) -> RedisResult<Vec<u8>> {
        let mut command = self.redis.servers.command(verb, script, call.root);
        for argument in call.arguments {
            command.arg(*argument);
        }
        if call.needs_replicas && self.replicated_writes.replicas.needed_for(call.root) > 0 {
            within(patience, self.replicated_writes.send(call.root, command)).await
        } else {
            self.redis.ask(patience, |mut connection| async move { command.query_async(&mut connection).await }).await
        }
    }
}

fn is_passing(error: &RedisError) -> bool {
    error.is_io_error()
        || error.is_cluster_error()
        || error.kind() == ErrorKind::ClusterConnectionNotFound
        || matches!(error.code(), Some("LOADING" | "READONLY" | "MASTERDOWN" | "UNBLOCKED" | "BUSY"))
        || matches!(error.code(), Some("NOSCRIPT" | UNCONFIRMED | UNFIT))
}
