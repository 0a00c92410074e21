//! Articles and their votes, as callers see them.

use serde::{Deserialize, Serialize};

use super::{
    ids::{ArticleId, PacketId, PersonId},
    points::Points,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Article {
    pub id: ArticleId,
    pub title: String,
    pub link: Option<String>,
    pub author: String,
    pub author_id: PersonId,
    pub posted_at: i64,
    pub votes: u32,
    /// Also the moment at which it leaves the front page.
    pub score: i64,
    pub views: u64,
    pub on_front_page: bool,
    pub voted: bool,
    pub closes_at: i64,
    /// All that its author has been tipped for it.
    pub tips: Points,
    /// The newest open packet that is pinned to it.
    pub packet: Option<PacketId>,
    /// The number of the board's latest change when this was read. A higher number is fresher.
    pub as_of: u64,
    /// Markdown, and the same rendered. Lists leave both out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content_html: Option<String>,
}

impl Article {
    /// The site that the link leads to, as a reader would name it.
    pub fn domain(&self) -> Option<&str> {
        let (_, rest) = self.link.as_ref()?.split_once("://")?;
        let host = rest.split(['/', '?', '#', '\\']).next()?;
        Some(host.strip_prefix("www.").filter(|rest| rest.contains('.')).unwrap_or(host))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Articles {
    pub articles: Vec<Article>,
    /// Pass this as `after` for the next page.
    pub next: Option<String>,
}

/// An article's count just after a vote or a withdrawal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub id: ArticleId,
    pub votes: u32,
    pub score: i64,
    pub as_of: u64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_domain_loses_only_a_whole_www() {
        for (link, shown) in [
            ("https://www10.org", "www10.org"),
            ("https://www.example.com/a", "example.com"),
            ("https://www.com?a", "www.com"),
        ] {
            let article = Article { link: Some(link.into()), ..Default::default() };
            assert_eq!(article.domain(), Some(shown));
        }
    }
}
