//! Runs scripts on the site's keys or a board's.

use std::{collections::HashSet, fmt, str::FromStr, sync::Arc};

use anyhow::Context;
use parking_lot::Mutex;
use redis::IntoConnectionInfo;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    script::Script,
    transport::{Call, Counts, Durability, Transport},
};
use crate::{
    domain::{
        ids::{ArticleId, BoardId},
        problem::{Code, Missing, Problem},
    },
    store::Result,
};

#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    transport: Transport,
    prefix: KeyPrefix,
    idle_lanes: Mutex<Vec<Lane>>,
    used_boards: Mutex<HashSet<BoardId>>,
}

#[derive(Clone, Default)]
pub struct StoreOptions {
    pub prefix: KeyPrefix,
    /// How many must have a write before it is acknowledged. `None` is all of them.
    pub replicas: Option<u32>,
    pub durability: Durability,
}

/// What every key starts with. It has nothing that a hash tag or a key pattern would read.
#[derive(Clone)]
pub struct KeyPrefix(String);

impl Default for KeyPrefix {
    fn default() -> Self {
        Self("redboard:".into())
    }
}

impl FromStr for KeyPrefix {
    type Err = &'static str;

    fn from_str(typed: &str) -> std::result::Result<Self, Self::Err> {
        let is_plain = typed.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":._-".contains(&byte));
        let is_valid = is_plain && (1..=64).contains(&typed.len());
        is_valid.then(|| Self(typed.into())).ok_or("use 1 to 64 Latin letters, digits and any of : . _ -")
    }
}

impl fmt::Display for KeyPrefix {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A numbered series of state changes, one at a time, by which Redis knows a call that it gets twice: see `call.once` in `lua/lib/call.lua`.
struct Lane {
    id: u64,
    calls: u64,
}

/// Whose keys a script works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::store) enum Root {
    Site,
    Board(BoardId),
}

impl From<BoardId> for Root {
    fn from(board: BoardId) -> Self {
        Self::Board(board)
    }
}

/// A script's reply starts with `None`, and its result follows, or it is one of these.
#[derive(Deserialize)]
struct Refused {
    code: Word,
    article: Option<ArticleId>,
}

/// What a script refuses with.
#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
pub(in crate::store) enum Word {
    Code(Code),
    Missing(Missing),
}

impl From<Word> for Problem {
    fn from(word: Word) -> Self {
        match word {
            Word::Code(code) => Self::Refused(code),
            Word::Missing(missing) => Self::Missing(missing),
        }
    }
}

/// The part of a script's reply that holds its result.
fn result_in(mut reply: &[u8]) -> Result<&[u8]> {
    match rmp_serde::from_read(&mut reply).map_err(unavailable)? {
        None => Ok(reply),
        Some(Refused { article: Some(article), .. }) => Err(Problem::DuplicateLink(article)),
        Some(Refused { code, .. }) => Err(code.into()),
    }
}

/// What a script answers for one item of a batch: a result, or the bare word that it refuses with.
#[derive(Deserialize)]
#[serde(untagged)]
pub(in crate::store) enum Item<T> {
    Accepted(T),
    Refused(Word),
}

impl<T> Item<T> {
    pub(in crate::store) fn into_result(self) -> Result<T> {
        match self {
            Self::Accepted(value) => Ok(value),
            Self::Refused(word) => Err(word.into()),
        }
    }
}

impl Store {
    /// Connects, and creates the site if the store is empty.
    pub async fn open(address: impl IntoConnectionInfo) -> anyhow::Result<Self> {
        let store = Self::connect(address, StoreOptions::default()).await?;
        store.open_site().await?;
        Ok(store)
    }

    /// Writes nothing. The address may be that of any node of a cluster.
    pub async fn connect(address: impl IntoConnectionInfo, options: StoreOptions) -> anyhow::Result<Self> {
        let address = address.into_connection_info().context("the Redis URL is not valid")?;
        let place = address.addr().to_string();
        let transport = Transport::connect(address, options.replicas, options.durability).await;
        let transport = transport.with_context(|| format!("could not connect to Redis at {place}"))?;
        let prefix = options.prefix;
        Ok(Self(Arc::new(Shared { transport, prefix, idle_lanes: Mutex::default(), used_boards: Mutex::default() })))
    }

