//! A message for people, in no chat's own format yet.

use super::Letter;
use crate::{
    domain::{articles::Article, webhooks::News},
    pages::address::Place,
};

/// So that five titles and their links fit in WeCom's 2,048 bytes.
const MOST_BYTES: usize = 180;

pub(super) struct Words {
    pub heading: String,
    pub lines: Vec<Line>,
}

/// Its `label` leads to its `link`, which is always a page of the board.
pub(super) struct Line {
    pub label: String,
    pub link: String,
    pub aside: String,
}

/// What users wrote, as short text on one line that no chat takes for a mention, a tag or an address.
fn inert(text: &str) -> String {
    let harmless = |character: char| match character {
        '<' => '＜',
        '>' => '＞',
        '@' => '＠',
        other if other.is_whitespace() => ' ',
        other => other,
    };
    let text = text.chars().map(harmless).collect::<String>().replace("://", "：／／");
    if text.len() <= MOST_BYTES { text } else { format!("{}…", &text[..text.floor_char_boundary(MOST_BYTES)]) }
}

pub(super) fn words(letter: &Letter) -> Words {
    let t = letter.webhook.language;
    let line =
        |label: &str, place, aside: &str| Line { label: inert(label), link: letter.link(place), aside: inert(aside) };
    let article = |it: &Article, aside: &str| line(&it.title, Place::Article(it.id), aside);
    let (heading, lines) = match letter.news {
        News::Article(it) => {
            (t.a_new_article(), vec![article(it, if it.anonymous { t.anonymous() } else { &it.author })])
        }
        News::Top(articles) => {
            let votes = |it: &Article| it.votes.map_or_default(|votes| t.votes(votes.into()));
            (t.top_of_the_day(), articles.iter().map(|it| article(it, &votes(it))).collect())
        }
        News::Packet(it) => {
            let greeting = it.greeting.as_deref().unwrap_or(t.default_greeting());
            (t.a_packet_is_open(), vec![line(greeting, Place::Packet(it.id), &it.sender)])
        }
        News::Report(it) => {
            let what = match (it.packet, it.comment) {
                (Some(_), _) => t.a_packet_was_reported(),
                (_, Some(_)) => t.a_comment_was_reported(),
                _ => t.an_article_was_reported(),
            };
            (t.for_the_moderators(), vec![line(what, Place::Reports, it.title.as_deref().unwrap_or_default())])
        }
        News::Waiting(_) => (t.for_the_moderators(), vec![line(t.a_post_waits(), Place::Reports, "")]),
        News::Test => (t.a_test(), vec![line(t.news_will_come_here(), Place::Home, "")]),
    };
    Words { heading: format!("{} · {heading}", inert(&letter.board.settings.name)), lines }
}
