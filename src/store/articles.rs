//! Publishing and reading articles.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{
    RequestId, Result, Store,
    connection::{Done, unavailable},
    input::input,
    readers::{Readers, copies, signed_in},
    requests::Request,
    script::{reading, writing},
};
use crate::domain::{
    article::{Article, ArticleStatus, Articles},
    ids::{ArticleId, BoardId, PersonId},
    link::Link,
    problem::InField,
    ranking::{Cursor, PAGE_SIZE, Ranking},
    text::{Content, Line, Title},
};

#[derive(Serialize)]
pub struct Draft {
    title: Title,
    link: Option<String>,
    link_identity: Option<String>,
    content: Option<Content>,
    byline: Option<Line<200>>,
    age: u32,
}

impl Draft {
    pub fn new(title: Title, link: Option<Link>, content: Option<Content>) -> Self {
        let (link, link_identity) = link.map(|link| (link.address, link.identity)).unzip();
        Self { title, link, link_identity, content, byline: None, age: 0 }
    }

    pub fn by(self, byline: Option<Line<200>>) -> Self {
        Self { byline, ..self }
    }

    pub(super) fn copy_of(article: &Article) -> Result<Self> {
        fn again<T: std::str::FromStr>(text: Option<&String>) -> Option<T> {
            text?.parse().ok()
        }
        let draft = Self::new(
            article.title.parse().in_field("title")?,
            again(article.link.as_ref()),
            again(article.content.as_ref()),
        );
        Ok(draft.by(again(article.byline.as_ref())))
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
        let (sort, articles, has_more, voted): (Ranking, Vec<Article>, bool, Vec<Vec<u8>>) =
            self.call(reading!("articles/list.lua"), board, page).await?;
        let next = articles.last().filter(|_| has_more).map(|last| sort.cursor(last).to_string());
        Ok(copies(readers, &Articles { sort, articles, next }, |page, viewer| {
            for (article, voted) in page.articles.iter_mut().zip(&voted) {
                article.voted = voted[viewer] == 1;
            }
        }))
    }

    pub async fn article(&self, board: BoardId, viewer: Option<PersonId>, id: ArticleId) -> Result<Article> {
        self.call(reading!("articles/read.lua"), board, input! { id, viewer }).await
    }

    /// Those that are listed, oldest first.
    pub async fn all_articles(&self, board: BoardId) -> Result<Vec<Article>> {
        let (mut all, mut after) = (Vec::new(), None);
        loop {
            let page = self.articles(board, None, Ranking::Listed, after).await?;
            all.extend(page.articles);
            after = page.next.and_then(|next| next.parse().ok());
            if after.is_none() {
                return Ok(all);
            }
        }
    }

    pub async fn moderate(
        &self,
        board: BoardId,
        person: PersonId,
        article: ArticleId,
        status: ArticleStatus,
    ) -> Result<()> {
        self.call_once::<Done>(writing!("articles/moderate.lua"), board, input! { person, article, status })
            .await
            .map(drop)
    }

    pub async fn set_picture(&self, board: BoardId, person: PersonId, article: ArticleId, jpeg: &[u8]) -> Result<()> {
        let picture = input! { person, article, jpeg: BASE64_STANDARD.encode(jpeg), version: hex::encode(&Sha256::digest(jpeg)[..6]) };
        self.call_once::<Done>(writing!("articles/set_picture.lua"), board, picture).await.map(drop)
    }

    pub async fn picture(&self, board: BoardId, viewer: Option<PersonId>, article: ArticleId) -> Result<Vec<u8>> {
        let jpeg: String = self.call(reading!("articles/picture.lua"), board, input! { article, viewer }).await?;
        BASE64_STANDARD.decode(jpeg).map_err(unavailable)
    }

    pub async fn add_views(&self, board: BoardId, views: &[(ArticleId, u64)]) -> Result<()> {
        self.call_once::<Done>(writing!("articles/add_views.lua"), board, views).await.map(drop)
    }
}
