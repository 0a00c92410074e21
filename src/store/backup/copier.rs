//! Begins the snapshots of roots, finds their keys, and has each read as of the instant at which its snapshot began.

use std::{
    collections::{BTreeSet, HashMap, hash_map::Entry},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use futures::{StreamExt, TryStreamExt, stream};
use serde_bytes::ByteBuf;
use tokio::{sync::mpsc, time::sleep};

use super::{archive::Page, reader::Reader};
use crate::{
    domain::{
        ids::BoardId,
        problem::{Code, unless},
    },
    store::{
        Report, Result, Store,
        engine::{
            connection::{Done, Root},
            input::input,
            script::{Script, essential},
        },
        random_id,
    },
};

const KEYS_AT_ONCE: usize = 200;
/// So that Redis works on one while the next is taken in.
const READS_AT_ONCE: usize = 3;
/// While another backup has a root.
const PAUSE: Duration = Duration::from_millis(100);
/// A third of a lease.
const RENEW_EVERY: Duration = Duration::from_secs(10);
/// They share a write to disk.
const RENEWALS_AT_ONCE: usize = 64;

pub(super) struct Copier<'a> {
    store: &'a Store,
    pages: mpsc::Sender<Page>,
    report: Report<'a>,
    keys_found: AtomicUsize,
    keys_read: AtomicUsize,
}

pub(super) struct Snapshot {
    pub id: String,
    pub root: Root,
    /// Names the Redis that has it.
    process: String,
}

/// The suffixes of keys, by the key of their root.
type Listing = HashMap<Vec<u8>, Vec<ByteBuf>>;

impl<'a> Copier<'a> {
    pub fn new(store: &'a Store, pages: mpsc::Sender<Page>, report: Report<'a>) -> Self {
        Self { store, pages, report, keys_found: 0.into(), keys_read: 0.into() }
    }

    pub async fn begin(&self, root: Root, id: String) -> Result<Snapshot> {
        loop {
            let process: String = self.store.call_unconfirmed(essential!("backup/begin.lua"), root, &id).await?;
            if !process.is_empty() {
                return Ok(Snapshot { id, root, process });
            }
            sleep(PAUSE).await;
        }
    }

    pub async fn finish(&self, snapshot: &Snapshot) -> Result<()> {
        while self.store.call_unconfirmed(essential!("backup/finish.lua"), snapshot.root, &snapshot.id).await? {}
        Ok(())
    }

    pub async fn copy_site(&self, site: Snapshot) -> Result<()> {
        let copy = async {
            let pattern = self.store.key_of(Root::Site) + ":*";
            let suffixes = self.scan(&site, &pattern).await?.into_values().flatten().collect();
            self.copy(&site, suffixes).await
        };
        copy.await.and(self.finish(&site).await)
    }

    /// Gives those that were there. Their snapshots all begin first, so that one scan of a Redis finds the keys of all.
    /// They begin in order, so two backups cannot wait for each other.
    pub async fn copy_boards(&self, boards: BTreeSet<BoardId>) -> Result<BTreeSet<BoardId>> {
        let id = random_id();
        let mut unfinished = Vec::new();
        let copy = async {
            for board in &boards {
                unfinished.extend(unless(Code::NotFound, self.begin((*board).into(), id.clone()).await)?);
            }
            self.copy_each(&mut unfinished).await
        };
        let found = tokio::select! {
            found = copy => found,
            never = self.keep_renewing(&boards, &id) => never,
        };
        for snapshot in unfinished {
            self.finish(&snapshot).await?;
        }
        found
    }

    async fn copy_each(&self, unfinished: &mut Vec<Snapshot>) -> Result<BTreeSet<BoardId>> {
        let mut listings: HashMap<String, Listing> = HashMap::new();
        let mut found = BTreeSet::new();
        unfinished.reverse();
        while let Some(snapshot) = unfinished.last() {
            let copy = async {
                let listing = match listings.entry(snapshot.process.clone()) {
                    Entry::Occupied(scanned) => scanned.into_mut(),
                    Entry::Vacant(place) => place.insert(self.scan(snapshot, &self.store.keys_of_boards()).await?),
                };
                let suffixes = listing.remove(self.store.key_of(snapshot.root).as_bytes());
                self.copy(snapshot, suffixes.unwrap_or_default()).await
            };
            let copied = unless(Code::NotFound, copy.await)?;
            if let (Some(()), Root::Board(board)) = (copied, snapshot.root) {
                found.insert(board);
            }
            self.finish(snapshot).await?;
            unfinished.pop();
        }
        Ok(found)
    }

    async fn keep_renewing(&self, boards: &BTreeSet<BoardId>, id: &str) -> ! {
        loop {
            sleep(RENEW_EVERY).await;
            let renew = |board: BoardId| async move {
                let _ = self.store.call_unconfirmed::<Done>(essential!("backup/renew.lua"), board, id).await;
            };
            stream::iter(boards.clone()).for_each_concurrent(RENEWALS_AT_ONCE, renew).await;
        }
    }

    /// Of the Redis that has `snapshot`.
    async fn scan(&self, snapshot: &Snapshot, pattern: &str) -> Result<Listing> {
        let mut listing = Listing::new();
        let keys = self.list(essential!("backup/scan.lua"), snapshot, pattern).await?;
        self.keys_found.fetch_add(keys.len(), Relaxed);
        for key in keys {
            let (root, suffix) = key.split_at(key.iter().position(|byte| *byte == b'}').map_or(0, |at| at + 1));
            listing.entry(root.to_vec()).or_default().push(ByteBuf::from(suffix));
        }
        Ok(listing)
    }

    async fn list(&self, script: &Script, snapshot: &Snapshot, pattern: &str) -> Result<Vec<ByteBuf>> {
        let mut all = Vec::new();
        let mut cursor = "0".to_owned();
        loop {
            let step = input! { id: &snapshot.id, pattern, cursor };
            let (next, some): (String, Vec<ByteBuf>) = self.store.call_unconfirmed(script, snapshot.root, step).await?;
            all.extend(some);
            if next == "0" {
                return Ok(all);
            }
            cursor = next;
        }
    }

    /// `suffixes` are from a scan that began after the snapshot.
    async fn copy(&self, snapshot: &Snapshot, mut suffixes: Vec<ByteBuf>) -> Result<()> {
        suffixes.extend(self.list(essential!("backup/list.lua"), snapshot, "").await?);
        suffixes.sort_unstable();
        suffixes.dedup();
        let reader = Reader { store: self.store, snapshot, pages: &self.pages };
        let reads: Vec<_> = suffixes.chunks(KEYS_AT_ONCE).map(|some| self.read(&reader, some)).collect();
        stream::iter(reads).buffer_unordered(READS_AT_ONCE).try_collect::<()>().await?;
        // The root's own hash comes last.
        reader.read(&[ByteBuf::new()]).await
    }

    async fn read(&self, reader: &Reader<'_>, suffixes: &[ByteBuf]) -> Result<()> {
        reader.read(suffixes).await?;
        let done = self.keys_read.fetch_add(suffixes.len(), Relaxed) + suffixes.len();
        (self.report)(done, self.keys_found.load(Relaxed).max(done));
        Ok(())
    }
}
