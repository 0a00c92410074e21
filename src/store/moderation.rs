//! Reports, what moderators do, and the log of it.

use serde::Serialize;

use super::{
    Result, Store,
    engine::{
        connection::Done,
        input::input,
        requests::Request,
        script::{essential, reading, writing},
    },
};
use crate::domain::{
    amount::Points,
    articles::{Verdict, ranking::PAGE_SIZE},
    commands::Precautions,
    comments::CommentVerdict,
    ids::{ArticleId, BoardId, CommentId, PacketId, PersonId},
    moderation::{Act, Decision, Log, Mark, OwnReport, Queue, Subject, Voter, Voters},
    points::EntryNumber,
    text::Reason,
};

const IN_THE_QUEUE: u32 = 50;

/// A moderator of a board, why they act, and what they had seen.
pub struct Moderator {
    pub board: BoardId,
    pub person: PersonId,
    pub reason: Option<Reason>,
    pub precautions: Precautions,
}

impl Moderator {
    pub fn new(board: BoardId, person: PersonId) -> Self {
        Self { board, person, reason: None, precautions: Precautions::default() }
    }

    pub fn because(self, reason: Option<Reason>) -> Self {
        Self { reason, ..self }
    }

    pub fn with(self, precautions: Precautions) -> Self {
        Self { precautions, ..self }
    }

    pub(super) fn request(&self, contents: impl Serialize) -> Option<Request> {
        Request::new(self.precautions.request.as_ref(), (contents, &self.reason))
    }
}

impl Store {
    pub async fn moderate(&self, by: &Moderator, article: ArticleId, status: Verdict) -> Result<()> {
        let request = by.request(("moderate", article, status));
        let act = input! { person: by.person, article, status, reason: &by.reason, request, seen: by.precautions.seen };
        self.call_once::<Done>(essential!("moderation/article.lua"), by.board, act).await.map(drop)
    }

    pub async fn moderate_edit(&self, by: &Moderator, article: ArticleId, decision: Decision) -> Result<()> {
        let request = by.request(("moderate_edit", article, decision));
        let is_approved = decision == Decision::Approve;
        let act =
            input! { person: by.person, article, is_approved, reason: &by.reason, request, seen: by.precautions.seen };
        self.call_once::<Done>(essential!("moderation/edit.lua"), by.board, act).await.map(drop)
    }

    pub async fn ban_asker(&self, by: &Moderator, article: ArticleId, is_banned: bool) -> Result<()> {
        let act = input! { person: by.person, article, is_banned, reason: &by.reason };
        self.call_once::<Done>(essential!("moderation/ban_asker.lua"), by.board, act).await.map(drop)
    }

    pub async fn mark(&self, by: &Moderator, article: ArticleId, mark: Mark) -> Result<()> {
        let request = by.request(("mark_article", article, mark));
        let act = input! { person: by.person, article, mark, reason: &by.reason, request, seen: by.precautions.seen };
        self.call_once::<Done>(essential!("moderation/mark_article.lua"), by.board, act).await.map(drop)
    }

    pub async fn moderate_comment(&self, by: &Moderator, comment: CommentId, status: CommentVerdict) -> Result<()> {
        let request = by.request(("moderate_comment", comment, status));
        let act = input! { person: by.person, comment, status, reason: &by.reason, request, seen: by.precautions.seen };
        self.call_once::<Done>(essential!("moderation/comment.lua"), by.board, act).await.map(drop)
    }

    pub async fn record(&self, by: &Moderator, act: Act, person: PersonId) -> Result<()> {
        let entry = input! { by: by.person, act, person, reason: &by.reason };
        let request = by.request(("record", act, person));
        self.call_once::<Done>(essential!("moderation/record.lua"), by.board, input! { entry, request }).await.map(drop)
    }

    /// Gives what went back to its sender.
    pub async fn remove_packet(&self, by: &Moderator, packet: PacketId) -> Result<Points> {
        let act = input! { person: by.person, packet, reason: &by.reason };
        self.call(essential!("moderation/remove_packet.lua"), by.board, act).await
    }

    pub async fn report(&self, board: BoardId, person: PersonId, subject: Subject, reason: &Reason) -> Result<()> {
        let report = input! { person, subject, reason };
        self.call_once::<Done>(writing!("moderation/report.lua"), board, report).await.map(drop)
    }

    pub async fn reports_by(&self, board: BoardId, person: PersonId) -> Result<Vec<OwnReport>> {
        self.scan_for(reading!("moderation/reports_by.lua"), board, person).await
    }

    pub async fn dismiss_reports(&self, by: &Moderator, subject: Subject) -> Result<()> {
        let request = by.request(("dismiss_reports", subject));
        let act = input! { person: by.person, subject, request, seen: by.precautions.seen };
        self.call_once::<Done>(essential!("moderation/dismiss.lua"), by.board, act).await.map(drop)
    }

    pub async fn queue(&self, by: &Moderator) -> Result<Queue> {
        self.call(reading!("moderation/queue.lua"), by.board, input! { viewer: by.person, count: IN_THE_QUEUE }).await
    }

    pub async fn log(&self, board: BoardId, after: Option<EntryNumber>) -> Result<Log> {
        self.call(reading!("moderation/log.lua"), board, input! { after, count: PAGE_SIZE }).await
    }

    pub async fn voters(&self, by: &Moderator, article: ArticleId, after: u64) -> Result<Voters> {
        let page = input! { article, cursor: after.to_string() };
        let (next, people): (String, Vec<PersonId>) =
            self.call(reading!("moderation/voters.lua"), by.board, page).await?;
        let ages = self.creation_times(&people).await?;
        let mut voters: Vec<Voter> = (self.members(by.board, &people).await?.into_iter().zip(ages))
            .map(|(member, created_ms)| Voter {
                id: member.id,
                name: member.name,
                role: member.role,
                created_at: created_ms.map(|ms| ms / 1000),
            })
            .collect();
        voters.sort_by_key(|voter| std::cmp::Reverse(voter.id));
        Ok(Voters { voters, next: (next != "0").then_some(next) })
    }
}
