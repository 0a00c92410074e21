//! What a member follows, here and in a feed reader.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{boards::Slug, ids::PersonId, members::Following, problem::Refusal},
    pages::address::{feed_of, with_query},
};

/// The tags and articles that the caller follows.
#[apply(call!)]
#[server(endpoint = "following", input = GetUrl)]
pub async fn list_following(board: Field<Slug>) -> Result<Following, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    Ok(caller.site.store.following(visit.board.id, visit.signed_in()?.id).await?)
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct FeedAddress {
    pub url: String,
}

pub(super) fn feed_address(caller: &Caller, slug: &str, tag: Option<&str>, person: PersonId, secret: &str) -> String {
    caller.link_to(&with_query(&feed_of(slug, tag), &[("key", Some(&format!("{person}-{secret}")))]))
}

/// The caller's own address of the feed, which needs no sign-in. It stays the same until it is revoked.
#[apply(call!)]
#[server(endpoint = "make_feed_address")]
pub async fn make_feed_address(board: Field<Slug>) -> Result<FeedAddress, Refusal> {
    let caller = Caller::current();
    let (handle, person) = caller.acting_on(&board).await?;
    let secret = caller.site.store.make_feed_secret(handle.id, person).await?;
    Ok(FeedAddress { url: feed_address(&caller, board.text().trim(), None, person, &secret) })
}

/// Ends that address.
#[apply(call!)]
#[server(endpoint = "revoke_feed_address")]
pub async fn revoke_feed_address(board: Field<Slug>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    caller.site.store.revoke_feed_secret(visit.board.id, visit.signed_in()?.id).await?;
    Ok(Accepted {})
}
