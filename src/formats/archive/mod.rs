//! Articles as other boards export them, and as this one does.

mod columns;
mod comments;
mod dates;
mod dialect;

use std::collections::HashMap;

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use self::dialect::Dialect;
pub use self::{
    columns::{Columns, Part},
    dates::DateOrder,
};
use super::{spreadsheet::Cell, tables::Purpose};
use crate::domain::{
    articles::{
        Article,
        imported::Record,
        tags::{MOST_TAGS, SEPARATORS, Tag, Tags},
    },
    comments::Comment,
    fault::Fault,
    problem::{InField, Problem},
    table::{Cause, Expected, Grid, Limits, Row, RowName, is_no_value, written_whole_number},
    text::{Line, Markdown, ascii_number, whole_number},
    time::{TimeZone, rfc_3339},
};

const UNKNOWN_AUTHOR: &str = "[unknown]";
pub const EXPORTED: [&str; 9] = ["id", "title", "link", "content", "author", "posted_at", "votes", "tags", "comments"];
pub const PURPOSE: Purpose = Purpose {
    expected: Expected { known: columns::HEADINGS, has_headings: true },
    limits: Some(Limits::OF_ARTICLES),
    record_keys: Some(columns::TITLES),
};

/// `comments` are in the order of their ids.
pub fn exported(article: Article, comments: Vec<Comment>) -> Map<String, Value> {
    let values = [
        json!(article.id),
        json!(article.title),
        json!(article.link.unwrap_or_default()),
        json!(article.content.unwrap_or_default()),
        json!(article.author),
        json!(rfc_3339(article.posted_at)),
        json!(article.votes.unwrap_or_default()),
        json!(article.tags.join(" ")),
        json!(comments::exported(comments)),
    ];
    EXPORTED.map(String::from).into_iter().zip(values).collect()
}

/// The same, in the order of [`EXPORTED`].
pub fn as_row(mut exported: Map<String, Value>) -> Vec<Cell> {
    let cell = |heading| match exported.remove(heading).unwrap_or_default() {
        Value::String(text) => text.into(),
        Value::Number(count) => Cell::Count(count.as_u64().unwrap_or_default()),
        Value::Array(comments) if comments.is_empty() => "".into(),
        comments => comments.to_string().into(),
    };
    EXPORTED.map(cell).into()
}

/// How a table is read as articles.
#[derive(Clone, Debug)]
pub struct Choices {
    pub columns: Columns,
    /// Without one, it is settled from the whole column.
    pub date_order: Option<DateOrder>,
    /// Of times that name none.
    pub zone: TimeZone,
}

struct Reader<'a> {
    headings: Vec<String>,
    choices: &'a Choices,
    time_of_day: Option<usize>,
    dialect: Dialect,
    order: DateOrder,
    now: i64,
}

impl Choices {
    /// What the column of dates itself says.
    fn settled_date_order(&self, grid: &Grid, now: i64) -> Result<DateOrder, Fault> {
        let column = self.columns.of(Part::Time);
        DateOrder::of(grid.rows.iter().filter_map(|row| Some((row.name.line, row.cell(column?)))), now)
    }

    /// Leaves out of `grid` the rows that cannot be imported, and gives a record for each of the rest.
    pub fn records(&self, grid: &mut Grid, now: i64) -> Result<Vec<Record>, Problem> {
        if grid.rows.is_empty() {
            return Err(Fault::OnlyHeadings).in_field("heading_line");
        }
        self.columns.of(Part::Title).ok_or(Fault::NoSuchColumn).in_field("title_column")?;
        let reader = Reader {
            headings: grid.headings.clone(),
            choices: self,
            time_of_day: self.columns.time_of_day(grid),
            dialect: Dialect::of(grid),
            order: self.date_order.map_or_else(|| self.settled_date_order(grid, now), Ok).in_field("date_order")?,
            now,
        };
        let mut records: Vec<Record> = Vec::new();
        let mut earlier = HashMap::new();
        grid.screen(|row| {
            let (mut record, trouble) = match reader.record(row) {
                Ok(read) => read,
                Err(cause) => return Some(cause),
            };
            // Two that differ only in their texts are two articles.
            let differs = |(_, place): &(RowName, usize)| records[*place].content != record.content;
            let mut fingerprint = record.fingerprint();
            if record.source_id.is_empty() && earlier.get(&fingerprint).is_some_and(differs) {
                record.source_id = hex::encode(Sha256::digest(record.content.as_deref().unwrap_or_default()));
                fingerprint = record.fingerprint();
            }
            let (first, _) = earlier.entry(fingerprint).or_insert((row.name.clone(), records.len()));
            if *first != row.name {
                return Some(Cause::Repeat(first.clone()));
            }
            records.push(record);
            trouble
        });
        Ok(records)
    }
}

