//! All that the site holds about one account.

use futures::future::try_join_all;
use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        accounts::{Device, Person},
        articles::Article,
        comments::Comment,
        ids::{ArticleId, BoardId, PersonId},
        members::{Note, Profile},
        points::StatementLine,
        problem::{Code, unless},
    },
    services::Site,
    store::{Result, Selection, Store},
};

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct PersonalData {
    pub account: Person,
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
    pub saved: Vec<ArticleId>,
    pub inbox: Vec<Note>,
    pub statement: Vec<StatementLine>,
}

pub async fn of(site: &Site, account: &Person) -> Result<PersonalData> {
    let store = &site.store;
    let mut boards = Vec::new();
    for (slug, board) in store.inventory().await?.boards {
        let read = async { membership(store, board, slug, site.profile(board, account.id).await?).await };
        // Not found: they have never been on it, or it has been deleted meanwhile.
        boards.extend(unless(Code::NotFound, read.await)?);
    }
    Ok(PersonalData { account: account.clone(), sessions: store.devices(account.id, None).await?, boards })
}

async fn membership(store: &Store, board: BoardId, slug: String, profile: Profile) -> Result<Membership> {
    let person: PersonId = profile.id;
    let mut articles = Vec::new();
    let named = store.all_of(board, || Selection::AllBy(person)).await?;
    let anonymous = store.all_of(board, || Selection::AnonymouslyBy(person)).await?;
    for some in [named, anonymous].concat().chunks(100) {
        articles.extend(try_join_all(some.iter().map(|row| store.article(board, Some(person), row.id))).await?);
    }
    let comments =
        all_pages(|after| store.comments_by(board, Some(person), person, after), |page| (page.comments, page.next));
    Ok(Membership {
        board: slug,
        profile,
        articles,
        comments: comments.await?,
        votes: store.votes_of(board, person).await?,
        saved: store.all_of(board, || Selection::SavedBy(person)).await?.iter().map(|row| row.id).collect(),
        inbox: all_pages(|after| store.inbox(board, person, after), |page| (page.notes, page.next)).await?,
        statement: all_pages(|after| store.wallet(board, person, after), |page| (page.statement, page.next)).await?,
    })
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