    /// Fails, naming what to change, if Redis lacks the durability that the store was opened with. Without
    /// this, and after each restart of Redis, it is the first write that asks.
    pub async fn check_durability(&self) -> anyhow::Result<()> {
        self.0.transport.check_durability().await
    }

    pub fn counts(&self) -> &Counts {
        &self.0.transport.counts
    }

    pub(in crate::store) fn transport(&self) -> &Transport {
        &self.0.transport
    }

    /// Those that somebody has read or changed through this store since it was last asked. Jobs do not count.
    pub fn take_used_boards(&self) -> HashSet<BoardId> {
        std::mem::take(&mut self.0.used_boards.lock())
    }

    fn used(&self, root: Root) -> Root {
        if let Root::Board(board) = root {
            self.0.used_boards.lock().insert(board);
        }
        root
    }

    /// Runs a script that ends in `call.plain`.
    pub(in crate::store) async fn call<T: DeserializeOwned>(
        &self,
        script: &Script,
        root: impl Into<Root>,
        input: impl Serialize,
    ) -> Result<T> {
        self.send(script, self.used(root.into()), &[&packed(input)], script.writes).await
    }

    /// The same, but it is no use of the board, and does not wait for replicas. That suits a job's write, which would
    /// be made again or not be missed.
    pub(in crate::store) async fn call_unconfirmed<T: DeserializeOwned>(
        &self,
        script: &Script,
        root: impl Into<Root>,
        input: impl Serialize,
    ) -> Result<T> {
        self.send(script, root.into(), &[&packed(input)], false).await
    }

    /// Runs a script that ends in `call.once`.
    pub(in crate::store) async fn call_once<T: DeserializeOwned>(
        &self,
        script: &Script,
        root: impl Into<Root>,
        input: impl Serialize,
    ) -> Result<T> {
        let idle = self.0.idle_lanes.lock().pop();
        let mut lane = idle.unwrap_or_else(|| Lane { id: rand::random(), calls: 0 });
        lane.calls += 1;
        let input = packed(input);
        let id = lane.id.to_string();
        let number = lane.calls.to_string();
        let root = self.used(root.into());
        let result = self.send(script, root, &[&input, id.as_bytes(), number.as_bytes()], true).await;
        self.0.idle_lanes.lock().push(lane);
        result
    }

    pub(in crate::store) async fn send<T: DeserializeOwned>(
        &self,
        script: &Script,
        root: Root,
        arguments: &[&[u8]],
        needs_replicas: bool,
    ) -> Result<T> {
        let root = &self.key_of(root);
        // Boxed, or each caller's future would be as large as all that sending can involve.
        let reply = Box::pin(self.0.transport.send(Call { script, root, arguments, needs_replicas })).await;
        let reply = reply.map_err(|error| match error.code() {
            Some("OOM") => Problem::Full,
            _ => unavailable(format_args!("{}: {error}", script.name)),
        })?;
        rmp_serde::from_slice(result_in(&reply)?)
            .map_err(|error| unavailable(format_args!("{} gave a reply of the wrong shape: {error}", script.name)))
    }

    /// Matches each key that is under a board's root.
    pub(in crate::store) fn keys_of_boards(&self) -> String {
        format!("{}{{b*}}:*", self.0.prefix)
    }

    pub(in crate::store) fn key_of(&self, root: Root) -> String {
        match root {
            Root::Site => format!("{}{{site}}", self.0.prefix),
            Root::Board(board) => format!("{}{{b{board}}}", self.0.prefix),
        }
    }
}

pub(in crate::store) fn packed(input: impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(&input).expect("a script's input is plain data")
}

/// The cause is for the log, never for the caller.
pub(in crate::store) fn unavailable(error: impl std::fmt::Display) -> Problem {
    tracing::error!(%error, "a call to Redis failed");
    Code::Unavailable.into()
}

/// The result of a script that has nothing to report but that it ran.
pub(in crate::store) type Done = serde::de::IgnoredAny;
