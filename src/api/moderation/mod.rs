//! Moderation. Only this call is made from the browser's half, by a host's console.

#[cfg(feature = "ssr")]
pub mod acts;
#[cfg(feature = "ssr")]
pub mod reports;

use super::{
    Accepted,
    fields::{Field, apply, call},
};
#[cfg(feature = "ssr")]
use super::{caller::Caller, fields::precautions};
use crate::domain::{
    articles::Verdict,
    boards::Slug,
    commands::AsOf,
    ids::ArticleId,
    problem::Refusal,
    text::{Reason, RequestId},
};

/// A moderator lists an article, hides it or marks it answered. Listing a listed one approves its waiting edit.
#[apply(call!)]
#[server(endpoint = "moderate")]
pub async fn moderate(
    board: Field<Slug>,
    article: Field<ArticleId>,
    status: Field<Verdict>,
    reason: Field<Option<Reason>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.because(reason.optional()?).with(precautions(&request, &seen)?);
    let status = status.required()?;
    caller.site.store.moderate(&by, article.required()?, status).await?;
    Ok(Accepted {})
}
