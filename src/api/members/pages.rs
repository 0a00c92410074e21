//! What the pages of members read.

use super::{
    following::feed_address,
    profiles::{list_articles_by, list_comments_by, mark_read, read_inbox, read_profile},
};
use crate::{
    api::{
        Reply,
        fields::Field,
        pages::asking::{Occasion, OnBoard},
    },
    domain::{
        articles::tags::Tag,
        boards::{MAIN, settings::Joining},
        ids::PersonId,
        points::EntryNumber,
    },
    pages::{Rows, View, address::Place, plain::PlainView},
};

pub async fn profile(on: &OnBoard<'_>, person: PersonId) -> Reply<View> {
    let profile = read_profile(on.board(), Field::of(person)).await?;
    let may_reset = (on.visit.board.slug == MAIN || on.visit.board.settings.joining == Joining::Account)
        && on.caller.moderating_the_site().await.is_ok();
    if on.address.text("show") == "comments" {
        let comments = list_comments_by(on.board(), Field::of(person), on.field("after")).await?;
        return Ok(PlainView::Profile { profile, comments: Some(comments), may_reset }.into());
    }
    let articles = list_articles_by(on.board(), Field::of(person), on.field("after")).await?;
    let rows = Rows::new(articles, &Place::Profile(person).on(&on.visit.board.slug), on.caller.language.no_articles());
    Ok(View::Plain(PlainView::Profile { profile, comments: None, may_reset }, Some(rows)))
}

/// To open the page is to have read it.
pub async fn inbox(on: &OnBoard<'_>) -> Reply<View> {
    let inbox = read_inbox(on.board(), on.field("after")).await?;
    if let Some(newest) = inbox.notes.first().filter(|note| note.is_new && *on.occasion == Occasion::Visit) {
        mark_read(on.board(), Field::of(EntryNumber::of(newest.number))).await?;
    }
    Ok(PlainView::Inbox(inbox).into())
}

pub async fn feed(on: &OnBoard<'_>) -> Reply<View> {
    let board = &on.visit.board;
    let person = on.visit.signed_in()?.id;
    let tag = on.field::<Option<Tag>>("tag").optional()?.map(|Tag(tag)| tag);
    let secret = on.caller.site.store.feed_secret(board.id, person).await?;
    Ok(PlainView::Feed(secret.map(|secret| feed_address(on.caller, &board.slug, tag.as_deref(), person, &secret)))
        .into())
}
