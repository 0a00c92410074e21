//! Finding articles by their words, by their tags, and among those that one has saved.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        caller::Caller,
        fields::{Field, apply, call, shapes::After},
    },
    domain::{
        articles::{
            ArticleIds,
            ranking::{Articles, Cursor, PAGE_SIZE},
            tags::TagCount,
        },
        boards::Slug,
        problem::Refusal,
        text::{Bounded, Line},
    },
    store::Selection,
};

/// Beyond this, a better query is quicker than more pages.
const MOST_SKIPPED: u32 = 1000;

/// Articles with all of the words of `q`, best first.
#[apply(call!)]
#[server(endpoint = "search", input = GetUrl)]
pub async fn search_articles(
    board: Field<Slug>,
    q: Field<Line<200>>,
    after: Field<After<Bounded<0, MOST_SKIPPED>>>,
) -> Result<Articles, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    let query = q.required()?;
    let skip = after.cursor()?.map_or(0, Bounded::get) as usize;
    let mut ids = board.search.find(&query, skip, PAGE_SIZE + 1).await?;
    let has_more = ids.len() > PAGE_SIZE && skip + PAGE_SIZE <= MOST_SKIPPED as usize;
    ids.truncate(PAGE_SIZE);
    let articles = board.reads.rows.read(viewer, ArticleIds(ids)).await?;
    Ok(Articles { articles, next: has_more.then(|| (skip + PAGE_SIZE).to_string()), ..Articles::default() })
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

/// The caller's saved articles.
#[apply(call!)]
#[server(endpoint = "saved", input = GetUrl)]
pub async fn list_saved(board: Field<Slug>, after: Field<After<Cursor>>) -> Result<Articles, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let selection = Selection::SavedBy(visit.signed_in()?.id);
    Ok(visit.handle.reads.list.read(visit.viewer(), (selection, after.cursor()?)).await?)
}
