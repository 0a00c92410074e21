//! What else moderators do, and the public log of it.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call, precautions, shapes::After},
        packets::Closed,
        to_the_end,
    },
    domain::{
        boards::{Role, Slug},
        commands::{AsOf, Precautions},
        comments::CommentVerdict,
        fault::Fault,
        ids::{ArticleId, CommentId, PacketId, PersonId},
        moderation::{Act, Decision, Log, Mark, Voters},
        points::EntryNumber,
        problem::{Code, Problem, Refusal},
        text::{Reason, RequestId},
    },
};

/// A moderator hides a comment, or lists it again.
#[apply(call!)]
#[server(endpoint = "moderate_comment")]
pub async fn moderate_comment(
    board: Field<Slug>,
    comment: Field<CommentId>,
    status: Field<CommentVerdict>,
    reason: Field<Option<Reason>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.because(reason.optional()?).with(precautions(&request, &seen)?);
    let status = status.required()?;
    caller.site.store.moderate_comment(&by, comment.required()?, status).await?;
    Ok(Accepted {})
}

/// A moderator approves or refuses the edit of an article that waits. The article stays listed either way.
#[apply(call!)]
#[server(endpoint = "moderate_edit")]
pub async fn moderate_edit(
    board: Field<Slug>,
    article: Field<ArticleId>,
    decision: Field<Decision>,
    reason: Field<Option<Reason>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.because(reason.optional()?).with(precautions(&request, &seen)?);
    caller.site.store.moderate_edit(&by, article.required()?, decision.required()?).await?;
    Ok(Accepted {})
}

/// A moderator ends a packet, refunds the rest and hides its greeting.
#[apply(call!)]
#[server(endpoint = "remove_packet")]
pub async fn remove_packet(
    board: Field<Slug>,
    packet: Field<PacketId>,
    reason: Field<Option<Reason>>,
) -> Result<Closed, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.because(reason.optional()?);
    Ok(Closed { refunded: caller.site.store.remove_packet(&by, packet.required()?).await? })
}

/// A moderator pins an article to the head of Hot, or locks it against comments and edits.
#[apply(call!)]
#[server(endpoint = "mark_article")]
pub async fn mark_article(
    board: Field<Slug>,
    article: Field<ArticleId>,
    mark: Field<Mark>,
    reason: Field<Option<Reason>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.because(reason.optional()?).with(precautions(&request, &seen)?);
    caller.site.store.mark(&by, article.required()?, mark.required()?).await?;
    Ok(Accepted {})
}

/// A moderator bans whoever asked an anonymous question, without learning who that is, or with `revoke` lifts that ban.
#[apply(call!)]
#[server(endpoint = "ban_asker")]
pub async fn ban_asker(
    board: Field<Slug>,
    article: Field<ArticleId>,
    revoke: Field<bool>,
    reason: Field<Option<Reason>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.because(reason.optional()?);
    caller.site.store.ban_asker(&by, article.required()?, !revoke.is_ticked()?).await?;
    Ok(Accepted {})
}

/// For a moderator, an open article's voters.
#[apply(call!)]
#[server(endpoint = "voters", input = GetUrl)]
pub async fn list_voters(
    board: Field<Slug>,
    article: Field<ArticleId>,
    after: Field<Option<String>>,
) -> Result<Voters, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?;
    let article = article.required()?;
    let cursor =
        if after.is_given() { after.text().parse().map_err(|_| after.problem(Fault::Unrecognised))? } else { 0 };
    Ok(caller.site.store.voters(&by, article, cursor).await?)
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Voided {
    pub votes: usize,
    pub comment_votes: usize,
}

/// A moderator withdraws a banned account's votes on open articles and on comments.
#[apply(call!)]
#[server(endpoint = "void_votes")]
pub async fn void_votes(
    board: Field<Slug>,
    person: Field<PersonId>,
    reason: Field<Option<Reason>>,
    request: Field<Option<RequestId>>,
) -> Result<Voided, Refusal> {
    let caller = Caller::current();
    let store = caller.site.store.clone();
    let by = caller.moderating(&board).await?.because(reason.optional()?);
    let by = by.with(Precautions { request: request.optional()?, seen: None });
    let person = person.required()?;
    if store.profile_with_karma_of_comments(by.board, person).await?.role != Role::Banned {
        return Err(Problem::from(Code::NotBanned).into());
    }
    let steps = async move {
        // Logged first, so that a crash cannot leave votes voided in secret.
        store.record(&by, Act::VoidVotes, person).await?;
        let votes = store.withdraw_votes_of(by.board, person).await?;
        Ok(Voided { votes, comment_votes: store.withdraw_comment_votes_of(by.board, person).await? })
    };
    Ok(to_the_end(steps).await?)
}

/// The public log of what moderators have done.
#[apply(call!)]
#[server(endpoint = "moderation_log", input = GetUrl)]
pub async fn read_log(board: Field<Slug>, after: Field<After<EntryNumber>>) -> Result<Log, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    Ok(visit.handle.reads.log.read(None, after.cursor()?).await?)
}
