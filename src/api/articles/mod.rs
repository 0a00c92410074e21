//! Publishing, editing and reading articles.

#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "ssr")]
pub mod search;
pub mod votes;

use leptos::server_fn::codec::GetUrl;

use super::{
    Accepted, Created,
    fields::{Field, apply, call, form, shapes::After},
};
#[cfg(feature = "ssr")]
use super::{caller::Caller, fields::precautions};
use crate::domain::{
    articles::{
        Article, ArticleIds,
        link::Link,
        ranking::{Articles, Cursor, Period, Ranking},
        tags::{Tag, Tags},
    },
    boards::Slug,
    commands::AsOf,
    ids::ArticleId,
    problem::Refusal,
    text::{ArticleText, Line, RequestId, Title},
};
#[cfg(feature = "ssr")]
use crate::{
    domain::{
        articles::ranking::Filter,
        boards::{Board, Role},
        problem::Problem,
        text::Markdown,
    },
    pages::onwards::Onwards,
    store::{Draft, Edit, Selection},
};

/// Posts an article. Only the owner can give it a `byline`.
#[apply(call!)]
#[server(endpoint = "publish")]
pub async fn publish(
    board: Field<Slug>,
    title: Field<Title>,
    link: Field<Option<Link>>,
    content: Field<Option<ArticleText>>,
    tags: Field<Option<Tags>>,
    byline: Field<Option<Line<200>>>,
    request: Field<Option<RequestId>>,
) -> Result<Created<ArticleId>, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    let (board, author) = caller.acting_on(&board).await?;
    let read_draft = || {
        let draft = Draft::new(title.required()?, link.optional()?, content.optional()?.map(|Markdown(text)| text));
        Ok(draft.tagged(tags.optional()?))
    };
    let draft = read_draft().map_err(|problem| worded_for(&visit.board, problem))?;
    let byline = byline.optional()?.filter(|_| visit.board.role == Role::Owner);
    let id = caller.site.store.publish(board.id, author, &draft.by(byline), request.optional()?.as_ref()).await?;
    caller.lead_form(Onwards::ThenWithId(id.0));
    Ok(Created { id })
}

/// The form of a Q&A has other labels for a title and a text.
#[cfg(feature = "ssr")]
fn worded_for(board: &Board, problem: Problem) -> Refusal {
    let Problem::Invalid { field, fault } = problem else { return problem.into() };
    let label = match field {
        "title" if board.is_qa => "question",
        "content" if board.is_qa => "details",
        other => other,
    };
    Refusal::from(Problem::Invalid { field: label, fault }).renaming(label, field)
}

#[apply(form!)]
pub struct EditForm {
    title: Field<Option<Title>>,
    link: Field<Option<Link>>,
    content: Field<Option<ArticleText>>,
    tags: Field<Option<Tags>>,
}

#[cfg(feature = "ssr")]
impl EditForm {
    fn edit(&self) -> Result<Edit, Problem> {
        let read_content = || self.content.optional().map(|content| content.map(|Markdown(text)| text));
        Ok(Edit {
            title: self.title.is_sent().then(|| self.title.needed()).transpose()?,
            link: self.link.is_sent().then(|| self.link.optional()).transpose()?,
            content: self.content.is_sent().then(read_content).transpose()?,
            tags: self.tags.is_sent().then(|| self.tags.optional()).transpose()?,
        })
    }
}

/// The author changes an article. A field that is left out stays, and any but the title is emptied by
/// sending it empty.
#[apply(call!)]
#[server(endpoint = "edit_article")]
pub async fn edit_article(
    board: Field<Slug>,
    article: Field<ArticleId>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
    #[server(flatten)] form: EditForm,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    let (board, person) = caller.acting_on(&board).await?;
    let article = article.required()?;
    let edit = form.edit().map_err(|problem| worded_for(&visit.board, problem))?;
    caller.site.store.edit_article(board.id, person, article, edit, precautions(&request, &seen)?).await?;
    Ok(Accepted {})
}

/// The author erases an article.
#[apply(call!)]
#[server(endpoint = "delete_article")]
pub async fn delete_article(board: Field<Slug>, article: Field<ArticleId>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    caller.site.store.delete_article(board.id, person, article.required()?).await?;
    Ok(Accepted {})
}

/// Saves an article, or with `forget` no longer.
#[apply(call!)]
#[server(endpoint = "save_article")]
pub async fn save_article(
    board: Field<Slug>,
    article: Field<ArticleId>,
    forget: Field<bool>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    caller.site.store.save_article(board.id, person, article.required()?, !forget.is_ticked()?).await?;
    Ok(Accepted {})
}

/// A page of a ranking. `period` is for `top`.
#[apply(call!)]
#[server(endpoint = "articles", input = GetUrl)]
pub async fn list_articles(
    board: Field<Slug>,
    sort: Field<Option<Ranking>>,
    tag: Field<Option<Tag>>,
    period: Field<Option<Period>>,
    after: Field<After<Cursor>>,
) -> Result<Articles, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let ranking = sort.optional()?.unwrap_or(visit.board.settings.ranking);
    let filter = Filter { tag: tag.optional()?.map(|Tag(tag)| tag), period: period.optional()?.unwrap_or_default() };
    Ok(visit.handle.reads.list.read(visit.viewer(), (Selection::Ranked(ranking, filter), after.cursor()?)).await?)
}

/// Those of up to 500 `ids`, with commas between, that are listed, in that order.
#[apply(call!)]
#[server(endpoint = "rows", input = GetUrl)]
pub async fn list_rows(board: Field<Slug>, ids: Field<ArticleIds>) -> Result<Articles, Refusal> {
    let (board, viewer) = Caller::current().reading(&board).await?;
    Ok(Articles { articles: board.reads.rows.read(viewer, ids.required()?).await?, ..Articles::default() })
}

/// An article, with its content. This counts no view: opening its page does.
#[apply(call!)]
#[server(endpoint = "article", input = GetUrl)]
pub async fn read_article(board: Field<Slug>, id: Field<ArticleId>) -> Result<Article, Refusal> {
    let (board, viewer) = Caller::current().reading(&board).await?;
    Ok(board.reads.article.read(viewer, id.required()?).await?)
}
