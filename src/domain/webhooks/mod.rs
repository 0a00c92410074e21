//! Where a board's news is sent, and how that has gone.

pub mod networks;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use url::Url;

use super::{
    articles::Article,
    choices::choices,
    fault::Fault,
    ids::{ArticleId, CommentId, PacketId, WebhookId},
    packets::Packet,
    text::Line,
    time::TimeOfDay,
};
use crate::i18n::Language;

choices! {
    pub enum Format {
        Slack = "slack",
        Feishu = "feishu",
        WeCom = "wecom",
        DingTalk = "dingtalk",
        Json = "json",
    }
}

choices! {
    pub enum Topic {
        Articles = "articles",
        Top = "top",
        Packets = "packets",
        Reports = "reports",
        Test = "test",
    }
}

/// Those that a webhook wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Topics {
    pub articles: bool,
    pub top: bool,
    pub packets: bool,
    pub reports: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Webhook {
    pub url: String,
    pub format: Format,
    /// What its messages are signed with.
    pub secret: Option<String>,
    pub topics: Topics,
    /// When the top five are sent, in the board's time zone.
    pub daily_at: TimeOfDay,
    /// These two are as they were for the owner who added it.
    #[schemars(with = "String")]
    pub language: Language,
    pub origin: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct WebhookState {
    pub id: WebhookId,
    pub webhook: Webhook,
    pub waiting: u32,
    /// For lack of room.
    pub dropped: u64,
    /// The latest 20, newest first.
    pub deliveries: Vec<Delivery>,
}

choices! {
    pub enum Outcome {
        Delivered = "delivered",
        /// It will be tried again.
        Failed = "failed",
        /// The receiver will never take it.
        Refused = "refused",
        /// What it was about had gone, or could not be shown.
        Skipped = "skipped",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Delivery {
    /// A test has none.
    pub number: Option<u64>,
    pub topic: Topic,
    pub outcome: Outcome,
    /// What went wrong.
    pub detail: String,
    #[serde(default)]
    pub at: i64,
}

/// What a message tells, as anybody who may see the board could read it.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Article(Box<Article>),
    Top(Vec<Article>),
    Packet(Box<Packet>),
    Report(Reported),
    /// It, or an edit of it, waits for approval.
    Waiting(ArticleId),
    Test,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reported {
    pub article: Option<ArticleId>,
    pub comment: Option<CommentId>,
    pub packet: Option<PacketId>,
    pub title: Option<String>,
}

impl News {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Article(_) => Topic::Articles,
            Self::Top(_) => Topic::Top,
            Self::Packet(_) => Topic::Packets,
            Self::Report(_) | Self::Waiting(_) => Topic::Reports,
            Self::Test => Topic::Test,
        }
    }
}

pub struct WebhookUrl(pub Url);

impl FromStr for WebhookUrl {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let is_fit = |url: &Url| matches!(url.scheme(), "http" | "https") && !url.authority().contains('@');
        Url::parse(&typed.parse::<Line<2000>>()?).ok().filter(is_fit).map(Self).ok_or(Fault::NotWebLink)
    }
}
