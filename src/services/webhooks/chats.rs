//! Each chat's own message, signature, pace and way of refusing.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    Letter,
    courier::Request,
    json::signature,
    wording::{Line, Words, words},
};
use crate::{domain::webhooks::Format, pages::address::with_query};

const WECOM_MOST_BYTES: usize = 2048;
const A_MOMENT: Duration = Duration::from_secs(1);
const A_MINUTE: Duration = Duration::from_secs(60);
/// How long DingTalk shuts out a bot that has sent too much.
const TEN_MINUTES: Duration = Duration::from_secs(600);

#[derive(Clone, Copy)]
pub(super) enum Chat {
    Slack,
    Feishu,
    WeCom,
    DingTalk,
}

/// What the body of a chat's answer says, which may come with status 200 whatever it is.
pub(super) enum Verdict {
    AsItsStatus,
    Later(Duration),
    Refused,
}

impl Chat {
    pub fn of(format: Format) -> Option<Self> {
        match format {
            Format::Slack => Some(Self::Slack),
            Format::Feishu => Some(Self::Feishu),
            Format::WeCom => Some(Self::WeCom),
            Format::DingTalk => Some(Self::DingTalk),
            Format::Json => None,
        }
    }

    /// Slack takes a message a second, Feishu 100 a minute, and the others 20.
    pub fn pace(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slack => 1000,
            Self::Feishu => 650,
            Self::WeCom | Self::DingTalk => 3200,
        })
    }

    pub fn request(self, letter: &Letter, now: Timestamp) -> Request {
        let words = words(letter);
        let mut url = letter.webhook.url.clone();
        let mut body = match self {
            Self::Slack => for_slack(&words),
            Self::Feishu => for_feishu(&words),
            Self::WeCom | Self::DingTalk => json!({ "msgtype": "text", "text": { "content": as_text(&words) } }),
        };
        match (self, &letter.webhook.secret) {
            (Self::Feishu, Some(secret)) => {
                let seconds = now.as_second().to_string();
                body["sign"] = signature(format!("{seconds}\n{secret}").as_bytes(), "").into();
                body["timestamp"] = seconds.into();
            }
            (Self::DingTalk, Some(secret)) => {
                let ms = now.as_millisecond().to_string();
                let sign = signature(secret.as_bytes(), &format!("{ms}\n{secret}"));
                url = with_query(&url, &[("timestamp", Some(&ms)), ("sign", Some(&sign))]);
            }
            _ => {}
        }
        Request { url, headers: Vec::new(), json: body.to_string() }
    }

    pub fn verdict(self, body: &str) -> Verdict {
        let answer: Value = serde_json::from_str(body).unwrap_or_default();
        let code = answer["errcode"].as_i64().or(answer["code"].as_i64());
        match (self, code) {
            (Self::Slack, _) | (_, Some(0)) => Verdict::AsItsStatus,
            (Self::Feishu, Some(11232)) => Verdict::Later(A_MOMENT),
            (Self::WeCom | Self::DingTalk, Some(-1)) => Verdict::Later(A_MOMENT),
            (Self::WeCom, Some(45009 | 45033)) => Verdict::Later(A_MINUTE),
            (Self::DingTalk, Some(130_101 | 410_100)) => Verdict::Later(TEN_MINUTES),
            // The bot is switched off, or does not take this key, signature, address or keyword. Somebody can mend that.
            (Self::Feishu, Some(19001 | 19007 | 19021 | 19022 | 19024))
            | (Self::WeCom, Some(93000))
            | (Self::DingTalk, Some(300_001 | 300_005 | 310_000 | 400_101 | 400_102)) => Verdict::Later(A_MOMENT),
            // It is not the chat that has answered.
            (_, None) => Verdict::Later(Duration::ZERO),
            _ => Verdict::Refused,
        }
    }
}

fn aside_of(line: &Line) -> String {
    if line.aside.is_empty() { String::new() } else { format!(" · {}", line.aside) }
}

/// Nothing in rich text is parsed. `text` is for notifications.
fn for_slack(words: &Words) -> Value {
    let mut parts = vec![json!({ "type": "text", "text": words.heading, "style": { "bold": true } })];
    for line in &words.lines {
        parts.push(json!({ "type": "text", "text": "\n" }));
        parts.push(json!({ "type": "link", "url": line.link, "text": line.label }));
        parts.extend((!line.aside.is_empty()).then(|| json!({ "type": "text", "text": aside_of(line) })));
    }
    let summary = format!("{}: {}", words.heading, words.lines.first().map_or("", |line| &line.label));
    json!({
        "text": summary.replace('&', "&amp;"),
        "mrkdwn": false,
        "unfurl_links": false,
        "blocks": [{ "type": "rich_text", "elements": [{ "type": "rich_text_section", "elements": parts }] }],
    })
}

fn for_feishu(words: &Words) -> Value {
    let parts = |line: &Line| {
        let aside = (!line.aside.is_empty()).then(|| json!({ "tag": "text", "text": aside_of(line) }));
        [json!({ "tag": "a", "text": line.label, "href": line.link })].into_iter().chain(aside).collect::<Vec<_>>()
    };
    let post = json!({ "title": words.heading, "content": words.lines.iter().map(parts).collect::<Vec<_>>() });
    json!({ "msg_type": "post", "content": { "post": { "zh_cn": post } } })
}

/// Only a very long address of the site would leave a line out.
fn as_text(words: &Words) -> String {
    let mut text = words.heading.clone();
    for line in words.lines.iter().map(|line| format!("\n{}{}\n{}", line.label, aside_of(line), line.link)) {
        if text.len() + line.len() <= WECOM_MOST_BYTES {
            text += &line;
        }
    }
    text
}
