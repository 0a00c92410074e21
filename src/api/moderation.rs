//! Reporting, and what moderators do.

use leptos::{server, server_fn::codec::GetUrl};
use serde::{Deserialize, Serialize};

use super::{Accepted, Field, caller::Caller};
use crate::domain::{
    article::ArticleStatus,
    board::Role,
    oversight::{Act, Log, Queue, Voters},
    problem::{Code, Fault, InField, Problem, Refusal},
};

#[server(name = SendReport, endpoint = "report")]
pub async fn report(board: Field, article: Field, comment: Field, reason: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    let (article, comment) = (article.required("article")?, comment.optional("comment")?);
    caller.site.store.report(board.id, person, article, comment, &reason.required("reason")?).await?;
    Ok(Accepted {})
}

#[server(name = ListReports, endpoint = "reports", input = GetUrl)]
pub async fn reports(board: Field) -> Result<Queue, Refusal> {
    let caller = Caller::current();
    Ok(caller.site.store.queue(&caller.moderating(&board, &Field::default()).await?).await?)
}

#[server(endpoint = "dismiss_reports")]
pub async fn dismiss_reports(board: Field, article: Field, comment: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board, &Field::default()).await?;
    caller.site.store.dismiss_reports(&by, article.required("article")?, comment.optional("comment")?).await?;
    Ok(Accepted {})
}

#[server(endpoint = "moderate_comment")]
pub async fn moderate_comment(board: Field, comment: Field, status: Field, reason: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board, &reason).await?;
    let status = status.one_of("status", &[ArticleStatus::Listed, ArticleStatus::Hidden])?;
    caller.site.store.moderate_comment(&by, comment.required("comment")?, status).await?;
    Ok(Accepted {})
}

#[server(endpoint = "mark_article")]
pub async fn mark_article(board: Field, article: Field, mark: Field, reason: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board, &reason).await?;
    caller.site.store.mark(&by, article.required("article")?, mark.required("mark")?).await?;
    Ok(Accepted {})
}

#[server(endpoint = "set_role")]
pub async fn set_role(board: Field, person: Field, role: Field, reason: Field) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board, &reason).await?;
    let role = role.one_of("role", &[Role::Banned, Role::Member, Role::Judge, Role::Moderator])?;
    caller.site.store.set_role(&by, person.required("person")?, role).await?;
    Ok(Accepted {})
}

#[server(name = ListVoters, endpoint = "voters", input = GetUrl)]
pub async fn voters(board: Field, article: Field, after: Field) -> Result<Voters, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board, &Field::default()).await?;
    let after = if after.is_given() { after.text().parse().map_err(|_| Fault::Unrecognised) } else { Ok(0) };
    Ok(caller.site.store.voters(&by, article.required("article")?, after.in_field("after")?).await?)
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Voided {
    pub votes: usize,
}

#[server(endpoint = "void_votes")]
pub async fn void_votes(board: Field, person: Field, reason: Field) -> Result<Voided, Refusal> {
    let caller = Caller::current();
    let (store, by, person) =
        (&caller.site.store, caller.moderating(&board, &reason).await?, person.required("person")?);
    if store.profile_with_karma_of_comments(by.board, person).await?.role != Role::Banned {
        return Err(Problem::from(Code::NotBanned).into());
    }
    // Logged first, so that a crash cannot leave votes voided in secret.
    store.record(&by, Act::VoidVotes, person).await?;
    Ok(Voided { votes: store.withdraw_votes_of(by.board, person).await? })
}

#[server(name = ReadLog, endpoint = "moderation_log", input = GetUrl)]
pub async fn moderation_log(board: Field, after: Field) -> Result<Log, Refusal> {
    let caller = Caller::current();
    Ok(caller.site.store.log(caller.visiting(&board).await?.board.id, after.optional("after")?).await?)
}
