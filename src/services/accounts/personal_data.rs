//! All that the site holds about one account.

use futures::future::try_join_all;
use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        accounts::{Device, Person},
        articles::Article,
        attachments::Attachment,
        comments::Comment,
        ids::{ArticleId, BoardId, CommentId, PacketId, PersonId},
        members::{Following, Note, Profile},
        moderation::OwnReport,
        points::{Movement, StatementLine},
        problem::{Code, unless},
    },
    services::Site,
    store::{CommentsBy, Result, Selection, Store},
};

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct PersonalData {
    pub account: Person,
    /// At the site's provider: its issuer, and their subject there.
    pub identity: Option<String>,
    pub sessions: Vec<Device>,
    pub boards: Vec<Membership>,
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Membership {
    pub board: String,
    pub profile: Profile,
    pub articles: Vec<Article>,
    pub comments: Vec<Comment>,
    /// On articles that are still open. Older votes are not kept.
    pub votes: Vec<ArticleId>,
    pub comment_votes: Vec<CommentId>,
    pub saved: Vec<ArticleId>,
    pub following: Following,
    /// Those that still wait. No others are kept.
    pub reports: Vec<OwnReport>,
    pub greetings: Vec<Greeting>,
    pub pictures: Vec<Attachment>,
    /// Their articles as they would be once those edits are approved.
    pub waiting_edits: Vec<Article>,
    pub inbox: Vec<Note>,
    pub statement: Vec<StatementLine>,
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Greeting {
    pub packet: PacketId,
    pub greeting: String,
}

pub async fn of(site: &Site, account: &Person) -> Result<PersonalData> {
    let store = &site.store;
    let mut boards = Vec::new();
    for (slug, board) in store.inventory().await?.boards {
        let read = async {
            let profile = site.profile(&*site.boards.get(&slug).await?, account.id).await?;
            membership(store, board, slug, profile).await
        };
        // Not found: they have never been on it, or it has been deleted meanwhile.
        boards.extend(unless(Code::NotFound, read.await)?);
    }
    let identity = site.account(account).await?.identity;
    Ok(PersonalData { account: account.clone(), identity, sessions: store.devices(account.id, None).await?, boards })
}

async fn membership(store: &Store, board: BoardId, slug: String, profile: Profile) -> Result<Membership> {
    let person: PersonId = profile.id;
    let mut articles = Vec::new();
    let named = store.all_of(board, || Selection::AllBy(person)).await?;
    let anonymous = store.all_of(board, || Selection::AnonymouslyBy(person)).await?;
    for some in [named, anonymous].concat().chunks(100) {
        articles.extend(try_join_all(some.iter().map(|row| store.article(board, Some(person), row.id))).await?);
    }
    let own_comments = |after| async move {
        let page = CommentsBy { person, is_own: true, after, is_rendered: false };
        Ok(store.comments_by(board, &[Some(person)], page).await?.remove(0))
    };
    let comments = all_pages(own_comments, |page| (page.comments, page.next));
    let edited = articles.iter().filter(|article| article.edit_waits);
    let waiting_edits = try_join_all(edited.map(|article| store.waiting_edit(board, person, article.id))).await?;
    let statement = all_pages(|after| store.wallet(board, person, after), |page| (page.statement, page.next)).await?;
    Ok(Membership {
        board: slug,
        profile,
        articles,
        comments: comments.await?,
        votes: store.votes_of(board, person).await?,
        saved: store.all_of(board, || Selection::SavedBy(person)).await?.iter().map(|row| row.id).collect(),
        comment_votes: store.comment_votes_of(board, person).await?,
        following: store.following(board, person).await?,
        reports: store.reports_by(board, person).await?,
        greetings: greetings(store, board, &statement).await?,
        pictures: all_pages(
            |after| store.attachments_of(board, Some(person), after),
            |page| (page.pictures, page.next),
        )
        .await?,
        waiting_edits,
        inbox: all_pages(|after| store.inbox(board, person, after), |page| (page.notes, page.next)).await?,
        statement,
    })
}

async fn greetings(store: &Store, board: BoardId, statement: &[StatementLine]) -> Result<Vec<Greeting>> {
    let sent = statement.iter().filter(|line| line.kind == Movement::Send);
    let packets: Vec<PacketId> = sent.filter_map(|line| line.subject.map(PacketId)).collect();
    let mut all = Vec::new();
    for some in packets.chunks(500) {
        let greetings = some.iter().zip(store.greetings(board, some).await?).filter(|(_, words)| !words.is_empty());
        all.extend(greetings.map(|(&packet, greeting)| Greeting { packet, greeting }));
    }
    Ok(all)
}

async fn all_pages<Cursor: std::str::FromStr, Page, Item, Read: Future<Output = Result<Page>>>(
    read: impl Fn(Option<Cursor>) -> Read,
    split: impl Fn(Page) -> (Vec<Item>, Option<String>),
) -> Result<Vec<Item>> {
    let mut all = Vec::new();
    let mut after = None;
    loop {
        let (items, next) = split(read(after).await?);
        all.extend(items);
        after = next.and_then(|next| next.parse().ok());
        if after.is_none() {
            return Ok(all);
        }
    }
}
