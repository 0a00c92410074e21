//! Reporting, and the queue of reports.

use leptos::server_fn::codec::GetUrl;

use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call, form, precautions},
    },
    domain::{
        boards::Slug,
        commands::AsOf,
        ids::{ArticleId, CommentId, PacketId},
        moderation::{Queue, Subject},
        problem::{Problem, Refusal},
        text::{Reason, RequestId},
    },
};

#[apply(form!)]
pub struct SubjectForm {
    article: Field<Option<ArticleId>>,
    comment: Field<Option<CommentId>>,
    packet: Field<Option<PacketId>>,
}

impl SubjectForm {
    fn subject(&self) -> Result<Subject, Problem> {
        Ok(match self.packet.optional()? {
            Some(packet) => Subject::Packet { packet },
            None => Subject::Writing { article: self.article.needed()?, comment: self.comment.optional()? },
        })
    }
}

/// Any member reports an `article`, a `comment` on that article, or a `packet`.
#[apply(call!)]
#[server(endpoint = "report")]
pub async fn send_report(
    board: Field<Slug>,
    reason: Field<Reason>,
    #[server(flatten)] form: SubjectForm,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    caller.site.store.report(board.id, person, form.subject()?, &reason.required()?).await?;
    Ok(Accepted {})
}

/// What waits for a moderator.
#[apply(call!)]
#[server(endpoint = "reports", input = GetUrl)]
pub async fn list_reports(board: Field<Slug>) -> Result<Queue, Refusal> {
    let caller = Caller::current();
    Ok(caller.site.store.queue(&caller.moderating(&board).await?).await?)
}

/// A moderator closes the reports of an `article`, a `comment` on that article, or a `packet`.
#[apply(call!)]
#[server(endpoint = "dismiss_reports")]
pub async fn dismiss_reports(
    board: Field<Slug>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
    #[server(flatten)] form: SubjectForm,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.with(precautions(&request, &seen)?);
    caller.site.store.dismiss_reports(&by, form.subject()?).await?;
    Ok(Accepted {})
}
