//! The queues and counters that an instance keeps for each board.

use std::{collections::HashMap, sync::Arc};

use parking_lot::{Mutex, RwLock};

use super::{batch::Batcher, live::Live};
use crate::{
    domain::{
        article::Tally,
        ids::{ArticleId, BoardId},
        packet::Share,
    },
    store::{Attempt, Ballot, Result, Store},
};

pub struct Boards {
    store: Store,
    by_slug: RwLock<HashMap<String, Arc<BoardHandle>>>,
}

impl Boards {
    pub(super) fn new(store: Store) -> Self {
        Self { store, by_slug: RwLock::default() }
    }

    pub async fn get(&self, slug: &str) -> Result<Arc<BoardHandle>> {
        if let Some(board) = self.by_slug.read().get(slug) {
            return Ok(board.clone());
        }
        let id = self.store.find_board(slug).await?;
        let mut by_slug = self.by_slug.write();
        Ok(by_slug.entry(slug.to_owned()).or_insert_with(|| BoardHandle::start(&self.store, id)).clone())
    }

    fn in_use(&self) -> Vec<Arc<BoardHandle>> {
        self.by_slug.read().values().cloned().collect()
    }

    /// Views that cannot be written are dropped: they are the one thing that may be lost.
    pub async fn save_views(&self) {
        for board in self.in_use() {
            let views: Vec<_> = board.unsaved_views.lock().drain().collect();
            if !views.is_empty() {
                let _ = self.store.add_views(board.id, &views).await;
            }
        }
    }

    /// Ends every viewer's stream, which would otherwise keep the server from stopping.
    pub fn close_streams(&self) {
        for board in self.in_use() {
            board.live.close();
        }
    }
}

pub struct BoardHandle {
    pub id: BoardId,
    pub live: Arc<Live>,
    votes: Batcher<Ballot, Tally>,
    grabs: Batcher<Attempt, Share>,
    unsaved_views: Mutex<HashMap<ArticleId, u64>>,
}

impl BoardHandle {
    fn start(store: &Store, id: BoardId) -> Arc<Self> {
        let (for_votes, for_grabs) = (store.clone(), store.clone());
        Arc::new(Self {
            id,
            live: Live::new(store.clone(), id),
            votes: Batcher::start(move |ballots| {
                let store = for_votes.clone();
                async move { store.vote(id, &ballots).await }
            }),
            grabs: Batcher::start(move |attempts| {
                let store = for_grabs.clone();
                async move { store.grab(id, &attempts).await }
            }),
            unsaved_views: Mutex::default(),
        })
    }

    pub async fn vote(&self, ballot: Ballot) -> Result<Tally> {
        self.votes.submit(ballot).await
    }

    pub async fn grab(&self, attempt: Attempt) -> Result<Share> {
        self.grabs.submit(attempt).await
    }

    /// Returns how many of the article's views are still to be saved, this one included.
    pub fn count_view(&self, article: ArticleId) -> u64 {
        *self.unsaved_views.lock().entry(article).and_modify(|views| *views += 1).or_insert(1)
    }
}
