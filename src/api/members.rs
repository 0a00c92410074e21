//! A member's profile, history, saved articles and inbox, and what all members have been doing.

use leptos::{server, server_fn::codec::GetUrl};
use serde::{Deserialize, Serialize};

use super::{Accepted, Field, caller::Caller};
use crate::{
    domain::{
        article::Articles,
        comment::Comments,
        community::{Day, Inbox, Profile},
        problem::Refusal,
    },
    store::Selection,
};

#[server(name = ReadProfile, endpoint = "profile", input = GetUrl)]
pub async fn profile(board: Field, person: Field) -> Result<Profile, Refusal> {
    let caller = Caller::current();
    Ok(caller.site.profile(caller.visiting(&board).await?.board.id, person.required("person")?).await?)
}

#[server(endpoint = "articles_by", input = GetUrl)]
pub async fn articles_by(board: Field, person: Field, after: Field) -> Result<Articles, Refusal> {
    let ((board, viewer), person) = (Caller::current().reading(&board).await?, person.required("person")?);
    let selection = if viewer == Some(person) { Selection::AllBy(person) } else { Selection::By(person) };
    Ok(board.articles(viewer, selection, after.optional("after")?).await?)
}

#[server(endpoint = "comments_by", input = GetUrl)]
pub async fn comments_by(board: Field, person: Field, after: Field) -> Result<Comments, Refusal> {
    let caller = Caller::current();
    let ((board, viewer), person) = (caller.reading(&board).await?, person.required("person")?);
    Ok(caller.site.store.comments_by(board.id, viewer, person, after.optional("after")?).await?.rendered())
}

#[server(name = ListSaved, endpoint = "saved", input = GetUrl)]
pub async fn saved(board: Field, after: Field) -> Result<Articles, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let selection = Selection::SavedBy(visit.signed_in()?.id);
    Ok(visit.handle.articles(visit.viewer(), selection, after.optional("after")?).await?)
}

#[server(name = ReadInbox, endpoint = "inbox", input = GetUrl)]
pub async fn inbox(board: Field, after: Field) -> Result<Inbox, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    Ok(caller.site.store.inbox(visit.board.id, visit.signed_in()?.id, after.optional("after")?).await?)
}

#[server(endpoint = "mark_read")]
pub async fn mark_read(board: Field, number: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    caller.site.store.mark_read(visit.board.id, visit.signed_in()?.id, number.required("number")?).await?;
    Ok(Accepted {})
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Activity {
    /// Oldest first.
    pub days: Vec<Day>,
}

#[server(name = ReadActivity, endpoint = "activity", input = GetUrl)]
pub async fn activity(board: Field) -> Result<Activity, Refusal> {
    let caller = Caller::current();
    Ok(Activity { days: caller.site.store.activity(&caller.hosting(&board).await?.0.board).await? })
}
