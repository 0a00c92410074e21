//! Articles as other boards export them, and as this one does.

mod dates;
mod dialect;

use sha2::{Digest, Sha256};

pub use self::dates::DateOrder;
use self::dialect::Dialect;
use super::{
    article::Article,
    link::Link,
    markdown::Markdown,
    moment::{TimeZone, rfc_3339},
    problem::Fault,
    spreadsheet::Cell,
    table::{Grid, Row, Table},
    tags::Tags,
    text::{Content, Line, Title, ascii_number, whole_number},
};

const TITLES: &[&str] = &["title", "headline", "subject", "标题"];
const LINKS: &[&str] = &["link", "url", "链接", "网址"];
const CONTENTS: &[&str] =
    &["content", "selftext", "storytext", "text", "body", "descriptionplain", "description", "正文", "内容"];
const AUTHORS: &[&str] = &["author", "by", "username", "user", "submitteruser", "submitter", "作者", "用户名"];
const VOTES: &[&str] = &["votes", "numpoints", "points", "score", "ups", "upvotes", "票数", "点赞数"];
const TIMES: &[&str] = &[
    "postedat",
    "createdutc",
    "createdat",
    "created",
    "time",
    "timestamp",
    "date",
    "published",
    "发布时间",
    "时间",
    "日期",
];
const TAGS: &[&str] = &["tags", "tag", "linkflairtext", "标签"];
const IDS: &[&str] = &["id", "objectid", "shortid"];
pub const EXPORTED: [&str; 8] = ["id", "title", "link", "content", "author", "posted_at", "votes", "tags"];

pub struct Record {
    pub title: Title,
    pub link: Option<Link>,
    pub content: Option<Content>,
    pub tags: Option<Tags>,
    pub author: String,
    pub posted_at: Option<i64>,
    pub votes: u32,
    pub source_id: String,
}

pub struct Archive {
    pub records: Vec<Record>,
    /// Each row that cannot be imported, and why.
    pub skipped: Vec<(u32, String)>,
    /// Each field, with the heading that it is read from.
    pub columns: Vec<(&'static str, String)>,
    /// The other headings.
    pub unread: Vec<String>,
}

/// What an article is known by, without its row's id.
pub fn identity(title: &str, link: Option<&str>, author: &str, posted_at: Option<i64>) -> String {
    let fields = serde_json::json!([title, link, author, posted_at]);
    hex::encode(&Sha256::digest(fields.to_string())[..12])
}

impl Record {
    pub fn identity(&self) -> String {
        identity(&self.title, self.link.as_ref().map(|link| &*link.address), &self.author, self.posted_at)
    }

    /// Two rows that differ only in their ids are two articles.
    pub fn fingerprint(&self) -> String {
        format!("{} {:.40}", self.identity(), self.source_id)
    }
}

/// In the order of [`EXPORTED`].
pub fn exported(article: Article) -> Vec<Cell> {
    vec![
        Cell::Count(article.id.0.into()),
        article.title.into(),
        article.link.unwrap_or_default().into(),
        article.content.unwrap_or_default().into(),
        article.author.into(),
        rfc_3339(article.posted_at).into(),
        Cell::Count(article.votes.unwrap_or_default().into()),
        article.tags.join(" ").into(),
    ]
}

struct Reader<'a> {
    grid: &'a Grid,
    /// Of title, link, content, author, time, votes, tags and id.
    columns: [Option<usize>; 8],
    zone: &'a TimeZone,
    dialect: Dialect,
    order: DateOrder,
    now: i64,
}

