//! Writing, voting on and reading comments.

#[cfg(feature = "ssr")]
pub mod pages;

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use super::{
    Accepted, Created,
    fields::{Field, apply, call, shapes::After},
};
#[cfg(feature = "ssr")]
use super::{caller::Caller, fields::precautions};
use crate::domain::{
    articles::{link::Link, ranking::Cursor},
    boards::Slug,
    commands::AsOf,
    comments::{Comment, CommentTally, Comments, LONGEST_COMMENT},
    ids::{ArticleId, CommentId},
    problem::Refusal,
    text::{ArticleText, Markdown, RequestId, Title},
};
#[cfg(feature = "ssr")]
use crate::{
    domain::{
        commands::Precautions,
        comments::Parent,
        markdown,
        problem::{Code, Problem},
    },
    pages::onwards::Onwards,
};

/// Comments on an article, or replies to the comment `parent`.
#[apply(call!)]
#[server(endpoint = "post_comment")]
pub async fn post_comment(
    board: Field<Slug>,
    article: Field<ArticleId>,
    parent: Field<Option<CommentId>>,
    content: Field<Markdown<LONGEST_COMMENT>>,
    request: Field<Option<RequestId>>,
) -> Result<Created<CommentId>, Refusal> {
    let caller = Caller::current();
    let (board, author) = caller.acting_on(&board).await?;
    let parent = Parent { article: article.required()?, comment: parent.optional()? };
    let Markdown(content) = content.required()?;
    let id = caller.site.store.post_comment(board.id, author, parent, &content, request.optional()?.as_ref()).await?;
    caller.lead_form(Onwards::ThenWithId(id.0));
    Ok(Created { id })
}

/// The author replaces a comment's text.
#[apply(call!)]
#[server(endpoint = "edit_comment")]
pub async fn edit_comment(
    board: Field<Slug>,
    comment: Field<CommentId>,
    content: Field<Markdown<LONGEST_COMMENT>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    let Markdown(content) = content.required()?;
    let precautions = precautions(&request, &seen)?;
    caller.site.store.edit_comment(board.id, person, comment.required()?, Some(&content), precautions).await?;
    Ok(Accepted {})
}

/// The author erases a comment.
#[apply(call!)]
#[server(endpoint = "delete_comment")]
pub async fn delete_comment(board: Field<Slug>, comment: Field<CommentId>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, person) = caller.acting_on(&board).await?;
    caller.site.store.edit_comment(board.id, person, comment.required()?, None, Precautions::default()).await?;
    Ok(Accepted {})
}

/// Votes for a comment.
#[apply(call!)]
#[server(endpoint = "vote_comment")]
pub async fn vote_comment(board: Field<Slug>, comment: Field<CommentId>) -> Result<CommentTally, Refusal> {
    cast(&board, &comment, false).await
}

/// Withdraws a vote for a comment.
#[apply(call!)]
#[server(endpoint = "unvote_comment")]
pub async fn unvote_comment(board: Field<Slug>, comment: Field<CommentId>) -> Result<CommentTally, Refusal> {
    cast(&board, &comment, true).await
}

#[cfg(feature = "ssr")]
async fn cast(board: &Field<Slug>, comment: &Field<CommentId>, withdraw: bool) -> Result<CommentTally, Refusal> {
    let caller = Caller::current();
    // Said first, since a second press leads there too, and so does signing in.
    caller.lead_form(Onwards::ThenWithId(comment.required().map_or_default(|id| id.0)));
    let (board, person) = caller.acting_on(board).await?;
    let id = comment.required()?;
    caller.site.limits.votes.spend(&person)?;
    Ok(caller.site.store.vote_on_comment(board.id, person, id, withdraw).await?)
}

/// A page of a thread: 200 comments in reading order, 10 deep. Ask with `parent` for `replies` that are missing.
#[apply(call!)]
#[server(endpoint = "comments", input = GetUrl)]
pub async fn list_comments(
    board: Field<Slug>,
    article: Field<ArticleId>,
    parent: Field<Option<CommentId>>,
    after: Field<After<Cursor>>,
) -> Result<Comments, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    let parent = Parent { article: article.required()?, comment: parent.optional()? };
    Ok(board.reads.thread.read(viewer, (parent, after.cursor()?)).await?)
}

/// Says that the caller has read all of an article's comments, as opening its page does. Later ones are its
/// `new_comments`.
#[apply(call!)]
#[server(endpoint = "mark_thread_read")]
pub async fn mark_thread_read(board: Field<Slug>, article: Field<ArticleId>) -> Result<Accepted, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    visit.handle.mark_thread_read(visit.signed_in()?.id, article.required()?).await?;
    Ok(Accepted {})
}

/// One comment.
#[apply(call!)]
#[server(endpoint = "comment", input = GetUrl)]
pub async fn read_comment(board: Field<Slug>, id: Field<CommentId>) -> Result<Comment, Refusal> {
    let caller = Caller::current();
    let (board, viewer) = caller.reading(&board).await?;
    Ok(board.reads.comment.read(viewer, id.required()?).await?)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Rendered {
    pub html: String,
}

/// Renders Markdown, and stores nothing. With a `title` or a `link`, as a post has, it may be empty. With a `board`,
/// mentions are links.
#[apply(call!)]
#[server(endpoint = "preview")]
pub async fn preview(
    board: Field<Option<Slug>>,
    content: Field<Option<ArticleText>>,
    title: Field<Option<Title>>,
    link: Field<Option<Link>>,
) -> Result<Rendered, Refusal> {
    let caller = Caller::current();
    let visit =
        if board.is_given() { Some(caller.visiting(&Field::from_text(board.text().to_owned())).await?) } else { None };
    caller.find_identity(None).await?.ok_or(Problem::from(Code::SignInRequired))?;
    let lead = |element, text: &str| format!("<{element}>{}</{element}>", html_escape::encode_text(text));
    let mut whole_post = title.optional()?.map_or_default(|title| lead("h2", &title));
    whole_post.extend(link.optional()?.map(|link| lead("p", &link.address)));
    let content = if whole_post.is_empty() { Some(content.needed()?) } else { content.optional()? };
    let content = content.map_or_default(|Markdown(content)| content.to_string());
    let mut mentions = None;
    if let Some(visit) = visit {
        mentions = caller.site.store.mentioned(visit.board.id, Some(&content)).await?.links;
    }
    let has_code = markdown::may_have_code(&content);
    let render = move || markdown::to_coloured_html(&content, &mentions.unwrap_or_default());
    let html = if has_code { caller.site.in_the_background(render).await? } else { render() };
    caller.lead_form(Onwards::Preview(whole_post + &html));
    Ok(Rendered { html })
}
