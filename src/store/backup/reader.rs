//! Reads some keys of a snapshot into pages.
//!
//! They are read as they are now, and a script then says which have changed since the snapshot began. Those, and any
//! that take more than one read, are read again from their copies.

use redis::{FromRedisValue, Pipeline, Value};
use serde::Deserialize;
use serde_bytes::ByteBuf;
use tokio::sync::mpsc;

use super::{archive::Page, copier::Snapshot, pieces::Reading};
use crate::{
    domain::problem::{Code, Problem},
    store::{
        Result, Store,
        engine::{
            connection::{Done, packed, unavailable},
            input::input,
            script::essential,
        },
    },
};

/// A restore writes a page in one script.
const BYTES_IN_A_PAGE: usize = 100_000;

/// What `PEXPIRETIME` says of one that has just expired.
const NO_SUCH_KEY: i64 = -2;

pub(super) struct Reader<'a> {
    pub store: &'a Store,
    pub snapshot: &'a Snapshot,
    pub pages: &'a mpsc::Sender<Page>,
}

/// See `lua/backup/verify.lua`.
#[derive(Deserialize)]
struct Verdict {
    passing: Vec<usize>,
    copies: Vec<(usize, ByteBuf, i64)>,
}

impl Reader<'_> {
    pub async fn read(&self, suffixes: &[ByteBuf]) -> Result<()> {
        let Snapshot { id, root, .. } = self.snapshot;
        let (mut pieces, large) = self.glance(suffixes).await?;
        let asked = packed(input! { id, large });
        let Verdict { passing, copies } =
            self.store.send(essential!("backup/verify.lua"), *root, &arguments(&asked, suffixes), false).await?;
        for place in passing.into_iter().chain(copies.iter().map(|(place, ..)| *place)) {
            pieces[place].clear();
        }

        let mut page = Vec::new();
        for piece in pieces {
            self.add(&mut page, &piece).await?;
        }
        for (place, copy, expires_at_ms) in &copies {
            self.read_whole(&mut page, copy, &suffixes[*place], *expires_at_ms).await?;
        }
        if !copies.is_empty() {
            let asked = packed(input! { id });
            let copied = arguments(&asked, copies.iter().map(|(place, ..)| &suffixes[*place]));
            let _: Done = self.store.send(essential!("backup/release.lua"), *root, &copied, false).await?;
        }
        self.send(page).await
    }

    /// The first piece of each key, and the places of those that have more.
    async fn glance(&self, suffixes: &[ByteBuf]) -> Result<(Vec<Vec<u8>>, Vec<usize>)> {
        let root = self.store.key_of(self.snapshot.root);
        let keys: Vec<_> = suffixes.iter().map(|suffix| [root.as_bytes(), suffix].concat()).collect();
        let mut commands = Pipeline::new();
        for key in &keys {
            commands.cmd("TYPE").arg(key).cmd("PEXPIRETIME").arg(key);
        }
        let heads = Vec::<(String, i64)>::from_redis_value(Value::Array(self.ask(&commands).await?));

        let mut readings = Vec::new();
        commands.clear();
        for (place, (kind, expires_at_ms)) in heads.map_err(unavailable)?.into_iter().enumerate() {
            if let Some(reading) = Reading::of_type(kind, true).filter(|_| expires_at_ms != NO_SUCH_KEY) {
                commands.add_command(reading.next_command(&keys[place]));
                readings.push((place, reading, expires_at_ms));
            }
        }
        let mut pieces = vec![Vec::new(); keys.len()];
        let mut large = Vec::new();
        for ((place, mut reading, expires_at_ms), reply) in readings.into_iter().zip(self.ask(&commands).await?) {
            pieces[place] = reading.take_in(reply, &suffixes[place], expires_at_ms).map_err(unavailable)?;
            large.extend((!reading.is_done).then_some(place));
        }
        Ok((pieces, large))
    }

    async fn read_whole(&self, page: &mut Vec<u8>, copy: &[u8], suffix: &[u8], expires_at_ms: i64) -> Result<()> {
        let kind = self.ask(Pipeline::new().cmd("TYPE").arg(copy)).await?.remove(0);
        // A key that did not exist yet has no copy.
        let Some(mut reading) = Reading::of_type(String::from_redis_value(kind).map_err(unavailable)?, false) else {
            return Ok(());
        };
        while !reading.is_done {
            let reply = self.ask(Pipeline::new().add_command(reading.next_command(copy))).await?.remove(0);
            self.add(page, &reading.take_in(reply, suffix, expires_at_ms).map_err(unavailable)?).await?;
        }
        Ok(())
    }

    /// After a failure the backup starts again, as Redis may have restarted.
    async fn ask(&self, commands: &Pipeline) -> Result<Vec<Value>> {
        if commands.is_empty() {
            return Ok(Vec::new());
        }
        self.store.transport().read(commands).await.map_err(|error| {
            tracing::warn!(%error, "a backup could not read from Redis");
            Code::ChangedMeanwhile.into()
        })
    }

    async fn add(&self, page: &mut Vec<u8>, piece: &[u8]) -> Result<()> {
        page.extend_from_slice(piece);
        if page.len() > BYTES_IN_A_PAGE { self.send(std::mem::take(page)).await } else { Ok(()) }
    }

    async fn send(&self, pieces: Vec<u8>) -> Result<()> {
        if pieces.is_empty() {
            return Ok(());
        }
        // The writer has failed, and says why itself.
        self.pages.send(Page { root: self.snapshot.root, pieces }).await.map_err(|_| Problem::from(Code::Unavailable))
    }
}

fn arguments<'a>(input: &'a [u8], suffixes: impl IntoIterator<Item = &'a ByteBuf>) -> Vec<&'a [u8]> {
    [input].into_iter().chain(suffixes.into_iter().map(|suffix| &suffix[..])).collect()
}
