//! `GET /b/SLUG/feed.atom`: a board's newest articles, or with `?tag=…` a tag's. A private board's takes a member's
//! `key`.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{HeaderValue, request::Parts},
    response::Response,
};
use futures::future::try_join_all;
use html_escape::encode_double_quoted_attribute as escaped;
use sha2::{Digest, Sha256};

use super::{
    App,
    identify::{identify, query_field},
    payload::Payload,
    refusals::or_refusal,
};
use crate::{
    api::{caller::Caller, fields::Field},
    domain::{
        articles::{
            Article, ArticleStatus,
            ranking::{Filter, Ranking},
            tags::Tag,
        },
        boards::{Board, settings::Visibility},
        markdown,
        problem::{Code, unless},
        text::without_controls,
        time::rfc_3339,
    },
    i18n::Language,
    pages::address::{Place, feed_of, of_list, with_query},
    store::{Result, Selection},
};

const ATOM: HeaderValue = HeaderValue::from_static("application/atom+xml; charset=utf-8");

pub(super) async fn feed(State(app): State<Arc<App>>, Path(slug): Path<String>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let tag = query_field(&head.uri, "tag");
    let key = query_field(&head.uri, "key");
    or_refusal(&caller, atom(&caller, &slug, &tag, &key).await.map(|feed| feed.respond(&head.headers)))
}

async fn atom(caller: &Caller, slug: &str, tag: &Field<Option<Tag>>, key: &Field<String>) -> Result<Payload> {
    let visit = caller.visiting_by_key(&Field::from_text(slug.to_owned()), key).await?;
    let keyed = |path: &str| caller.link_to(&with_query(path, &[("key", key.is_given().then(|| key.text()))]));
    let tag = tag.optional()?.map(|Tag(tag)| tag);
    let board = &visit.board;
    let filter = Filter { tag, ..Filter::default() };
    let rows =
        visit.handle.reads.list.read(None, (Selection::Ranked(Ranking::New, filter.clone()), None)).await?.articles;
    let read = async |row: &Article| unless(Code::NotFound, visit.handle.reads.source.read(None, row.id).await);
    // One may have been hidden or deleted since it was listed.
    let mut articles: Vec<_> = try_join_all(rows.iter().map(read)).await?.into_iter().flatten().collect();
    articles.retain(|article| article.status != ArticleStatus::Deleted);

    let title = filter.tag.iter().fold(board.settings.name.clone(), |name, tag| format!("{name}: {tag}"));
    let own = keyed(&feed_of(slug, filter.tag.as_deref()));
    let page = caller.link_to(&of_list(&Place::List(Ranking::New).on(slug), &filter, None));
    let updated = rfc_3339(articles.iter().map(updated_at).max().unwrap_or_default());
    // Not every reader resolves an address, and none has a cookie.
    let pictures = escaped(&keyed(&format!("/picture?board={slug}"))).into_owned();
    let to_entry = |article: &Article| {
        let html = markdown::to_html_with(article.content.as_deref().unwrap_or_default(), &article.mentions);
        let html = html.replace(&format!("<img src=\"/picture?board={slug}&"), &format!("<img src=\"{pictures}&"));
        entry(board, article, &html, &caller.link_to(&Place::Article(article.id).on(slug)), caller.language)
    };
    let entries: String = articles.iter().map(to_entry).collect();
    let id = lasting_id(board, &format!("feed {}", filter.tag.unwrap_or_default()));
    let [title, own, page] = [&title, &own, &page].map(escaped);
    let feed = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>{id}</id><title>{title}</title><updated>{updated}</updated>
<link rel="self" href="{own}"/><link rel="alternate" href="{page}"/>
{entries}</feed>
"#
    );
    let feed = Payload::new(ATOM, feed);
    Ok(if board.settings.visibility == Visibility::Public { feed.shared() } else { feed })
}

fn updated_at(article: &Article) -> i64 {
    article.edited_at.unwrap_or(article.posted_at)
}

/// The same at whatever address the site is reached, and after a restore: a UUID of version 8.
fn lasting_id(board: &Board, name: &str) -> String {
    let mut bytes = Sha256::digest(format!("{} {name}", board.uid));
    bytes[6] = bytes[6] & 0x0F | 0x80;
    bytes[8] = bytes[8] & 0x3F | 0x80;
    format!("urn:uuid:{}", [0..4, 4..6, 6..8, 8..10, 10..16].map(|group| hex::encode(&bytes[group])).join("-"))
}

fn entry(board: &Board, article: &Article, html: &str, page: &str, t: Language) -> String {
    let id = lasting_id(board, &format!("article {}", article.id));
    // An entity in Markdown can stand for a character that XML cannot hold.
    let html = without_controls(html);
    let link = article.link.as_deref().unwrap_or(page);
    let author = if article.anonymous { t.anonymous() } else { article.byline.as_ref().unwrap_or(&article.author) };
    let [title, link, page, author, html] = [&*article.title, link, page, author, &html].map(escaped);
    let [published, updated] = [article.posted_at, updated_at(article)].map(rfc_3339);
    let tags: String = article.tags.iter().map(|tag| format!(r#"<category term="{}"/>"#, escaped(tag))).collect();
    format!(
        r#"<entry><id>{id}</id><title>{title}</title><author><name>{author}</name></author>
<published>{published}</published><updated>{updated}</updated>{tags}
<link rel="alternate" href="{link}"/><link rel="replies" type="text/html" href="{page}"/>
<content type="html" xml:base="{page}">{html}</content></entry>
"#
    )
}
