//! Reports, what moderators do, and the log of it.

use super::{
    Result, Store,
    connection::{Done, Root::Site},
    input::input,
    script::{reading, writing},
};
use crate::domain::{
    article::ArticleStatus,
    ids::{ArticleId, BoardId, CommentId, PersonId},
    oversight::{Act, Log, Mark, Queue, Reason, Voter, Voters},
    ranking::PAGE_SIZE,
    wallet::EntryNumber,
};

const IN_THE_QUEUE: u32 = 50;

/// A moderator of a board, and why they act.
pub struct Moderator {
    pub board: BoardId,
    pub person: PersonId,
    pub reason: Option<Reason>,
}

impl Store {
    pub async fn moderate(&self, by: &Moderator, article: ArticleId, status: ArticleStatus) -> Result<()> {
        let act = input! { person: by.person, article, status, reason: &by.reason };
        self.call_once::<Done>(writing!("articles/moderate.lua"), by.board, act).await.map(drop)
    }

    pub async fn mark(&self, by: &Moderator, article: ArticleId, mark: Mark) -> Result<()> {
        let act = input! { person: by.person, article, mark, reason: &by.reason };
        self.call_once::<Done>(writing!("articles/mark.lua"), by.board, act).await.map(drop)
    }

    pub async fn moderate_comment(&self, by: &Moderator, comment: CommentId, status: ArticleStatus) -> Result<()> {
        let act = input! { person: by.person, comment, status, reason: &by.reason };
        self.call_once::<Done>(writing!("comments/moderate.lua"), by.board, act).await.map(drop)
    }

    pub async fn record(&self, by: &Moderator, act: Act, person: PersonId) -> Result<()> {
        let entry = input! { by: by.person, act, person, reason: &by.reason };
        self.call_once::<Done>(writing!("moderation/record.lua"), by.board, entry).await.map(drop)
    }

    /// Of the comment if there is one, and otherwise of the article.
    pub async fn report(
        &self,
        board: BoardId,
        person: PersonId,
        article: ArticleId,
        comment: Option<CommentId>,
        reason: &Reason,
    ) -> Result<()> {
        let report = input! { person, article, comment, reason };
        self.call_once::<Done>(writing!("moderation/report.lua"), board, report).await.map(drop)
    }

    pub async fn dismiss_reports(&self, by: &Moderator, article: ArticleId, comment: Option<CommentId>) -> Result<()> {
        self.call_once::<Done>(writing!("moderation/dismiss.lua"), by.board, input! { article, comment })
            .await
            .map(drop)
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
        let ages: Vec<i64> = self.call(reading!("accounts/ages.lua"), Site, &people).await?;
        let mut voters: Vec<Voter> = (self.members(by.board, &people).await?.into_iter().zip(ages))
            .map(|(member, at)| Voter {
                id: member.id,
                name: member.name,
                role: member.role,
                created_at: (at > 0).then_some(at),
            })
            .collect();
        voters.sort_by_key(|voter| std::cmp::Reverse(voter.id));
        Ok(Voters { voters, next: (next != "0").then_some(next) })
    }
}
