//! Full-text search of one board.
//!
//! The index is in memory and holds nothing of its own. A job builds it for a large board, and the first search
//! for a small one. Each search first brings it up to date, so no instance is behind.

mod index;
mod matching;
mod upkeep;

use std::{cmp::Reverse, sync::Arc};

use tokio::task::spawn_blocking;

use self::upkeep::Upkeep;
pub use self::{
    index::Hit,
    upkeep::{LONG_BACKLOG, Patience},
};
use super::shared_reads::{SharedReads, same_for_all};
use crate::{
    domain::{
        articles::{
            Article, Found,
            search::{Order, Query},
        },
        ids::{ArticleId, BoardId, CommentId},
        problem::{Code, Problem},
    },
    store::{Result, Store, TopIds},
};

/// Of counts, or of places in Top.
const READ_AT_ONCE: usize = 2000;
/// Reading one article's count costs as much as reading this many places of Top.
const PLACES_FOR_A_COUNT: usize = 3;

/// An article, or the comment that is given with it.
type Source = (ArticleId, Option<CommentId>);

pub struct Search {
    store: Store,
    board: BoardId,
    upkeep: Arc<Upkeep>,
    contents: SharedReads<Vec<Source>, Arc<Vec<String>>>,
}

fn failed(error: impl std::fmt::Display) -> Problem {
    tracing::error!(%error, "the search index failed");
    Code::Unavailable.into()
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> tantivy::Result<T> + Send + 'static) -> Result<T> {
    spawn_blocking(work).await.map_err(failed)?.map_err(failed)
}

impl Search {
    pub(super) fn new(store: Store, board: BoardId) -> Self {
        let contents = SharedReads::new(&store, board, |store, board, sources: Vec<_>, readers| {
            Box::pin(async move { Ok(same_for_all(Arc::new(store.contents(board, &sources).await?), &readers)) })
        });
        Self { upkeep: Upkeep::new(store.clone(), board), contents, store, board }
    }

    /// For a searcher who has just read the board `as_of` a change. Gives whether all of it can now be found.
    pub async fn catch_up(&self, as_of: u64, patience: Patience) -> Result<bool> {
        self.upkeep.reach(as_of, patience).await
    }

    /// How many articles were found, and the first `count` of them.
    pub async fn find(&self, query: &Query, order: Order, count: usize) -> Result<(usize, Vec<Hit>)> {
        let words = self.upkeep.words();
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
        let hits = match self.first_in_top(&hits, count, on_the_board).await? {
            Some(found) => found,
            None => self.most_voted(hits, count).await?,
        };
        Ok((total, hits))
    }

    async fn most_voted(&self, hits: Vec<Hit>, count: usize) -> Result<Vec<Hit>> {
        let mut counted: Vec<_> = hits.iter().filter_map(|hit| Some((hit, hit.listing.sealed_votes?))).collect();
        let unknown: Vec<_> = hits.iter().filter(|hit| hit.listing.sealed_votes.is_none()).collect();
        for some in unknown.chunks(READ_AT_ONCE) {
            let articles = some.iter().map(|hit| (hit.article, hit.listing.posted_at));
            counted.extend(some.iter().copied().zip(self.store.counts_of(self.board, articles).await?));
        }
        let best = first(counted, count, |(hit, votes)| (Reverse(*votes), hit.listing.posted_at, hit.article));
        Ok(best.into_iter().map(|(hit, _)| *hit).collect())
    }

    /// Where many counts are unknown, going down Top meets the first of `hits` sooner than asking about each. It gives
    /// up where that has become the longer way. `hits` are in the order of their ids.
    async fn first_in_top(&self, hits: &[Hit], count: usize, on_the_board: usize) -> Result<Option<Vec<Hit>>> {
        let mut places_left = PLACES_FOR_A_COUNT * hits.iter().filter(|hit| hit.listing.sealed_votes.is_none()).count();
        // Half as many again as would hold them, if they were spread evenly.
        let mut places = (3 * count * on_the_board / (2 * hits.len()).max(1)).max(count);
        let mut found: Vec<Hit> = Vec::new();
        let mut after = None;
        while places < places_left {
            let at_once = places.min(READ_AT_ONCE);
            let TopIds { ids, last } = self.store.top_ids(self.board, after, at_once).await?;
            for at in ids.iter().filter_map(|id| hits.binary_search_by_key(id, |hit| hit.article).ok()) {
                // One that has lost votes meanwhile comes again.
                if found.len() < count && found.iter().all(|earlier| earlier.article != hits[at].article) {
                    found.push(hits[at]);
                }
            }
            if found.len() >= count.min(hits.len()) || ids.len() < at_once {
                return Ok(Some(found));
            }
            after = last;
            places_left -= at_once;
            places = (2 * at_once).min(READ_AT_ONCE);
        }
        Ok(None)
    }

    /// Gives each of `rows` what shows why it is among `hits`.
    pub async fn mark(&self, query: Query, hits: &[Hit], mut rows: Vec<Article>) -> Result<Vec<Article>> {
        let has_text = |hit: &&Hit| hit.comment.is_some() || hit.listing.has_content;
        let sources: Vec<_> = hits.iter().filter(has_text).map(|hit| (hit.article, hit.comment)).collect();
        let is_short = sources.is_empty();
        let contents = if is_short { Arc::default() } else { self.contents.read(None, sources.clone()).await? };
        let mark = move || {
            for row in &mut rows {
                let source = sources.iter().zip(&*contents).find(|((article, _), _)| *article == row.id);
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

    pub(super) async fn prepare(&self, texts: u32) -> Result<()> {
        self.upkeep.prepare(texts).await
    }
}

fn first<T, Key: Ord>(mut hits: Vec<T>, count: usize, key: impl Fn(&T) -> Key) -> Vec<T> {
    if hits.len() > count {
        hits.select_nth_unstable_by_key(count, &key);
        hits.truncate(count);
    }
    hits.sort_unstable_by_key(key);
    hits
}
