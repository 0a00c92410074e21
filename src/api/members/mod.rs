//! Members, and what they follow. Only this call is made from the browser's half.

#[cfg(feature = "ssr")]
pub mod admitting;
#[cfg(feature = "ssr")]
pub mod following;
#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "ssr")]
pub mod profiles;

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{
    Accepted,
    fields::{Field, apply, call},
};
#[cfg(feature = "ssr")]
use crate::domain::members::Interest;
use crate::domain::{articles::tags::Tag, boards::Slug, ids::ArticleId, problem::Refusal};

/// Has the inbox tell of each new comment on an `article`, or of each new article with a `tag`; or with `stop` no longer.
#[apply(call!)]
#[server(endpoint = "follow")]
pub async fn follow(
    board: Field<Slug>,
    article: Field<Option<ArticleId>>,
    tag: Field<Option<Tag>>,
    stop: Field<bool>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    let interest = match tag.optional()? {
        Some(Tag(tag)) => Interest::Tag(tag),
        None => Interest::Article(article.needed()?),
    };
    caller.site.store.set_following(board.id, person, &interest, !stop.is_ticked()?).await?;
    Ok(Accepted {})
}
