//! Publishing and reading articles.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{
    RequestId, Result, Store,
    connection::{Done, unavailable},
    input::input,
    requests::Request,
    script::{reading, writing},
};
use crate::domain::{
    article::Article,
    ids::{ArticleId, BoardId, PersonId},
    link::Link,
    markdown,
    problem::InField,
    tags::Tags,
    text::{Content, Line, Title},
};

#[derive(Serialize)]
pub struct Draft {
    title: Title,
    link: Option<String>,
    link_identity: Option<String>,
    content: Option<Content>,
    byline: Option<Line<200>>,
    tags: Option<Tags>,
    mentions: Vec<Vec<String>>,
    age: Option<u32>,
}

impl Draft {
    pub fn new(title: Title, link: Option<Link>, content: Option<Content>) -> Self {
        let (link, link_identity) = link.map(|link| (link.address, link.identity)).unzip();
        let mentions = content.as_deref().map(markdown::mentions).unwrap_or_default();
        Self { title, link, link_identity, content, byline: None, tags: None, mentions, age: None }
    }

    pub fn tagged(self, tags: Option<Tags>) -> Self {
        Self { tags, ..self }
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
        Ok(draft.by(again(article.byline.as_ref())).tagged(again(Some(&article.tags.join(" ")))))
    }

    /// Made up, as if posted this many seconds ago. No posting limit holds it back.
    pub fn aged(self, age: u32) -> Self {
        Self { age: Some(age), ..self }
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

    pub async fn edit_article(
        &self,
        board: BoardId,
        person: PersonId,
        article: ArticleId,
        draft: &Draft,
    ) -> Result<()> {
        self.call_once::<Done>(writing!("articles/edit.lua"), board, input! { person, article, draft }).await.map(drop)
    }

    pub async fn delete_article(&self, board: BoardId, person: PersonId, article: ArticleId) -> Result<()> {
        self.call::<Done>(writing!("articles/delete.lua"), board, input! { person, article }).await.map(drop)
    }

    pub async fn save_article(
        &self,
        board: BoardId,
        person: PersonId,
        article: ArticleId,
        is_saved: bool,
    ) -> Result<()> {
        self.call_once::<Done>(writing!("articles/save.lua"), board, input! { person, article, is_saved })
            .await
            .map(drop)
    }

    pub async fn article(&self, board: BoardId, viewer: Option<PersonId>, id: ArticleId) -> Result<Article> {
        self.call(reading!("articles/read.lua"), board, input! { id, viewer }).await
    }

    pub async fn set_picture(&self, board: BoardId, person: PersonId, article: ArticleId, jpeg: &[u8]) -> Result<()> {
        let picture = input! { person, article, jpeg: BASE64_STANDARD.encode(jpeg), version: hex::encode(&Sha256::digest(jpeg)[..6]) };
        self.call_once::<Done>(writing!("articles/set_picture.lua"), board, picture).await.map(drop)
    }

    pub async fn picture(&self, board: BoardId, viewer: Option<PersonId>, article: ArticleId) -> Result<Vec<u8>> {
        let jpeg: String = self.call(reading!("articles/picture.lua"), board, input! { article, viewer }).await?;
        BASE64_STANDARD.decode(jpeg).map_err(unavailable)
    }

    pub async fn add_views(&self, board: BoardId, views: &[(ArticleId, u64)], visits: u64) -> Result<()> {
        self.call_once::<Done>(writing!("articles/add_views.lua"), board, input! { views, visits }).await.map(drop)
    }
}
