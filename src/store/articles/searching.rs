//! What a search needs of the store: every text, and the counts of what it has found.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        articles::{Article, ranking::Cursor},
        comments::Comment,
        ids::{ArticleId, BoardId, CommentId},
    },
    store::{
        Result, Store,
        engine::{input::input, script::reading},
    },
};

/// How far a reader of all articles and comments has got.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    articles: u32,
    comments: u32,
    edits: u64,
}

impl Seen {
    pub fn texts(self) -> u32 {
        self.articles + self.comments
    }
}

pub struct TopIds {
    pub ids: Vec<ArticleId>,
    pub last: Option<Cursor>,
}

#[derive(Deserialize)]
pub struct Texts {
    pub seen: Seen,
    /// How many articles and comments are still to come.
    pub unseen: u32,
    /// What was read of these before no longer holds.
    pub edited: Vec<ArticleId>,
    pub edited_comments: Vec<CommentId>,
    /// Those that are listed, with their content.
    pub articles: Vec<Article>,
    /// Those of them whose counts are final.
    pub sealed: HashSet<ArticleId>,
    /// Whatever has become of their articles.
    pub comments: Vec<Comment>,
}

impl Store {
    /// Some of what has been posted or edited since `seen`, unless nothing has.
    pub async fn texts(&self, board: BoardId, seen: Seen) -> Result<Option<Texts>> {
        let texts: Texts = self.call(reading!("articles/texts.lua"), board, seen).await?;
        Ok((texts.seen != seen).then_some(texts))
    }

    /// All of them. One that is edited meanwhile comes again.
    pub async fn each_text(&self, board: BoardId, mut take: impl FnMut(Texts)) -> Result<()> {
        let mut seen = Seen::default();
        while let Some(texts) = self.texts(board, seen).await? {
            seen = texts.seen;
            take(texts);
        }
        Ok(())
    }

    /// The Markdown of each article, or of the comment that is given with it.
    pub async fn contents(&self, board: BoardId, of: &[(ArticleId, Option<CommentId>)]) -> Result<Vec<String>> {
        self.call(reading!("articles/contents.lua"), board, of).await
    }

    /// Each article is given with its time of posting. Hidden counts are given too.
    pub async fn counts_of(&self, board: BoardId, of: impl Iterator<Item = (ArticleId, i64)>) -> Result<Vec<u32>> {
        let members: Vec<String> = of.map(|(id, posted_at)| member(id, posted_at)).collect();
        self.call(reading!("articles/counts.lua"), board, members).await
    }

    /// The next in Top, even while counts are hidden.
    pub async fn top_ids(&self, board: BoardId, after: Option<Cursor>, count: usize) -> Result<TopIds> {
        let Top { members, last } = self.call(reading!("articles/top.lua"), board, input! { after, count }).await?;
        Ok(TopIds { ids: members.split_ascii_whitespace().filter_map(id_of).collect(), last })
    }
}

#[derive(Deserialize)]
struct Top {
    /// With spaces between them.
    members: String,
    last: Option<Cursor>,
}

/// As rankings.lua writes it. A search needs them by the thousand, which would take Lua longer than all the rest.
fn member(ArticleId(id): ArticleId, posted_at: i64) -> String {
    format!("{posted_at:010}:{id:010}")
}

fn id_of(member: &str) -> Option<ArticleId> {
    member.split_once(':')?.1.parse().ok().map(ArticleId)
}
