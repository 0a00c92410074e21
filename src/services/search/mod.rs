//! Full-text search of one board.
//!
//! The index is in memory and holds nothing of its own. The first search builds it from Redis, and each
//! search first brings it up to date, so no instance is ever behind, and an unsearched board costs nothing.

mod index;

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use tokio::{sync::Mutex, task::spawn_blocking};

pub use self::index::Hit;
use self::index::Words;
use crate::{
    domain::{
        articles::{
            Article, Found,
            search::{Order, Query},
        },
        ids::BoardId,
        problem::{Code, Problem},
    },
    store::{Result, Seen, Store},
};

/// Of counts, or of places in Top.
const READ_AT_ONCE: usize = 1000;

pub struct Search {
    store: Store,
    board: BoardId,
    built: Mutex<Option<Built>>,
}

#[derive(Clone)]
struct Built {
    words: Arc<Words>,
    seen: Seen,
    /// It has all that was written up to this change of the board.
    as_of: u64,
}

fn failed(error: impl std::fmt::Display) -> Problem {
    tracing::error!(%error, "the search index failed");
    Code::Unavailable.into()
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> tantivy::Result<T> + Send + 'static) -> Result<T> {
    spawn_blocking(work).await.map_err(failed)?.map_err(failed)
}

impl Search {
    pub(super) fn new(store: Store, board: BoardId) -> Arc<Self> {
        Arc::new(Self { store, board, built: Mutex::default() })
    }

    /// How many articles were found, and the first `count` of them. The searcher has just read the board `as_of` a change.
    pub async fn find(
        self: &Arc<Self>,
        as_of: u64,
        query: &Query,
        order: Order,
        count: usize,
    ) -> Result<(usize, Vec<Hit>)> {
        let built = self.built.lock().await.clone();
        let words = match built.filter(|built| built.as_of == as_of) {
            Some(built) => built.words,
            // A task of its own, so that a searcher who gives up does not undo a long build.
            None => tokio::spawn(self.clone().catch_up(as_of)).await.map_err(failed)??,
        };
        let on_the_board = words.article_count();
        let query = query.clone();
        let find = move || {
            let hits = words.find(&query)?;
            let newer = |hit: &Hit| Reverse((hit.listing.posted_at, hit.article));
            Ok(match order {
                Order::Match => {
                    (hits.len(), first(hits, count, |hit| (Reverse((hit.score * 1000.0) as i64), newer(hit))))
                }
                Order::Time => (hits.len(), first(hits, count, newer)),
                Order::Votes => (hits.len(), hits),
            })
        };
        let (total, hits) = off_thread(find).await?;
        if order != Order::Votes {
            return Ok((total, hits));
        }
        // Where there are many matches, going down Top meets the first of them sooner than asking about each.
        let places = 3 * count * on_the_board / (2 * total).max(1);
        let hits = if places < 2 * total {
            self.first_in_top(hits, count, places.clamp(count, READ_AT_ONCE.max(count))).await?
        } else {
            self.most_voted(hits, count).await?
        };
        Ok((total, hits))
    }

    async fn most_voted(&self, hits: Vec<Hit>, count: usize) -> Result<Vec<Hit>> {
        let mut votes = HashMap::new();
        for some in hits.chunks(READ_AT_ONCE) {
            let articles: Vec<_> = some.iter().map(|hit| (hit.article, hit.listing.posted_at)).collect();
            votes.extend(some.iter().map(|hit| hit.article).zip(self.store.counts_of(self.board, &articles).await?));
        }
        Ok(first(hits, count, |hit| (Reverse(votes[&hit.article]), hit.listing.posted_at, hit.article)))
    }

    /// `hits` are in the order of their ids.
    async fn first_in_top(&self, hits: Vec<Hit>, count: usize, at_once: usize) -> Result<Vec<Hit>> {
        let mut found: Vec<Hit> = Vec::new();
        for place in (0..).step_by(at_once) {
            let ids = self.store.top_ids(self.board, place, at_once).await?;
            for at in ids.iter().filter_map(|id| hits.binary_search_by_key(id, |hit| hit.article).ok()) {
                // One that has lost votes meanwhile comes again.
                if found.len() < count && found.iter().all(|earlier| earlier.article != hits[at].article) {
                    found.push(hits[at]);
                }
            }
            if found.len() >= count.min(hits.len()) || ids.len() < at_once {
                break;
            }
        }
        Ok(found)
    }

    /// Gives each of `rows` what shows why it is among `hits`.
    pub async fn mark(&self, query: Query, hits: &[Hit], mut rows: Vec<Article>) -> Result<Vec<Article>> {
        let has_text = |hit: &&Hit| hit.comment.is_some() || hit.listing.has_content;
        let sources: Vec<_> = hits.iter().filter(has_text).map(|hit| (hit.article, hit.comment)).collect();
        let is_short = sources.is_empty();
        let contents = if is_short { Vec::new() } else { self.store.contents(self.board, &sources).await? };
        let mark = move || {
            for row in &mut rows {
                let source = sources.iter().zip(&contents).find(|((article, _), _)| *article == row.id);
                row.found = Some(Box::new(Found {
                    title_html: query.marked(&row.title),
                    excerpt_html: source.and_then(|(_, content)| query.excerpt(content)),
                    comment: source.and_then(|((_, comment), _)| *comment),
                }));
            }
            rows
        };
        if is_short { Ok(mark()) } else { spawn_blocking(mark).await.map_err(failed) }
    }

    async fn catch_up(self: Arc<Self>, as_of: u64) -> Result<Arc<Words>> {
        let mut built = self.built.lock().await;
        let (words, mut seen) = match built.clone() {
            Some(Built { words, seen, .. }) => (words, seen),
            None => (Arc::new(Words::new().map_err(failed)?), Seen::default()),
        };
        let mut writer = None;
        while let Some(texts) = self.store.texts(self.board, seen).await? {
            seen = texts.seen;
            let words = words.clone();
            writer = Some(off_thread(move || words.write(writer, texts)).await?);
        }
        if let Some(writer) = writer {
            let words = words.clone();
            off_thread(move || words.commit(writer)).await?;
        }
        *built = Some(Built { words: words.clone(), seen, as_of });
        Ok(words)
    }
}

fn first<Key: Ord>(mut hits: Vec<Hit>, count: usize, key: impl Fn(&Hit) -> Key) -> Vec<Hit> {
    if hits.len() > count {
        hits.select_nth_unstable_by_key(count, &key);
        hits.truncate(count);
    }
    hits.sort_unstable_by_key(key);
    hits
}
