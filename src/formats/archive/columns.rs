//! Where each part of an article is in a file.

use std::collections::HashMap;

use crate::domain::{choices::choices, table::Grid};

pub(super) const TITLES: &[&str] = &["title", "headline", "subject", "标题", "主题", "文章标题"];
const LINKS: &[&str] = &["link", "htmlurl", "url", "链接", "网址", "连结"];
#[rustfmt::skip]
const CONTENTS: &[&str] = &[
    "content", "selftext", "storytext", "text", "body", "contenttext", "descriptionplain", "description", "正文", "内容",
];
#[rustfmt::skip]
const AUTHORS: &[&str] = &[
    "author", "by", "username", "user", "submitteruser", "submitter", "authorname", "creator", "poster", "owner",
    "作者", "用户名", "发布者", "发帖人",
];
const VOTES: &[&str] = &["votes", "numpoints", "points", "score", "ups", "upvotes", "likes", "票数", "点赞数"];
#[rustfmt::skip]
const TIMES: &[&str] = &[
    "postedat", "createdutc", "createdat", "created", "time", "timestamp", "date", "published", "publishedat",
    "datepublished", "pubdate", "发布时间", "发布日期", "发表时间", "创建时间", "时间", "日期",
];
const TAGS: &[&str] = &["tags", "tag", "linkflairtext", "标签"];
const IDS: &[&str] = &["id", "objectid", "shortid"];
const COMMENTS: &[&str] = &["comments"];
/// In the order of [`Part::ALL`].
pub(super) const HEADINGS: &[&[&str]] = &[TITLES, LINKS, CONTENTS, AUTHORS, TIMES, VOTES, TAGS, COMMENTS, IDS];

choices! {
    pub enum Part {
        Title = "title",
        Link = "link",
        Content = "content",
        Author = "author",
        Time = "time",
        Votes = "votes",
        Tags = "tags",
        Comments = "comments",
        /// It tells two rows apart, and is not imported.
        Id = "id",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(HashMap<Part, usize>);

impl Columns {
    pub fn guess(grid: &Grid) -> Self {
        let is_of = |part: Part, column: usize| {
            let has_cell = |test: fn(&str) -> bool| grid.rows.iter().any(|row| test(row.cell(column)));
            match part {
                Part::Comments => has_cell(|cell| cell.starts_with("[{")),
                // Some sites give only the numbers of their tags, or have tags for their own use.
                Part::Tags => {
                    has_cell(|cell| cell.contains(char::is_alphabetic)) && !grid.headings[column].starts_with('_')
                }
                _ => has_cell(|cell| !cell.is_empty()),
            }
        };
        let find = |(part, words): (Part, &&[&str])| {
            let mut columns = grid.columns(words);
            // A member's number may stand beside their name, and a time of day beside its date.
            columns.sort_by_key(|column| match part {
                Part::Author => !grid.worded_columns().any(|worded| worded == *column),
                Part::Time => is_time_of_day(grid, *column),
                _ => false,
            });
            // An empty column of titles is still the one meant, and each row is then told that it lacks one.
            let empty = columns.first().filter(|_| part == Part::Title);
            Some((part, *columns.iter().find(|column| is_of(part, **column)).or(empty)?))
        };
        Self(Part::ALL.into_iter().zip(HEADINGS).filter_map(find).collect())
    }

    pub fn of(&self, part: Part) -> Option<usize> {
        self.0.get(&part).copied()
    }

    pub fn set(&mut self, part: Part, column: Option<usize>) {
        self.0.remove(&part);
        self.0.extend(column.map(|column| (part, column)));
    }

    /// Where dates have their times in a column of its own.
    pub(super) fn time_of_day(&self, grid: &Grid) -> Option<usize> {
        grid.columns(TIMES).into_iter().find(|it| self.of(Part::Time) != Some(*it) && is_time_of_day(grid, *it))
    }
}

fn is_time_of_day(grid: &Grid, column: usize) -> bool {
    let first = grid.rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
    first.is_some_and(|cell| cell.contains(':') && cell.chars().count() <= 11 && !cell.contains(['/', '-', '.', '年']))
}
