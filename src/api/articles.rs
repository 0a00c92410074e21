//! Publishing, reading and moderating articles.

use leptos::{server, server_fn::codec::GetUrl};

#[cfg(feature = "ssr")]
use super::caller::Caller;
use super::{Accepted, Created, Field};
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
    byline: Field,
    request: Field,
) -> Result<Created<ArticleId>, Refusal> {
    let caller = Caller::current();
    let is_host = caller.hosting(&board).await.is_ok();
    let (board, author) = caller.acting_on(&board).await?;
    let draft =
        crate::store::Draft::new(title.required("title")?, link.optional("link")?, content.optional("content")?);
    let draft = draft.by(byline.optional("byline")?.filter(|_| is_host));
    let id = caller.site.store.publish(board.id, author, &draft, request.optional("request")?.as_ref()).await?;
    Ok(Created { id })
}

#[server(name = ListArticles, endpoint = "articles", input = GetUrl)]
pub async fn articles(board: Field, sort: Field, after: Field) -> Result<Articles, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    let ranking = sort.optional("sort")?.unwrap_or(visit.board.settings.ranking);
    Ok(visit.handle.articles(visit.viewer(), ranking, after.optional("after")?).await?)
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

#[server(endpoint = "moderate")]
pub async fn moderate(board: Field, article: Field, status: Field) -> Result<Accepted, Refusal> {
    use crate::domain::{
        article::ArticleStatus,
        problem::{Fault, InField},
    };

    let caller = Caller::current();
    let (visit, host) = caller.hosting(&board).await?;
    let status = Some(status.required("status")?).filter(|status| *status != ArticleStatus::Pending);
    let status = status.ok_or(Fault::Unrecognised).in_field("status")?;
    caller.site.store.moderate(visit.board.id, host, article.required("article")?, status).await?;
    Ok(Accepted {})
}
