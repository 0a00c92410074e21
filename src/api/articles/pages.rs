//! What the pages of articles read.

use super::{
    list_articles, list_pending, read_article,
    search::{SearchResults, list_saved},
};
use crate::{
    api::{
        Reply,
        comments::{list_comments, read_comment},
        fields::Field,
        moderation::acts::list_voters,
        packets::list_open_packets,
        pages::asking::{Occasion, OnBoard},
    },
    domain::{
        articles::{Article, ranking::Ranking, search::Order},
        comments::{Comment, Comments},
        ids::{ArticleId, CommentId, StepId},
        markdown,
        members::Interest,
        problem::{Code, unless},
        text::is_blank,
    },
    pages::{
        Discussion, List, Rows, View,
        address::{Place, of_search},
        plain::{PlainView, Searching},
    },
    services::Patience,
};

/// Without a `ranking`, it is the board's default.
pub async fn list(on: &OnBoard<'_>, ranking: Option<Ranking>) -> Reply<View> {
    let rows = list_articles(
        on.board(),
        Field::maybe(ranking),
        on.field("tag"),
        on.field("period"),
        on.field("step"),
        on.field("after"),
    );
    let (rows, open) = tokio::try_join!(rows, list_open_packets(on.board(), Field::default()))?;
    let has_pending = on.visit.board.pending > 0;
    let pending = if has_pending { list_pending(on.board(), Field::default()).await?.articles } else { Vec::new() };
    let follows_tag = match (on.visit.viewer(), rows.filter.tag.clone()) {
        (viewer @ Some(_), Some(tag)) => on.visit.handle.reads.is_following.read(viewer, Interest::Tag(tag)).await?,
        _ => false,
    };
    Ok(View::List(List {
        follows_tag,
        asked_for: ranking,
        after: Some(on.address.text("after")).filter(|after| !after.is_empty()),
        follows: on.visit.board.settings.is_event() && rows.filter.tag.is_none() && is_blank(&on.address.text("step")),
        rows,
        pending,
        packets: open,
        about: on.about().await?,
        is_unclaimed: on.visit.board.owner.is_none(),
    }))
}

/// An article with its comments, or with a `focus`, only the replies to that.
pub async fn discussion(on: &OnBoard<'_>, id: ArticleId, focus: Option<Comment>) -> Reply<View> {
    let parent = focus.as_ref().map(|focus| focus.id);
    let thread = list_comments(on.board(), Field::of(id), Field::maybe(parent), on.field("after"));
    let (mut article, mut thread) = tokio::try_join!(read_article(on.board(), Field::of(id)), thread)?;
    thread.comments.extend(just_posted(on, id, parent, &thread).await);
    if focus.is_none() && *on.occasion == Occasion::Visit {
        article.views += on.visit.handle.count_view(id);
    }
    let read_up_to = note_reading(on, &article, focus.is_none()).await;
    // The page needs only the HTML.
    let text = article.content.take().unwrap_or_default();
    for comment in &mut thread.comments {
        comment.content.clear();
    }
    let summary = markdown::summary(focus.as_ref().map_or(&text, |focus| &focus.content));
    Ok(View::Article(Box::new(Discussion {
        article,
        focus,
        thread,
        read_up_to,
        summary,
        origin: on.caller.link_to(""),
    })))
}

/// Gives the last comment that is not new to the viewer. At a first reading, none of those that are there is.
async fn note_reading(on: &OnBoard<'_>, article: &Article, is_whole: bool) -> Option<CommentId> {
    let board = &on.visit.board;
    let viewer = on.visit.viewer().filter(|_| board.role.is_member() && !board.settings.is_event())?;
    if is_whole && *on.occasion == Occasion::Visit && article.new_comments != Some(0) {
        // The page is worth more than the mark.
        let _ = on.visit.handle.mark_thread_read(viewer, article.id).await;
    }
    let from_the_page_before = on.field("read").required().ok();
    from_the_page_before.or(article.read_up_to)
}

/// The comment that a form without JavaScript has just posted, if a long thread has no room for it on this page.
async fn just_posted(
    on: &OnBoard<'_>,
    article: ArticleId,
    parent: Option<CommentId>,
    thread: &Comments,
) -> Option<Comment> {
    let id: CommentId = on.field("posted").required().ok()?;
    if thread.comments.iter().any(|comment| comment.id == id) {
        return None;
    }
    let posted = read_comment(on.board(), Field::of(id)).await.ok()?;
    (posted.article == article && posted.parent == parent).then_some(posted)
}

pub fn publish(on: &OnBoard<'_>) -> Reply<View> {
    on.require_a_writer()?;
    Ok(View::Publish(on.field::<Option<StepId>>("step").optional()?.or(on.visit.board.stage.round)))
}

pub async fn options(on: &OnBoard<'_>, id: ArticleId) -> Reply<View> {
    let viewer = on.visit.signed_in()?.id;
    let edited = unless(Code::NotFound, on.caller.site.store.waiting_edit(on.visit.board.id, viewer, id).await)?;
    let article = Box::new(read_article(on.board(), Field::of(id)).await?);
    let voters = list_voters(on.board(), Field::of(id), on.field("after")).await.ok();
    Ok(PlainView::ArticleOptions { article, edited: edited.map(Box::new), voters }.into())
}

pub async fn search(on: &OnBoard<'_>) -> Reply<View> {
    let query = on.address.text("q");
    let mut searching = Searching { query, order: Order::default(), total: None, is_partial: false, refusal: None };
    if is_blank(&searching.query) {
        return Ok(PlainView::Search(searching).into());
    }
    match super::search::search(on.board(), on.field("q"), on.field("order"), on.field("after"), Patience::Brief).await
    {
        Ok((SearchResults { page, total, order }, is_complete)) => {
            let address = of_search(&on.visit.board.slug, &searching.query, order);
            let t = on.caller.language;
            let rows = Rows::new(page, &address, if is_complete { t.nothing_found() } else { t.nothing_found_yet() });
            searching.is_partial = !is_complete;
            Ok(View::Plain(PlainView::Search(Searching { order, total: Some(total), ..searching }), Some(rows)))
        }
        Err(refusal) if refusal.code == Code::Invalid => {
            searching.refusal = Some(refusal);
            Ok(PlainView::Search(searching).into())
        }
        Err(refusal) => Err(refusal),
    }
}

pub async fn saved(on: &OnBoard<'_>) -> Reply<View> {
    let saved = list_saved(on.board(), on.field("after")).await?;
    let rows = Rows::new(saved, &Place::Saved.on(&on.visit.board.slug), on.caller.language.nothing_saved());
    Ok(View::Plain(PlainView::Saved, Some(rows)))
}
