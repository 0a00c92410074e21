//! A frame on its way to all viewers, with what each of their streams needs to know about it.

use std::{collections::HashMap, sync::Arc, time::Instant};

use bytes::Bytes;
use serde::Serialize;

use crate::{
    domain::{
        articles::{Article, ArticleIds},
        boards::Role,
        ids::{ArticleId, PersonId},
        live::Frame,
    },
    store::Concerns,
};

/// Only its author can have voted for an article, without their page knowing, when it is only this many seconds old.
const JUST_POSTED: i64 = 2;

pub struct Sent {
    pub event: Bytes,
    /// The frame without its news.
    pub outline: Frame,
    /// Its rows that may be new to a page, and that a viewer may have voted for, which a shared frame cannot say.
    pub rows_to_check: ArticleIds,
    /// Whom it concerns, each with their ballots in it.
    people: HashMap<PersonId, Vec<(ArticleId, bool)>>,
    concerns_moderators: bool,
    at: Instant,
}

impl Sent {
    pub(super) fn new(frame: &Frame, concerns: Concerns) -> Arc<Self> {
        let &Frame { board, revision, access, from, to, now_ms, prize_drawn, .. } = frame;
        let mut people: HashMap<_, _> = concerns.people.into_iter().flatten().map(|id| (id, Vec::new())).collect();
        for (person, article) in concerns.ballots.into_iter().flatten() {
            people.entry(person).or_default().push((ArticleId(article.unsigned_abs() as u32), article > 0));
        }
        let is_just_posted = |row: &Article| row.posted_at >= now_ms / 1000 - JUST_POSTED;
        // Where voting closes after some days, an article starts with its author's vote.
        for row in frame.articles.iter().filter(|row| is_just_posted(row) && row.closes_at.is_some()) {
            people.entry(row.author_id).or_default().push((row.id, true));
        }
        let is_to_check = |row: &&Article| {
            let may_be_new = concerns.risers.contains(&row.id) || row.revised > Some(from);
            may_be_new && row.votes != Some(0) && !is_just_posted(row)
        };
        Arc::new(Self {
            event: event(None, frame),
            outline: Frame { board, revision, access, from, to, now_ms, prize_drawn, ..Frame::default() },
            rows_to_check: ArticleIds(frame.articles.iter().filter(is_to_check).map(|row| row.id).collect()),
            people,
            concerns_moderators: concerns.moderators,
            at: Instant::now(),
        })
    }

    /// Says where the board stands, to a viewer who came after this.
    pub(super) fn for_a_newcomer(&self) -> Arc<Self> {
        let Frame { board, revision, access, to, now_ms, .. } = self.outline;
        let now_ms = now_ms + self.at.elapsed().as_millis() as i64;
        Self::new(&Frame { board, revision, access, from: to, to, now_ms, ..Frame::default() }, Concerns::default())
    }

    /// Whether it may have changed how somebody stands.
    pub fn concerns(&self, person: PersonId, role: Role) -> bool {
        self.outline.prize_drawn || (self.concerns_moderators && role.moderates()) || self.people.contains_key(&person)
    }

    pub fn ballots_of(&self, person: PersonId) -> &[(ArticleId, bool)] {
        self.people.get(&person).map_or_default(Vec::as_slice)
    }
}

/// A server-sent event. JSON has no raw line breaks, so nothing in it can end the event early.
pub fn event(name: Option<&str>, data: &impl Serialize) -> Bytes {
    let heading = name.map_or_default(|name| format!("event: {name}\n"));
    format!("{heading}data: {}\n\n", serde_json::to_string(data).expect("an event is plain data")).into()
}
