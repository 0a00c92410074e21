//! Finding articles by their words and their tags.

use leptos::{server, server_fn::codec::GetUrl};
use serde::{Deserialize, Serialize};

use super::{Field, caller::Caller};
use crate::domain::{
    article::Articles,
    problem::Refusal,
    ranking::PAGE_SIZE,
    tags::TagCount,
    text::{Bounded, Line},
};

/// Beyond this, a better query is quicker than more pages.
const MOST_SKIPPED: u32 = 1000;

#[server(name = SearchArticles, endpoint = "search", input = GetUrl)]
pub async fn search(board: Field, q: Field, after: Field) -> Result<Articles, Refusal> {
    let caller = Caller::current();
    let ((board, viewer), query) = (caller.reading(&board).await?, q.required::<Line<200>>("q")?);
    let skip = after.optional::<Bounded<0, MOST_SKIPPED>>("after")?.map_or(0, Bounded::get) as usize;
    let mut ids = board.search.find(&query, skip, PAGE_SIZE + 1).await?;
    let next = Some(skip + PAGE_SIZE).filter(|next| ids.len() > PAGE_SIZE && *next <= MOST_SKIPPED as usize);
    ids.truncate(PAGE_SIZE);
    let articles = caller.site.store.rows(board.id, viewer, &ids).await?;
    Ok(Articles { articles, next: next.map(|next| next.to_string()), ..Articles::default() })
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct TagCounts {
    pub tags: Vec<TagCount>,
}

#[server(name = ListTags, endpoint = "tags", input = GetUrl)]
pub async fn tags(board: Field) -> Result<TagCounts, Refusal> {
    let caller = Caller::current();
    Ok(TagCounts { tags: caller.site.store.tags(caller.visiting(&board).await?.board.id).await? })
}