impl Archive {
    /// Fails, in words, where the file as a whole cannot be read.
    pub fn read(bytes: &[u8], zone: &TimeZone, order: Option<DateOrder>, now: i64) -> Result<Self, String> {
        let table = Table::read_any_size(bytes).map_err(|fault| fault.worded(Default::default()))?;
        let grid = table.grid(table.heading_line(&[TITLES], true));
        let columns = [TITLES, LINKS, CONTENTS, AUTHORS, TIMES, VOTES, TAGS, IDS].map(|words| grid.column(words));
        if columns[0].is_none() {
            return Err(format!("it has no column called title, only: {:.200}", grid.headings.join(", ")));
        }
        let times = grid.rows.iter().filter_map(|row| Some((row.line, row.cell(columns[4]?))));
        let order = order.map_or_else(|| DateOrder::of(times), Ok)?;
        let reader = Reader { grid: &grid, columns, zone, dialect: Dialect::of(&grid), order, now };

        let unread = (0..grid.headings.len()).filter(|column| !columns.contains(&Some(*column)));
        let unread = unread.map(|column| grid.headings[column].clone()).collect();
        let named = ["title", "link", "content", "author", "time", "votes", "tags"].into_iter().zip(columns);
        let columns = named.filter_map(|(field, column)| Some((field, grid.headings[column?].clone()))).collect();
        let mut archive = Self { records: Vec::new(), skipped: Vec::new(), columns, unread };
        for row in &grid.rows {
            match reader.record(row) {
                Ok(record) => archive.records.push(record),
                Err(cause) => archive.skipped.push((row.line, cause)),
            }
        }
        Ok(archive)
    }
}

impl Reader<'_> {
    fn record(&self, row: &Row) -> Result<Record, String> {
        let [title, link, content, author, time, votes, tags, id] = self.columns;
        let words = |fault: Fault| fault.worded(Default::default());
        let moment = |cell: &str| match dates::moment(cell, self.zone, self.order) {
            Some(moment) if moment > self.now => Err(format!("{cell} is in the future.")),
            moment => moment.ok_or(format!("{cell:.40} is not a date from 1970 on, such as 2016-08-04 11:52.")),
        };
        // Reddit gives a post without a link its own path, and can score one below zero.
        let address = |cell: &str| {
            if cell.starts_with("/r/") { Ok(None) } else { self.dialect.line(cell).parse().map(Some).map_err(words) }
        };
        let count = |cell: &str| {
            let number = ascii_number(cell);
            let whole = number.strip_suffix(".0").or(number.strip_suffix(".00")).unwrap_or(&number);
            let size = whole_number(whole.trim_start_matches('-'), 0..=1_000_000_000).map_err(words)?;
            Ok(if number.starts_with('-') { 0 } else { size })
        };
        // A flair is one phrase, and may be a sentence that makes no tag.
        let labels = |cell: &str| match self.dialect {
            Dialect::Reddit => Ok(format!("{},", self.dialect.line(cell)).parse().ok()),
            _ => cell.parse().map(Some).map_err(words),
        };
        let author: Option<Line<200>> = self.cell(row, author, |cell| cell.parse().map_err(words))?;
        Ok(Record {
            title: self
                .cell(row, title, |cell| self.dialect.line(cell).parse().map_err(words))?
                .ok_or("it has no title.")?,
            link: self.cell(row, link, address)?.flatten(),
            content: self.cell(row, content, |cell| {
                self.dialect.markdown(cell).parse().map(|Markdown(text)| text).map_err(words)
            })?,
            tags: self.cell(row, tags, labels)?.flatten(),
            author: author.map_or("[unknown]".into(), |name| name.to_string()),
            posted_at: self.cell(row, time, moment)?,
            votes: self.cell(row, votes, count)?.unwrap_or(1),
            source_id: id.map_or("", |column| row.cell(column)).to_owned(),
        })
    }

    /// `None` if it is empty. A cause starts with the column's heading.
    fn cell<T>(
        &self,
        row: &Row,
        column: Option<usize>,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let Some(column) = column.filter(|column| !row.cell(*column).is_empty()) else { return Ok(None) };
        parse(row.cell(column)).map(Some).map_err(|cause| format!("{}: {cause}", self.grid.headings[column]))
    }
}
