//! Publishing and reading articles.

use leptos::{server, server_fn::codec::GetUrl};

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{Created, Field};
use crate::domain::{
    article::{Article, Articles},
    ids::ArticleId,
    problem::Refusal,
};

#[server(endpoint = "publish")]
pub async fn publish(
    board: Field,
    title: Field,
    link: Field,
    content: Field,
    request: Field,
) -> Result<Created<ArticleId>, Refusal> {
    let caller = Caller::current();
    let (board, author) = caller.acting_on(&board).await?;
    let draft =
        crate::store::Draft::new(title.required("title")?, link.optional("link")?, content.optional("content")?);
    let id = caller.site.store.publish(board.id, author, &draft, request.optional("request")?.as_ref()).await?;
    Ok(Created { id })
}

#[server(name = ListArticles, endpoint = "articles", input = GetUrl)]
pub async fn articles(board: Field, sort: Field, after: Field) -> Result<Articles, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    let ranking = sort.optional("sort")?.unwrap_or_default();
    Ok(board.articles(viewer, ranking, after.optional("after")?).await?)
}

/// Counts no view: opening the article's page does.
#[server(name = ReadArticle, endpoint = "article", input = GetUrl)]
pub async fn article(board: Field, id: Field) -> Result<Article, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    let mut article = caller.site.store.article(board.id, viewer, id.required("id")?).await?;
    article.content_html = article.content.as_deref().map(crate::domain::markdown::to_html);
    Ok(article)
}