/// A site can score an article below zero. No count has a fraction, so `1.200` is over a thousand.
fn votes(cell: &str) -> Result<Option<u32>, Fault> {
    if is_no_value(cell) {
        return Ok(None);
    }
    let number = ascii_number(cell);
    let written = number.trim_matches(['-', '+']);
    let rounded = [("k", 1e3), ("K", 1e3), ("万", 1e4)].into_iter().find_map(|(unit, size)| {
        Some(format!("{:.0}", written.strip_suffix(unit)?.trim().parse::<f64>().ok()? * size))
    });
    let digits = rounded.or(written_whole_number(written)).ok_or(Fault::NotWholeNumber)?;
    let size = whole_number(&digits, 0..=1_000_000_000)?;
    Ok(Some(if number.starts_with('-') { 0 } else { size }))
}

/// Those that an article can have, and whether there were others. No article is left out for its tags.
fn tags(cell: &str, dialect: Dialect) -> (Option<Tags>, bool) {
    let list = match dialect {
        // A flair is one phrase.
        Dialect::Reddit => format!("{},", dialect.line(cell)),
        Dialect::Own => cell.replace(' ', ","),
        // A program may have written a list as `['a', 'b']`.
        _ => cell.strip_prefix('[').map_or(cell.into(), |list| list.replace([']', '\'', '"'], "")),
    };
    match list.parse() {
        Ok(all) => ((!cell.is_empty()).then_some(all), false),
        Err(_) => {
            let fitting = list.split(SEPARATORS).filter_map(|tag| Some(tag.parse::<Tag>().ok()?.0 + ","));
            (fitting.take(MOST_TAGS).collect::<String>().parse().ok(), true)
        }
    }
}

impl Reader<'_> {
    /// Also gives what has been left out of it.
    fn record(&self, row: &Row) -> Result<(Record, Option<Cause>), Cause> {
        let Self { headings, choices, dialect, .. } = self;
        let column = |part| choices.columns.of(part);
        let text = |part| column(part).map_or("", |column| row.cell(column));
        // Reddit gives a post without a link its own path.
        let address = |cell: &str| {
            if cell.starts_with("/r/") || is_no_value(cell) { Ok(None) } else { dialect.line(cell).parse().map(Some) }
        };
        let (tags, has_more_tags) = tags(text(Part::Tags), *dialect);
        let title = row.read(column(Part::Title), headings, |cell| dialect.line(cell).parse())?;
        let content = row.read(column(Part::Content), headings, |cell| dialect.markdown(cell).parse())?;
        let author: Option<Line<200>> = row.read(column(Part::Author), headings, str::parse)?;
        let (comments, trouble) = comments::read(text(Part::Comments), self.now);
        let time = column(Part::Time).filter(|column| !is_no_value(row.cell(*column)));
        let record = Record {
            title: title.ok_or_else(|| Cause::Blank(column(Part::Title).map_or_default(|it| headings[it].clone())))?,
            link: row.read(column(Part::Link), headings, address)?.flatten(),
            content: content.map(|Markdown(text)| text),
            tags,
            author: author.map_or(UNKNOWN_AUTHOR.into(), |name| name.to_string()),
            posted_at: row.read(time, headings, |cell| self.moment(cell, row))?,
            votes: row.read(column(Part::Votes), headings, votes)?.flatten().unwrap_or(1),
            source_id: text(Part::Id).to_owned(),
            comments,
        };
        Ok((record, trouble.map(Cause::CommentLeftOut).or(has_more_tags.then_some(Cause::TagsLeftOut))))
    }

    fn moment(&self, cell: &str, row: &Row) -> Result<i64, Fault> {
        let time = self.time_of_day.filter(|_| !cell.contains(':')).map_or("", |column| row.cell(column));
        let moment = dates::moment(&format!("{cell} {time}"), &self.choices.zone, self.order).ok_or(Fault::NotDate)?;
        if moment > self.now { Err(Fault::InTheFuture) } else { Ok(moment) }
    }
}
