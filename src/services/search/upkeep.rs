//! Brings a board's index up to date with Redis.

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use tokio::sync::{Mutex, watch};

use super::{failed, index::Words, off_thread};
use crate::{
    domain::ids::BoardId,
    store::{Result, Seen, Store},
};

/// Texts that take longer to index than a page may take.
pub const LONG_BACKLOG: u32 = 2000;
/// During a long build, what has been read becomes searchable this often.
const COMMIT_EVERY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// A program needs the whole answer.
    Endless,
    /// A visitor gets what there is, if the index is far behind.
    Brief,
}

pub(super) struct Upkeep {
    store: Store,
    board: BoardId,
    words: OnceLock<Arc<Words>>,
    /// Held by whoever is reading on.
    seen: Mutex<Seen>,
    /// The index has all that was written up to this change of the board.
    as_of: parking_lot::Mutex<Option<u64>>,
    is_far_behind: watch::Sender<bool>,
}

impl Upkeep {
    pub fn new(store: Store, board: BoardId) -> Arc<Self> {
        let is_far_behind = watch::Sender::new(false);
        let words = OnceLock::new();
        Arc::new(Self { store, board, words, seen: Mutex::default(), as_of: Default::default(), is_far_behind })
    }

    pub fn words(&self) -> Arc<Words> {
        self.words.get_or_init(|| Arc::new(Words::new().expect("an index in memory can always be made"))).clone()
    }

    /// Gives whether the index now has all up to the change `as_of`.
    pub async fn reach(self: &Arc<Self>, as_of: u64, patience: Patience) -> Result<bool> {
        if *self.as_of.lock() == Some(as_of) {
            return Ok(true);
        }
        // A task of its own, so that a searcher who gives up does not undo a long build.
        let catching_up = tokio::spawn(self.clone().catch_up(as_of));
        let mut is_far_behind = self.is_far_behind.subscribe();
        tokio::select! {
            caught_up = catching_up => caught_up.map_err(failed)?.map(|()| true),
            _ = is_far_behind.wait_for(|is| *is), if patience == Patience::Brief => Ok(false),
        }
    }

    /// For a board that has so many `texts`, so that no searcher finds the index far behind.
    pub async fn prepare(&self, texts: u32) -> Result<()> {
        let mut seen = self.seen.lock().await;
        if texts > seen.texts() + LONG_BACKLOG { self.read_on(&mut seen).await } else { Ok(()) }
    }

    async fn catch_up(self: Arc<Self>, as_of: u64) -> Result<()> {
        let mut seen = self.seen.lock().await;
        if *self.as_of.lock() != Some(as_of) {
            self.read_on(&mut seen).await?;
            *self.as_of.lock() = Some(as_of);
        }
        Ok(())
    }

    async fn read_on(&self, committed: &mut Seen) -> Result<()> {
        let mut seen = *committed;
        let mut committed_at = Instant::now();
        let mut writer = None;
        let mut next = self.store.texts(self.board, seen).await?;
        while let Some(texts) = next {
            seen = texts.seen;
            if texts.unseen > LONG_BACKLOG {
                self.is_far_behind.send_replace(true);
            }
            let commits = committed_at.elapsed() > COMMIT_EVERY;
            let words = self.words();
            let write = off_thread(move || {
                let mut writer = words.write(writer, texts)?;
                if commits {
                    words.commit(&mut writer)?;
                }
                Ok(writer)
            });
            let (written, read) = tokio::join!(write, self.store.texts(self.board, seen));
            writer = Some(written?);
            if commits {
                *committed = seen;
                committed_at = Instant::now();
            }
            next = read?;
        }
        if let Some(writer) = writer {
            let words = self.words();
            off_thread(move || words.finish(writer)).await?;
        }
        *committed = seen;
        self.is_far_behind.send_replace(false);
        Ok(())
    }
}
