//! Publishing, editing and reading articles.

#[cfg(feature = "ssr")]
pub mod importing;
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
    ids::{ArticleId, StepId},
    problem::Refusal,
    text::{ArticleText, Line, RequestId, Title},
};
#[cfg(feature = "ssr")]
use crate::{
    domain::{
        articles::ranking::Filter,
        boards::{Board, steps::Kind},
        problem::{Code, Problem},
        text::Markdown,
    },
    pages::{
        address::{Place, of_round},
        onwards::Onwards,
    },
    store::{Draft, Edit, Selection},
};

/// Posts an article, on an event in the round `step`. Only a host can give it a `byline`, and only a question can be
/// `anonymous`.
#[apply(call!)]
#[server(endpoint = "publish")]
pub async fn publish(
    board: Field<Slug>,
    title: Field<Title>,
    link: Field<Option<Link>>,
    content: Field<Option<ArticleText>>,
    tags: Field<Option<Tags>>,
    byline: Field<Option<Line<200>>>,
    step: Field<Option<StepId>>,
    anonymous: Field<bool>,
    request: Field<Option<RequestId>>,
) -> Result<Created<ArticleId>, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    let (board, author) = caller.acting_on(&board).await?;
    let read_draft = || {
        let draft = Draft::new(title.required()?, link.optional()?, content.optional()?.map(|Markdown(text)| text));
        Ok(draft.tagged(tags.optional()?))
    };
    let step = step.optional()?;
    let anonymous = anonymous.is_ticked()?;
    let draft = read_draft().map_err(|problem| worded_for(&visit.board, step, problem))?;
    let byline = byline.optional()?.filter(|_| visit.board.role.hosts() && !anonymous);
    let draft = draft.by(byline).in_round(step).anonymous(anonymous);
    let id = caller.site.store.publish(board.id, author, &draft, request.optional()?.as_ref()).await?;
    caller.lead_form(list_of_question(&visit.board, step).map_or(Onwards::ThenWithId(id.0), Onwards::To));
    Ok(Created { id })
}

/// An asker is shown the round that they asked in, and goes on following the programme if it is still the current one.
#[cfg(feature = "ssr")]
fn list_of_question(board: &Board, step: Option<StepId>) -> Option<String> {
    let earlier = step.filter(|_| step != board.stage.round);
    let is_question = board.round(step.or(board.stage.round)).kind == Kind::Questions;
    is_question.then(|| of_round(&Place::List(Ranking::New).on(&board.slug), earlier))
}

/// The form of a Q&A has other labels for a title and a text.
#[cfg(feature = "ssr")]
fn worded_for(board: &Board, step: Option<StepId>, problem: Problem) -> Refusal {
    let Problem::Invalid { field, fault } = problem else { return problem.into() };
    let is_question = board.round(step.or(board.stage.round)).kind == Kind::Questions;
    let label = match field {
        "title" if is_question => "question",
        "content" if is_question => "details",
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
    byline: Field<Option<Line<200>>>,
}

#[cfg(feature = "ssr")]
impl EditForm {
    fn edit(&self, is_host: bool) -> Result<Edit, Problem> {
        let read_content = || self.content.optional().map(|content| content.map(|Markdown(text)| text));
        Ok(Edit {
            title: self.title.is_sent().then(|| self.title.needed()).transpose()?,
            link: self.link.is_sent().then(|| self.link.optional()).transpose()?,
            content: self.content.is_sent().then(read_content).transpose()?,
            tags: self.tags.is_sent().then(|| self.tags.optional()).transpose()?,
            byline: (is_host && self.byline.is_sent()).then(|| self.byline.optional()).transpose()?,
        })
    }
}

/// The author changes an article, or a host an entry and its `byline`. A field that is left out stays, and any but the title is emptied by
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
    let edit = form.edit(visit.board.role.hosts()).map_err(|problem| worded_for(&visit.board, None, problem))?;
    caller.site.store.edit_article(board.id, person, article, edit, precautions(&request, &seen)?).await?;
    Ok(Accepted {})
}

/// The author erases an article, or a host an entry.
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

/// A page of a ranking: on an event, of the round `step`, unless it is of a `tag`. `period` is for `top`.
#[apply(call!)]
#[server(endpoint = "articles", input = GetUrl)]
pub async fn list_articles(
    board: Field<Slug>,
    sort: Field<Option<Ranking>>,
    tag: Field<Option<Tag>>,
    period: Field<Option<Period>>,
    step: Field<Option<StepId>>,
    after: Field<After<Cursor>>,
) -> Result<Articles, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let board = &visit.board;
    let tag = tag.optional()?.map(|Tag(tag)| tag);
    let asked_for = step.optional()?;
    let step = asked_for.or(board.stage.round).filter(|_| tag.is_none());
    let ranking = sort.optional()?.unwrap_or(board.round(step).ranking);
    let filter = Filter { tag, period: period.optional()?.unwrap_or_default(), step };
    let selection = match step.filter(|_| board.step(step).is_none()) {
        None => Selection::Ranked(ranking, filter),
        Some(step) if board.role.hosts() && board.settings.is_event() => Selection::Backstage(ranking, step),
        Some(_) if asked_for.is_some() => return Err(Problem::from(Code::NoRound).into()),
        Some(_) => return Ok(Articles { sort: ranking, filter, ..Articles::default() }),
    };
    Ok(visit.handle.reads.list.read(visit.viewer(), (selection, after.cursor()?)).await?)
}

/// The caller's own articles that wait for approval.
#[apply(call!)]
#[server(endpoint = "pending", input = GetUrl)]
pub async fn list_pending(board: Field<Slug>, after: Field<After<Cursor>>) -> Result<Articles, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let selection = Selection::PendingBy(visit.signed_in()?.id);
    Ok(visit.handle.reads.list.read(visit.viewer(), (selection, after.cursor()?)).await?)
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
