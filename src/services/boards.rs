//! The queues and counters that an instance keeps for each board.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use parking_lot::{Mutex, RwLock};

use super::{
    batch::{Batcher, Pace},
    live::Live,
    member_names::MemberNames,
    reads::Reads,
    search::Search,
    shared_reads::Reader,
};
use crate::{
    domain::{
        articles::Tally,
        boards::Board,
        events::prizes::Luck,
        ids::{ArticleId, BoardId, PersonId},
        markdown,
        packets::Share,
        problem::{Code, unless},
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

    /// Lets go of those that have gone, without waiting for the job that would.
    pub async fn reconcile(&self) -> Result<()> {
        let known = self.known();
        let present: HashSet<BoardId> = self.store.inventory().await?.boards.into_iter().map(|(_, id)| id).collect();
        known.iter().filter(|(_, board)| !present.contains(board)).for_each(|(slug, _)| self.let_go(slug));
        Ok(())
    }

    pub(super) fn known(&self) -> Vec<(String, BoardId)> {
        self.by_slug.read().iter().map(|(slug, board)| (slug.clone(), board.id)).collect()
    }

    /// For a board that has been deleted, or whose slug has passed to another.
    pub(super) fn let_go(&self, slug: &str) {
        if let Some(board) = self.by_slug.write().remove(slug) {
            board.live.close();
        }
    }

    fn in_use(&self) -> Vec<Arc<BoardHandle>> {
        self.by_slug.read().values().cloned().collect()
    }

    /// For a page that has been read, so that its board is known here.
    pub fn count_visit(&self, slug: &str) {
        if let Some(board) = self.by_slug.read().get(slug) {
            board.unsaved_visits.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// Views that cannot be written are dropped: they are the one thing that may be lost.
    pub async fn save_views(&self) {
        for board in self.in_use() {
            let views: Vec<_> = board.unsaved_views.lock().drain().collect();
            let visits = board.unsaved_visits.swap(0, Ordering::Relaxed);
            if visits > 0 || !views.is_empty() {
                let _ = self.store.add_views(board.id, &views, visits).await;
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
    pub search: Search,
    pub member_names: MemberNames,
    pub reads: Arc<Reads>,
    votes: Batcher<Ballot, Tally>,
    grabs: Batcher<Attempt, Share>,
    read_marks: Batcher<(PersonId, ArticleId), ()>,
    unsaved_views: Mutex<HashMap<ArticleId, u64>>,
    unsaved_visits: AtomicU64,
    /// The version of its words about itself, and their HTML.
    about: tokio::sync::Mutex<(String, String)>,
}

impl BoardHandle {
    fn start(store: &Store, id: BoardId) -> Arc<Self> {
        let reads = Arc::new(Reads::new(store, id));
        Arc::new(Self {
            id,
            live: Live::new(store.clone(), id),
            search: Search::new(store.clone(), id),
            member_names: MemberNames::new(store.clone(), id),
            reads: reads.clone(),
            votes: Batcher::start(store, Pace::Prompt, move |store, ballots| {
                let ranks_now = reads.list.has_readers();
                async move { store.vote(id, &ballots, ranks_now).await }
            }),
            grabs: Batcher::start(store, Pace::Prompt, move |store, attempts| async move {
                store.grab(id, &attempts).await
            }),
            read_marks: Batcher::start(store, Pace::Gathering, move |store, marks| async move {
                store.mark_threads_read(id, &marks).await.map(|()| vec![Ok(()); marks.len()])
            }),
            unsaved_views: Mutex::default(),
            unsaved_visits: AtomicU64::default(),
            about: tokio::sync::Mutex::default(),
        })
    }

    pub async fn visit(&self, reader: Reader) -> Result<Board> {
        self.reads.visit.read(reader, ()).await
    }

    /// `board` is what `reader` has just read.
    pub async fn luck_of(&self, reader: Reader, board: &Board) -> Result<Luck> {
        let Some(person) = reader.filter(|_| board.has_prizes) else { return Ok(Luck::default()) };
        Ok(self.reads.prizes.read(None, ()).await?.luck_of(person))
    }

    /// In HTML. Each front page shows it, so it is read and rendered only when it has changed.
    pub async fn about(&self, store: &Store, board: &Board) -> Result<Option<String>> {
        let Some(version) = &board.settings.look.about else { return Ok(None) };
        let mut kept = self.about.lock().await;
        if kept.0 != *version {
            let Some(text) = unless(Code::NotFound, store.about(self.id).await)? else { return Ok(None) };
            *kept = (version.clone(), markdown::to_html(&text));
        }
        Ok(Some(kept.1.clone()))
    }

    pub async fn vote(&self, ballot: Ballot) -> Result<Tally> {
        self.votes.submit(ballot).await
    }

    pub async fn grab(&self, attempt: Attempt) -> Result<Share> {
        self.grabs.submit(attempt).await
    }

    pub async fn mark_thread_read(&self, person: PersonId, article: ArticleId) -> Result<()> {
        self.read_marks.submit((person, article)).await
    }

    /// Returns how many of the article's views are still to be saved, this one included.
    pub fn count_view(&self, article: ArticleId) -> u64 {
        *self.unsaved_views.lock().entry(article).and_modify(|views| *views += 1).or_insert(1)
    }
}
