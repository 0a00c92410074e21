//! Publishing and reading articles.

use serde::Serialize;

use super::{
    RequestId, Result, Store,
    connection::Done,
    input::input,
    readers::{Readers, copies, signed_in},
    requests::Request,
    script::{reading, writing},
};
use crate::domain::{
    article::{Article, Articles},
    ids::{ArticleId, BoardId, PersonId},
    link::Link,
    ranking::{Cursor, PAGE_SIZE, Ranking},
    text::{Content, Title},
};

#[derive(Serialize)]
pub struct Draft {
    title: Title,
    link: Option<String>,
    link_identity: Option<String>,
    content: Option<Content>,
    age: u32,
}

impl Draft {
    pub fn new(title: Title, link: Option<Link>, content: Option<Content>) -> Self {
        let (link, link_identity) = link.map(|link| (link.address, link.identity)).unzip();
        Self { title, link, link_identity, content, age: 0 }
    }

    /// As if posted this many seconds ago.
    pub fn aged(self, age: u32) -> Self {
        Self { age, ..self }
    }
}

impl Store {
    pub async fn publish(
        &self,
        board: BoardId,
        author: PersonId,
        draft: &Draft,
        request: Option<&RequestId>,
    ) -> Result<ArticleId> {
        let request = Request::new(request, ("publish", draft));
        self.call_once(writing!("articles/publish.lua"), board, input! { author, request, draft }).await
    }

    pub async fn articles(
        &self,
        board: BoardId,
        viewer: Option<PersonId>,
        ranking: Ranking,
        after: Option<Cursor>,
    ) -> Result<Articles> {
        Ok(self.articles_for(board, &[viewer], ranking, after).await?.remove(0))
    }

    pub async fn articles_for(
        &self,
        board: BoardId,
        readers: Readers<'_>,
        ranking: Ranking,
        after: Option<Cursor>,
    ) -> Result<Vec<Articles>> {
        let page = input! { ranking, after, count: PAGE_SIZE, viewers: signed_in(readers) };
        let (articles, has_more, voted): (Vec<Article>, bool, Vec<Vec<u8>>) =
            self.call(reading!("articles/list.lua"), board, page).await?;
        let next = articles.last().filter(|_| has_more).map(|last| ranking.cursor(last).to_string());
        Ok(copies(readers, &Articles { articles, next }, |page, viewer| {
            for (article, voted) in page.articles.iter_mut().zip(&voted) {
                article.voted = voted[viewer] == 1;
            }
        }))
    }

    pub async fn article(&self, board: BoardId, viewer: Option<PersonId>, id: ArticleId) -> Result<Article> {
        self.call(reading!("articles/read.lua"), board, input! { id, viewer }).await
    }

    pub async fn add_views(&self, board: BoardId, views: &[(ArticleId, u64)]) -> Result<()> {
        self.call_once::<Done>(writing!("articles/add_views.lua"), board, views).await.map(drop)
    }
}
