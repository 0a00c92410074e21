//! Messages for programs, signed as the Standard Webhooks specification says.

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use serde_json::{Value, json};
use sha2::Sha256;

use super::{Letter, courier::Request};
use crate::{
    domain::{articles::Article, time::rfc_3339, webhooks::News},
    pages::address::Place,
};

const SECRET_PREFIX: &str = "whsec_";

pub fn new_secret() -> String {
    SECRET_PREFIX.to_owned() + &BASE64_STANDARD.encode(rand::random::<[u8; 32]>())
}

/// HMAC-SHA256, in Base64.
pub(super) fn signature(key: &[u8], text: &str) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("a key may have any length").chain_update(text);
    BASE64_STANDARD.encode(mac.finalize().into_bytes())
}

pub(super) fn request(letter: &Letter, now: Timestamp) -> Request {
    let json = body(letter).to_string();
    let secret = letter.webhook.secret.as_deref().unwrap_or_default();
    let key = BASE64_STANDARD.decode(secret.trim_start_matches(SECRET_PREFIX)).unwrap_or_default();
    let (id, seconds) = (&letter.id, now.as_second());
    let headers = vec![
        ("webhook-id", id.clone()),
        ("webhook-timestamp", seconds.to_string()),
        ("webhook-signature", format!("v1,{}", signature(&key, &format!("{id}.{seconds}.{json}")))),
    ];
    Request { url: letter.webhook.url.clone(), headers, json }
}

fn body(letter: &Letter) -> Value {
    let article = |it: &Article| {
        json!({
            "id": it.id, "url": letter.link(Place::Article(it.id)), "title": it.title, "link": it.link, "tags": it.tags,
            "author": (!it.anonymous).then_some(&it.author), "posted_at": it.posted_at, "votes": it.votes,
        })
    };
    let queue = letter.link(Place::Reports);
    let (kind, data) = match letter.news {
        News::Article(it) => ("article", article(it)),
        News::Top(articles) => ("top", json!({ "articles": articles.iter().map(article).collect::<Vec<_>>() })),
        News::Packet(it) => (
            "packet",
            json!({
                "id": it.id, "url": letter.link(Place::Packet(it.id)), "sender": it.sender, "greeting": it.greeting,
                "total": it.total, "shares": it.shares, "expires_at": it.expires_at,
            }),
        ),
        News::Report(it) => (
            "report",
            json!({ "url": queue, "article": it.article, "comment": it.comment, "packet": it.packet, "title": it.title }),
        ),
        News::Waiting(id) => ("waiting", json!({ "url": queue, "article": id })),
        News::Test => ("test", json!({ "url": letter.link(Place::Home) })),
    };
    let timestamp = rfc_3339(letter.at_ms / 1000);
    json!({ "id": letter.id, "type": kind, "timestamp": timestamp, "board": letter.board.slug, "data": data })
}
