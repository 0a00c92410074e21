//! A contest's entries, from a pasted list or a table, and their pictures.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use crate::domain::{
    articles::Article,
    fault::Fault,
    ids::ArticleId,
    names::folded,
    problem::{InField, Problem},
    table::{Cause, Expected, Grid, Row},
    text::{Content, Line, Markdown, Title},
};

pub const MOST_ENTRIES: usize = 1000;

const TITLES: &[&str] = &[
    "节目",
    "节目名称",
    "节目名",
    "曲目",
    "歌曲",
    "题目",
    "议题",
    "标题",
    "作品",
    "作品名称",
    "项目名称",
    "名称",
    "项目",
    "问题",
    "title",
    "act",
    "songtitle",
    "talktitle",
    "topic",
    "projectname",
    "performance",
    "entry",
    "project",
    "question",
    "name",
];
const BYLINES: &[&str] = &[
    "byline",
    "speaker",
    "演讲者",
    "表演者",
    "表演人员",
    "表演部门",
    "演员",
    "作者",
    "姓名",
    "团队",
    "部门",
    "选手",
    "performer",
    "performers",
    "presenter",
    "artist",
    "by",
    "team",
    "teamname",
    "author",
    "department",
];
const TEXTS: &[&str] = &["简介", "介绍", "描述", "说明", "description", "summary", "details", "notes"];
pub const EXPECTED: Expected = Expected { known: &[TITLES, BYLINES, TEXTS], has_headings: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Columns {
    pub title: usize,
    pub byline: Option<usize>,
    pub text: Option<usize>,
}

pub struct Entry {
    pub title: Title,
    pub byline: Option<Line<200>>,
    pub text: Option<Content>,
}

impl Columns {
    /// Without headings, the first two columns that are not mere numbering.
    pub fn guess(grid: &Grid) -> Self {
        let mut worded = grid.worded_columns();
        let title = grid.column(TITLES).or(worded.next()).unwrap_or(0);
        let byline = grid.column(BYLINES).or(worded.next().filter(|_| grid.heading_line.is_none()));
        Self { title, byline: byline.filter(|byline| *byline != title), text: grid.column(TEXTS) }
    }

    /// Leaves out of `grid` the rows that cannot be entries, and gives an entry for each of the rest.
    pub fn entries(self, grid: &mut Grid) -> Result<Vec<Entry>, Problem> {
        if grid.rows.is_empty() {
            return Err(Fault::OnlyHeadings).in_field("heading_line");
        } else if grid.rows.len() > MOST_ENTRIES {
            return Err(Fault::OutOfRange { least: 1, most: MOST_ENTRIES as u32 }).in_field("rows");
        }
        let headings = grid.headings.clone();
        let mut entries = Vec::new();
        let mut earlier = HashMap::new();
        grid.screen(|row| {
            let entry = match self.entry(row, &headings) {
                Ok(entry) => entry,
                Err(cause) => return Some(cause),
            };
            let first = earlier.entry(entry.identity()).or_insert(row.name.clone());
            if *first != row.name {
                return Some(Cause::Repeat(first.clone()));
            }
            entries.push(entry);
            None
        });
        if entries.is_empty() { Err(Fault::NoRows).in_field("title_column") } else { Ok(entries) }
    }

    fn entry(self, row: &Row, headings: &[String]) -> Result<Entry, Cause> {
        let text = row.read(self.text, headings, str::parse)?.map(|Markdown(text)| text);
        let title = row.read(Some(self.title), headings, str::parse)?;
        let title = title.ok_or_else(|| Cause::Blank(headings[self.title].clone()))?;
        Ok(Entry { title, byline: row.read(self.byline, headings, str::parse)?, text })
    }
}

impl Entry {
    /// Its title and byline, which no other entry of its round has.
    pub fn identity(&self) -> (String, Option<String>) {
        (self.title.to_string(), self.byline.as_deref().map(String::from))
    }
}

/// The entry that each picture is for, going by its file's name: one that has an entry's title in it, or starts with
/// its number. The rest go, in the order of their names, to the entries that have no picture.
pub fn entries_for_pictures(names: &[&str], entries: &[Article]) -> Result<Vec<ArticleId>, Fault> {
    let named = |name: &str| {
        let stem = folded(name.rsplit_once('.').map_or(name, |(stem, _)| stem));
        let by_title = entries.iter().filter(|entry| stem.contains(&folded(&entry.title)));
        let digits: String = stem.chars().take_while(char::is_ascii_digit).collect();
        let by_number = digits.parse::<usize>().ok().and_then(|number| entries.get(number.checked_sub(1)?));
        by_title.max_by_key(|entry| entry.title.len()).or(by_number).map(|entry| entry.id)
    };
    let mut taken = HashSet::new();
    let mut found: Vec<Option<ArticleId>> =
        names.iter().map(|name| named(name).filter(|id| taken.insert(*id))).collect();

    let mut unnamed: Vec<usize> = (0..names.len()).filter(|file| found[*file].is_none()).collect();
    unnamed.sort_by_key(|file| (names[*file].len(), names[*file]));
    let bare = entries.iter().filter(|entry| entry.picture.is_none() && !taken.contains(&entry.id));
    for (file, entry) in unnamed.into_iter().zip(bare) {
        found[file] = Some(entry.id);
    }
    found.into_iter().collect::<Option<_>>().ok_or(Fault::SparePictures)
}
