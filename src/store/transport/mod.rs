//! Gets a script to the Redis that holds its keys, again if need be, and has replicas confirm it.

mod fitness;
mod line;
mod outages;
mod replicas;
mod servers;

use std::{sync::Arc, time::Duration};

use prometheus_client::metrics::counter::Counter;
use redis::{Cmd, ConnectionInfo, ErrorKind, RedisError, RedisResult};
use tokio::time::{Instant, sleep, timeout};

pub use self::fitness::Durability;
pub(super) use self::{fitness::check_version, line::Connection};
use self::{line::Line, outages::Outages, replicas::Replicas, servers::Servers};
use super::script::Script;

const REPLY_TIMEOUT: Duration = Duration::from_secs(3);
/// Long enough for Redis to restart, and short enough for a person to wait.
const RETRY_FOR: Duration = Duration::from_secs(1);
const RETRY_PAUSE: Duration = Duration::from_millis(25);
/// All the time that a call gets once Redis is known to be away.
const HURRIED: Duration = Duration::from_millis(200);
/// For a board that is on its way to another node.
const LONGEST_MOVE: Duration = Duration::from_secs(20);
const REPLICA_TIMEOUT_MS: u32 = 500;
/// `WAIT` covers only its own connection's writes, so a script that found its work already done would
/// pass at once. This write comes after that work in the replicas' stream.
const MARK: &str = "#!lua\nreturn redis.call('SET', KEYS[1] .. ':mark', '', 'EX', 60)";

pub(super) struct Transport {
    servers: Servers,
    line: Line,
    /// `WAIT` holds up its connection, which reads therefore do not share.
    confirming_line: Line,
    replicas: Arc<Replicas>,
    outages: Outages,
    pub counts: Counts,
}

#[derive(Default)]
pub struct Counts {
    pub calls: Counter,
    pub retries: Counter,
    pub failures: Counter,
}

pub(super) struct Call<'a> {
    pub script: &'a Script,
    pub root: &'a str,
    pub arguments: &'a [&'a [u8]],
    /// Somebody will be told that it is done.
    pub needs_replicas: bool,
}

impl Transport {
    pub async fn connect(address: ConnectionInfo, replicas: Option<u32>) -> RedisResult<Self> {
        let servers = Servers::discover(address).await?;
        Ok(Self {
            line: Line::new(servers.clone(), REPLY_TIMEOUT)?,
            confirming_line: Line::new(servers.clone(), REPLY_TIMEOUT)?,
            replicas: Replicas::start(&servers, replicas).await?,
            outages: Outages::new(servers.is_cluster()),
            counts: Counts::default(),
            servers,
        })
    }

    /// For a command that blocks.
    pub fn connection_of_its_own(&self, patience: Duration) -> RedisResult<Connection> {
        self.servers.dial(patience)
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
        let replicas = if call.needs_replicas { self.replicas.needed_for(call.root) } else { 0 };
        let line = if replicas == 0 { &self.line } else { &self.confirming_line };
        let mut taken = line.take();
        let exchange = async {
            // Loading a script would need every node of a cluster to be up. Sending it needs only its own.
            match self.exchange(&mut taken.connection, "EVALSHA", &call.script.hash, call, replicas).await {
                Err(error) if error.code() == Some("NOSCRIPT") => {
                    self.exchange(&mut taken.connection, "EVAL", &call.script.source, call, replicas).await
                }
                reply => reply,
            }
        };
        let (reply, is_spoilt) = match timeout(patience, exchange).await {
            Ok(Err(error)) => {
                let is_spoilt = !self.servers.is_cluster() && outlasts_reconnecting(&error);
                (Err(error), is_spoilt)
            }
            Ok(reply) => (reply, false),
            Err(_) => (Err(std::io::Error::from(std::io::ErrorKind::TimedOut).into()), patience == REPLY_TIMEOUT),
        };
        if is_spoilt {
            line.replace(&taken)?;
        }
        reply
    }

    async fn exchange(
        &self,
        connection: &mut Connection,
        verb: &str,
        script: &str,
        call: &Call<'_>,
        replicas: u32,
    ) -> RedisResult<Vec<u8>> {
        let mut command = self.command(verb, script, call.root);
        for argument in call.arguments {
            command.arg(*argument);
        }
        if replicas == 0 {
            return command.query_async(connection).await;
        }
        let mut together = redis::pipe();
        together.add_command(command).add_command(self.command("EVAL", MARK, call.root));
        together.cmd("WAIT").arg(replicas).arg(REPLICA_TIMEOUT_MS);
        let (reply, (), confirmed): (Vec<u8>, (), u32) = together.query_async(connection).await.map_err(first_error)?;
        if confirmed < replicas {
            let detail = format!("{confirmed} of {replicas} replica(s) have the write: see --redis-replicas");
            return Err(redis::make_extension_error(UNCONFIRMED.into(), Some(detail)));
        }
        Ok(reply)
    }

    fn command(&self, verb: &str, script: &str, root: &str) -> Cmd {
        let mut command = redis::cmd(verb);
        command.arg(script);
        if self.servers.is_cluster() {
            // While a slot moves, a script would find only some of its keys, and could fail half-way.
            // Declaring one that never exists makes both nodes refuse it until the move is over.
            command.arg(2).arg(root).arg(format!("{root}:never"));
        } else {
            command.arg(1).arg(root);
        }
        command
    }
}

const UNCONFIRMED: &str = "UNCONFIRMED";

fn first_error(error: RedisError) -> RedisError {
    let first = error.clone().into_server_errors().and_then(|errors| Some(errors.first()?.1.clone()));
    first.map_or(error, RedisError::from)
}

fn is_passing(error: &RedisError) -> bool {
    error.is_io_error()
        || error.is_cluster_error()
        || error.kind() == ErrorKind::ClusterConnectionNotFound
        || matches!(error.code(), Some("LOADING" | "READONLY" | "MASTERDOWN" | "UNBLOCKED" | "BUSY" | UNCONFIRMED))
}

/// The `redis` crate keeps a connection to a primary that has become a replica, and a refused password.
fn outlasts_reconnecting(error: &RedisError) -> bool {
    error.code() == Some("READONLY") || error.kind() == ErrorKind::AuthenticationFailed
}
