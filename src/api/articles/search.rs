//! Finding articles by their words, by their tags, and among those that one has saved.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        caller::Caller,
        fields::{
            Field, apply, call,
            shapes::{After, HasShape, Shape},
        },
    },
    domain::{
        articles::{
            ArticleIds,
            ranking::{Articles, Cursor, PAGE_SIZE},
            search::{Order, Query},
            tags::TagCount,
        },
        boards::Slug,
        problem::Refusal,
        text::Bounded,
    },
    services::Patience,
    store::Selection,
};

/// Beyond this, a better query is quicker than more pages.
const MOST_SKIPPED: u32 = 1000;

impl HasShape for Query {
    const SHAPE: Shape = Shape::Text;
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SearchResults {
    #[serde(flatten)]
    pub page: Articles,
    /// How many articles were found in all.
    pub total: usize,
    /// The order used. While counts are hidden it is not `votes`.
    pub order: Order,
}

/// Articles that have all of the words of `q` or a comment that has, or that have `q` as their link. The best come first,
/// or by `order` the newest or the most voted for.
#[apply(call!)]
#[server(endpoint = "search", input = GetUrl)]
pub async fn search_articles(
    board: Field<Slug>,
    q: Field<Query>,
    order: Field<Option<Order>>,
    after: Field<After<Bounded<0, MOST_SKIPPED>>>,
) -> Result<SearchResults, Refusal> {
    Ok(search(board, q, order, after, Patience::Endless).await?.0)
}

/// With whether the whole board has been searched.
pub(super) async fn search(
    board: Field<Slug>,
    q: Field<Query>,
    order: Field<Option<Order>>,
    after: Field<After<Bounded<0, MOST_SKIPPED>>>,
    patience: Patience,
) -> Result<(SearchResults, bool), Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let search = &visit.handle.search;
    let query = q.required()?;
    let order =
        order.optional()?.filter(|order| *order != Order::Votes || !visit.board.round(None).hidden).unwrap_or_default();
    let skip = after.cursor()?.map_or(0, Bounded::get) as usize;
    let end = skip + PAGE_SIZE;
    let is_complete = search.catch_up(visit.board.as_of, patience).await?;
    let (total, hits) = search.find(&query, order, end).await?;
    let hits = hits.get(skip..).unwrap_or_default();
    let ids = ArticleIds(hits.iter().map(|hit| hit.article).collect());
    let articles = search.mark(query, hits, visit.handle.reads.rows.read(visit.viewer(), ids).await?).await?;
    let next = (total > end && end <= MOST_SKIPPED as usize).then(|| end.to_string());
    Ok((SearchResults { page: Articles { articles, next, ..Articles::default() }, total, order }, is_complete))
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct TagCounts {
    pub tags: Vec<TagCount>,
}

/// The 300 most used tags.
#[apply(call!)]
#[server(endpoint = "tags", input = GetUrl)]
pub async fn list_tags(board: Field<Slug>) -> Result<TagCounts, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    Ok(TagCounts { tags: visit.handle.reads.tags.read(None, ()).await? })
}

/// The caller's saved articles, the last saved first.
#[apply(call!)]
#[server(endpoint = "saved", input = GetUrl)]
pub async fn list_saved(board: Field<Slug>, after: Field<After<Cursor>>) -> Result<Articles, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let selection = Selection::SavedBy(visit.signed_in()?.id);
    Ok(visit.handle.reads.list.read(visit.viewer(), (selection, after.cursor()?)).await?)
}
