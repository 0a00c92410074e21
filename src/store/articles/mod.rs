//! Publishing and reading articles.

mod import;
pub mod lists;
pub mod searching;
pub mod votes;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Result, Store,
    engine::{
        connection::{Done, unavailable},
        input::input,
        readers::{Readers, Readership, copies, signed_in},
        requests::Request,
        script::{essential, reading, writing},
    },
    rendering,
};
use crate::domain::{
    articles::{Article, link::Link, tags::Tags},
    commands::Precautions,
    ids::{ArticleId, BoardId, CommentId, PersonId, StepId},
    markdown::may_have_code,
    text::{Content, Line, RequestId, Title},
};

#[derive(Serialize)]
pub struct Draft {
    title: Title,
    link: Option<String>,
    link_identity: Option<String>,
    content: Option<Content>,
    byline: Option<Line<200>>,
    tags: Option<Tags>,
    age: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<StepId>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    anonymous: bool,
}

impl Draft {
    pub fn new(title: Title, link: Option<Link>, content: Option<Content>) -> Self {
        let (link, link_identity) = link.map(|link| (link.address, link.identity)).unzip();
        Self { title, link, link_identity, content, byline: None, tags: None, age: None, step: None, anonymous: false }
    }

    pub fn tagged(self, tags: Option<Tags>) -> Self {
        Self { tags, ..self }
    }

    pub fn by(self, byline: Option<Line<200>>) -> Self {
        Self { byline, ..self }
    }

    /// Without a `step`, it is for an event's default round.
    pub fn in_round(self, step: Option<StepId>) -> Self {
        Self { step, ..self }
    }

    pub fn anonymous(self, anonymous: bool) -> Self {
        Self { anonymous, ..self }
    }

    /// Made up, as if posted this many seconds ago. No posting limit holds it back.
    pub fn aged(self, age: u32) -> Self {
        Self { age: Some(age), ..self }
    }
}

/// A change to an article. A field that is `None` stays as it is, and `Some(None)` empties it.
pub struct Edit {
    pub title: Option<Title>,
    pub link: Option<Option<Link>>,
    pub content: Option<Option<Content>>,
    pub tags: Option<Option<Tags>>,
    pub byline: Option<Option<Line<200>>>,
}

#[derive(Deserialize)]
struct Shared {
    readership: Readership,
    article: Article,
    voted: Vec<u8>,
    own: Vec<Own>,
}

#[derive(Deserialize)]
struct Own {
    saved: bool,
    followed: bool,
    is_asker: bool,
    edit_waits: bool,
    read_up_to: Option<CommentId>,
    new_comments: Option<u32>,
}

pub(super) fn version_of(contents: &[u8]) -> String {
    hex::encode(&Sha256::digest(contents)[..6])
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
        let mentioned = self.mentioned(board, draft.content.as_deref()).await?;
        self.call_once(writing!("articles/publish.lua"), board, input! { author, request, draft, mentioned }).await
    }

    pub async fn edit_article(
        &self,
        board: BoardId,
        person: PersonId,
        article: ArticleId,
        edit: Edit,
        Precautions { request, seen }: Precautions,
    ) -> Result<()> {
        let fields = [
            ("title", edit.title.is_none()),
            ("link", edit.link.is_none()),
            ("link_identity", edit.link.is_none()),
            ("content", edit.content.is_none()),
            ("mentions", edit.content.is_none()),
            ("tags", edit.tags.is_none()),
            ("byline", edit.byline.is_none()),
        ];
        let kept: Vec<_> = fields.into_iter().filter_map(|(field, is_kept)| is_kept.then_some(field)).collect();
        let mentioned = self.mentioned(board, edit.content.as_ref().and_then(Option::as_deref)).await?;
        let (link, link_identity) = edit.link.flatten().map(|link| (link.address, link.identity)).unzip();
        let draft = input! { title: edit.title, link, link_identity, content: edit.content.flatten(), tags: edit.tags.flatten(), byline: edit.byline.flatten() };
        let request = Request::new(request.as_ref(), ("edit_article", article, &draft, &kept));
        let change = input! { person, article, draft, mentioned, kept, request, seen };
        self.call_once::<Done>(writing!("articles/edit.lua"), board, change).await.map(drop)
    }

    pub async fn delete_article(&self, board: BoardId, person: PersonId, article: ArticleId) -> Result<()> {
        self.call::<Done>(essential!("articles/delete.lua"), board, input! { person, article }).await.map(drop)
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
        self.article_for(board, &[viewer], id, |article| article).await?.remove(0)
    }

    /// `prepare` is done once for all of the readers.
    pub async fn article_for(
        &self,
        board: BoardId,
        readers: Readers<'_>,
        id: ArticleId,
        prepare: fn(Article) -> Article,
    ) -> Result<Vec<Result<Article>>> {
        let read = input! { id, viewers: signed_in(readers) };
        let Shared { readership, article, voted, own } = self.call(reading!("articles/read.lua"), board, read).await?;
        let has_code = article.content.as_deref().is_some_and(may_have_code);
        let copies = copies(readers, &rendering(has_code, move || prepare(article)).await?, |article, viewer| {
            article.voted = voted[viewer] == 1;
            let own = &own[viewer];
            article.saved = own.saved;
            article.followed = own.followed;
            article.own = own.is_asker;
            article.edit_waits = own.edit_waits;
            article.read_up_to = own.read_up_to;
            article.new_comments = own.new_comments;
        });
        Ok(readership.hand_out(readers, copies))
    }

    /// The article as it would be once its edit is approved, for its author or a moderator.
    pub async fn waiting_edit(&self, board: BoardId, viewer: PersonId, article: ArticleId) -> Result<Article> {
        self.call(reading!("articles/waiting_edit.lua"), board, input! { article, viewer }).await
    }

    pub async fn set_picture(&self, board: BoardId, person: PersonId, article: ArticleId, jpeg: &[u8]) -> Result<()> {
        let picture = input! { person, article, jpeg: BASE64_STANDARD.encode(jpeg), version: version_of(jpeg) };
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
