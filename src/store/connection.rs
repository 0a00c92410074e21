//! Runs scripts on Redis, and sends them again when the connection fails.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Context;
use parking_lot::Mutex;
use redis::{
    Client, IntoConnectionInfo, RedisError, Script, ScriptInvocation,
    aio::{ConnectionManager, ConnectionManagerConfig},
    io::tcp::TcpSettings,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Result;
use crate::domain::{
    ids::{ArticleId, BoardId},
    problem::{Code, Problem},
};

const KEY_PREFIX: &str = "redboard:";
const REPLY_TIMEOUT: Duration = Duration::from_secs(5);
/// Long enough for Redis to restart, and short enough for a person to wait.
const RETRY_FOR: Duration = Duration::from_secs(1);
const RETRY_PAUSE: Duration = Duration::from_millis(25);

#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    client: Client,
    redis: ConnectionManager,
    idle_lanes: Mutex<Vec<Lane>>,
}

/// A numbered series of state changes, one at a time: see `call.once` in `lua/lib/call.lua`.
struct Lane {
    id: u64,
    calls: u64,
}

/// Whose keys a script works on.
#[derive(Clone, Copy)]
pub(super) enum Root {
    Site,
    Board(BoardId),
}

impl From<BoardId> for Root {
    fn from(board: BoardId) -> Self {
        Self::Board(board)
    }
}

/// What a script answers.
#[derive(Deserialize)]
struct Outcome<T> {
    ok: Option<T>,
    refused: Option<Code>,
    article: Option<ArticleId>,
}

impl<T> Outcome<T> {
    fn into_result(self) -> Result<T> {
        match (self.ok, self.article) {
            (Some(value), _) => Ok(value),
            (None, Some(article)) => Err(Problem::DuplicateLink(article)),
            (None, None) => Err(self.refused.unwrap_or(Code::Unavailable).into()),
        }
    }
}

/// What a script answers for one item of a batch: a result, or the bare word that it refuses with.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Item<T> {
    Accepted(T),
    Refused(Code),
}

impl<T> Item<T> {
    pub(super) fn into_result(self) -> Result<T> {
        match self {
            Self::Accepted(value) => Ok(value),
            Self::Refused(code) => Err(code.into()),
        }
    }
}

impl Store {
    /// Connects, and founds the site if the store is empty.
    pub async fn open(address: impl IntoConnectionInfo) -> anyhow::Result<Self> {
        let address = address.into_connection_info().context("the Redis URL is not valid")?;
        let place = address.addr().to_string();
        let client = Client::open(address.set_tcp_settings(TcpSettings::default().set_nodelay(true)))?;
        let config = ConnectionManagerConfig::new().set_number_of_retries(0).set_response_timeout(Some(REPLY_TIMEOUT));
        let redis = ConnectionManager::new_with_config(client.clone(), config)
            .await
            .with_context(|| format!("could not connect to Redis at {place}"))?;
        let store = Self(Arc::new(Shared { client, redis, idle_lanes: Mutex::default() }));
        store.found_site().await?;
        Ok(store)
    }

    pub(super) fn client(&self) -> &Client {
        &self.0.client
    }

    /// Runs a script that ends in `call.plain`.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        script: &Script,
        root: impl Into<Root>,
        input: impl Serialize,
    ) -> Result<T> {
        self.send(prepare(script, root.into(), input)).await
    }

    /// Runs a script that ends in `call.once`.
    pub(super) async fn call_once<T: DeserializeOwned>(
        &self,
        script: &Script,
        root: impl Into<Root>,
        input: impl Serialize,
    ) -> Result<T> {
        let idle = self.0.idle_lanes.lock().pop();
        let mut lane = idle.unwrap_or_else(|| Lane { id: rand::random(), calls: 0 });
        lane.calls += 1;
        let mut invocation = prepare(script, root.into(), input);
        invocation.arg(lane.id).arg(lane.calls);
        let result = self.send(invocation).await;
        self.0.idle_lanes.lock().push(lane);
        result
    }

    async fn send<T: DeserializeOwned>(&self, invocation: ScriptInvocation<'_>) -> Result<T> {
        let mut redis = self.0.redis.clone();
        let started = Instant::now();
        let reply: Vec<u8> = loop {
            match invocation.invoke_async(&mut redis).await {
                Ok(reply) => break reply,
                Err(error) if is_passing(&error) && started.elapsed() < RETRY_FOR => {
                    tokio::time::sleep(RETRY_PAUSE).await;
                }
                Err(error) => return Err(unavailable(error)),
            }
        };
        rmp_serde::from_slice::<Outcome<T>>(&reply).map_err(unavailable)?.into_result()
    }
}

fn prepare(script: &Script, root: Root, input: impl Serialize) -> ScriptInvocation<'_> {
    let mut invocation = script.key(match root {
        Root::Site => format!("{KEY_PREFIX}{{site}}"),
        Root::Board(board) => format!("{KEY_PREFIX}{{b{board}}}"),
    });
    invocation.arg(rmp_serde::to_vec_named(&input).expect("a script's input is plain data"));
    invocation
}

fn is_passing(error: &RedisError) -> bool {
    error.is_io_error() || matches!(error.code(), Some("LOADING" | "NOSCRIPT"))
}

/// The cause is for the log, never for the caller.
pub(super) fn unavailable(error: impl std::fmt::Display) -> Problem {
    tracing::error!(%error, "a call to Redis failed");
    Code::Unavailable.into()
}

/// The result of a script that has nothing to report but that it ran.
pub(super) type Done = serde::de::IgnoredAny;
