//! An article's comments as one cell of an export: a list in JSON, in which each comes after the one that it answers.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::UNKNOWN_AUTHOR;
use crate::domain::{
    articles::{ArticleStatus, imported::CommentRecord},
    comments::{Comment, LONGEST_COMMENT},
    fault::Fault,
    text::{Line, Markdown},
    time::{TimeZone, rfc_3339},
};

/// One that has been removed has no author or content, and is there only to hold its replies.
#[derive(Serialize, Deserialize)]
pub struct ExportedComment {
    id: u32,
    parent: Option<u32>,
    author: Option<String>,
    content: Option<String>,
    posted_at: String,
    votes: Option<u32>,
}

/// `comments` are in the order of their ids.
pub fn exported(comments: Vec<Comment>) -> Vec<ExportedComment> {
    let mut answered = HashSet::new();
    let mut kept = Vec::new();
    for comment in comments.into_iter().rev() {
        let is_listed = comment.status == ArticleStatus::Listed;
        if is_listed || answered.contains(&comment.id) {
            answered.extend(comment.parent);
            kept.push(ExportedComment {
                id: comment.id.0,
                parent: comment.parent.map(|parent| parent.0),
                author: is_listed.then_some(comment.author),
                content: is_listed.then_some(comment.content),
                posted_at: rfc_3339(comment.posted_at),
                votes: is_listed.then_some(comment.votes),
            });
        }
    }
    kept.reverse();
    kept
}

/// Also gives what was wrong with any that cannot be read. Other sites have a count or an address in this column.
pub(super) fn read(cell: &str, now: i64) -> (Vec<CommentRecord>, Option<Fault>) {
    if !cell.starts_with('[') {
        return (Vec::new(), None);
    }
    let Ok(all) = serde_json::from_str::<Vec<ExportedComment>>(cell) else {
        return (Vec::new(), Some(Fault::NotComments));
    };
    let mut records = Vec::new();
    let mut trouble = None;
    for comment in all {
        match record(comment, now, &mut trouble) {
            Ok(record) => records.push(record),
            Err(fault) => trouble = Some(fault),
        }
    }
    (records, trouble)
}

/// One whose text would be refused still holds its replies.
fn record(comment: ExportedComment, now: i64, trouble: &mut Option<Fault>) -> Result<CommentRecord, Fault> {
    let posted_at = TimeZone::default().moment(&comment.posted_at).ok().filter(|it| *it > 0).ok_or(Fault::NotDate)?;
    let content = comment.content.map(|text| text.parse::<Markdown<LONGEST_COMMENT>>()).transpose();
    let author = comment.author.map(|name| name.parse::<Line<200>>()).transpose()?;
    Ok(CommentRecord {
        source_id: comment.id,
        parent: comment.parent,
        author: author.map_or(UNKNOWN_AUTHOR.into(), |name| name.to_string()),
        content: content.inspect_err(|fault| *trouble = Some(*fault)).ok().flatten().map(|Markdown(text)| text),
        posted_at: posted_at.min(now),
        votes: comment.votes.unwrap_or(1).clamp(1, 1_000_000_000),
    })
}
