//! Profiles, the inbox, and a board's activity by day.

use serde::{Deserialize, Serialize};

use super::{
    board::Role,
    choices::choices,
    ids::{ArticleId, CommentId, PacketId, PersonId},
    moment::TimeZone,
    points::Points,
};

pub const DAYS_OF_ACTIVITY: i64 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Profile {
    pub id: PersonId,
    pub name: String,
    pub role: Role,
    /// An imported author never joined.
    pub joined_at: Option<i64>,
    /// The votes that others have given their articles and comments, unless counts are hidden.
    pub karma: Option<u64>,
    pub articles: u32,
    pub comments: u32,
}

choices! {
    pub enum NoteKind {
        Reply = "reply",
        Mention = "mention",
        Tip = "tip",
        Refund = "refund",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Note {
    pub number: u32,
    pub kind: NoteKind,
    pub at: i64,
    pub is_new: bool,
    pub from: Option<PersonId>,
    pub from_name: Option<String>,
    pub article: Option<ArticleId>,
    pub title: Option<String>,
    pub comment: Option<CommentId>,
    /// The comment's Markdown.
    pub text: Option<String>,
    pub packet: Option<PacketId>,
    pub amount: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Inbox {
    /// Newest first.
    pub notes: Vec<Note>,
    pub next: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Day {
    /// In the board's time zone, as `2030-01-31`.
    pub date: String,
    /// Pages that were opened.
    pub visits: u64,
    pub posts: u64,
    pub comments: u64,
    pub votes: u64,
    /// Grabbed and tipped.
    pub points: Points,
}

/// The last days up to `now`, oldest first, from counts that are each a time, a kind and an amount.
pub fn by_day(counts: Vec<(i64, String, u64)>, zone: &TimeZone, now: i64) -> Vec<Day> {
    let dates = zone.date(now).series(jiff::Span::new().days(-1)).take(DAYS_OF_ACTIVITY as usize);
    let mut days: Vec<Day> = dates.map(|date| Day { date: date.to_string(), ..Day::default() }).collect();
    for (at, kind, amount) in counts {
        let days_ago = (zone.date(now) - zone.date(at)).get_days();
        let Some(day) = usize::try_from(days_ago).ok().and_then(|index| days.get_mut(index)) else { continue };
        *match kind.as_str() {
            "visits" => &mut day.visits,
            "posts" => &mut day.posts,
            "comments" => &mut day.comments,
            "votes" => &mut day.votes,
            _ => &mut day.points.0,
        } += amount;
    }
    days.reverse();
    days
}
