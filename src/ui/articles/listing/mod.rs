//! The state of a live list. Counts move at once; rows hold still until the reader is out of the way.

mod following;
mod reading;

use leptos::{html::Div, prelude::*};

use super::live_article::{LiveArticle, is_gone};
use crate::{
    domain::{
        articles::{
            Article,
            ranking::{Articles, Filter, PAGE_SIZE, Ranking},
        },
        ids::StepId,
        live::Frame,
    },
    ui::{
        browser::{live::News, slide::slide_rows, steady::is_reader_away},
        context::Ui,
    },
};

/// How often a list that lacks a row is read again.
const CATCH_UP_SECONDS: i64 = 10;

/// In Hot, `earlier` is what has left the front page. In the other rankings it is empty.
#[derive(Clone, Default, PartialEq)]
pub struct Arrangement {
    pub front: Vec<LiveArticle>,
    pub earlier: Vec<LiveArticle>,
}

impl Arrangement {
    fn contains(&self, row: &LiveArticle) -> bool {
        self.front.contains(row) || self.earlier.contains(row)
    }
}

#[derive(Clone, Copy)]
pub struct Listing {
    ui: Ui,
    asked_for: Option<Ranking>,
    /// The one in use, which changes when counts are hidden or revealed.
    pub ranking: RwSignal<Ranking>,
    pub filter: StoredValue<Filter>,
    /// The filter's, which changes when the list follows the programme.
    pub step: RwSignal<Option<StepId>>,
    pub element: NodeRef<Div>,
    pub shown: RwSignal<Arrangement>,
    /// The rows are being held in an order that is out of date.
    pub is_held: RwSignal<bool>,
    /// The cursors at which the list starts and goes on.
    start: StoredValue<Option<String>>,
    pub next: RwSignal<Option<String>>,
    /// What is shown, and what is waiting for a place.
    known: StoredValue<Vec<LiveArticle>>,
    pages: StoredValue<usize>,
    lacks_a_row: StoredValue<bool>,
    /// While the next round is being read, the frames that its rows will have missed.
    missed: StoredValue<Option<Vec<Frame>>>,
}

impl Listing {
    pub fn new(ui: Ui, asked_for: Option<Ranking>, start: Option<String>, rows: Articles) -> Self {
        let known: Vec<_> = rows.articles.into_iter().map(LiveArticle::new).collect();
        let listing = Self {
            ui,
            asked_for,
            ranking: RwSignal::new(rows.sort),
            step: RwSignal::new(rows.filter.step),
            filter: StoredValue::new(rows.filter),
            element: NodeRef::new(),
            shown: RwSignal::new(arrange(rows.sort, known.clone(), ui.tab.clock.now())),
            is_held: RwSignal::new(false),
            start: StoredValue::new(start),
            next: RwSignal::new(rows.next),
            known: StoredValue::new(known),
            pages: StoredValue::new(1),
            lacks_a_row: StoredValue::new(false),
            missed: StoredValue::new(None),
        };
        ui.follow(move |news| match news {
            News::Frame(frame) => listing.apply(frame),
            News::Personal(personal, as_of) => {
                listing.known.read_value().iter().for_each(|row| row.apply_personal(personal, as_of));
            }
            News::Gap => listing.read_again(),
        });
        listing.keep_bookmark();
        // Time takes rows off the front page, and the pointer may have left the list.
        Effect::new(move || {
            if ui.now() % CATCH_UP_SECONDS == 0 && listing.lacks_a_row.get_value() {
                untrack(|| listing.read_again());
            }
            untrack(|| listing.reconsider());
        });
        listing
    }

    fn ranking(self) -> Ranking {
        self.ranking.get_untracked()
    }

    /// Frames have every row that reaches a first page of the whole board or round, and no others.
    fn is_a_first_page(self) -> bool {
        self.start.with_value(Option::is_none) && self.pages.get_value() == 1 && !self.filter.read_value().is_narrow()
    }

    fn apply(self, frame: &Frame) {
        if let Some(missed) = self.missed.write_value().as_mut() {
            missed.push(frame.clone());
        }
        for newcomer in frame.articles.iter().filter(|article| self.has_place_for(article)) {
            self.add(newcomer);
        }
        self.known.with_value(|known| known.iter().for_each(|article| article.apply(frame)));
        let step = self.step.get_untracked();
        if let Some((is_hidden, settings)) = frame.hides(step).zip(frame.settings.as_ref()) {
            let round = frame.steps.iter().flatten().find(|round| Some(round.id) == step);
            let usual =
                round.map_or(if step.is_some() { self.ranking() } else { settings.ranking }, |round| round.ranking);
            let ranking = if is_hidden { Ranking::Listed } else { self.asked_for.unwrap_or(usual) };
            let lacks_rows = ranking != self.ranking() && !self.is_known_in_any_ranking();
            let lacks_count = |row: &LiveArticle| row.read(|it| it.votes.is_none() && !is_gone(it));
            let lacks_counts = !is_hidden && !self.is_a_first_page() && self.known.read_value().iter().any(lacks_count);
            self.rank_by(ranking);
            if lacks_rows || lacks_counts {
                self.read_again();
            }
        }
        self.lacks_a_row.update_value(|lacks_a_row| *lacks_a_row |= self.has_unseen_riser(frame));
        self.reconsider();
    }

    fn is_known_in_any_ranking(self) -> bool {
        self.is_a_first_page() || (self.start.with_value(Option::is_none) && self.next.with_untracked(Option::is_none))
    }

    fn rank_by(self, ranking: Ranking) {
        if ranking == self.ranking() {
            return;
        }
        self.ranking.set(ranking);
        // A cursor means nothing in another ranking.
        self.start.set_value(None);
        if self.next.with_untracked(Option::is_some) {
            self.go_on_after(self.ranked().0.last());
        }
    }

    /// Only a list that starts at the top can tell where a newcomer belongs, and only down to its last row.
    fn has_place_for(self, article: &Article) -> bool {
        let key = |article: &Article| self.ranking().sort_key(article);
        let is_in_reach = self.is_a_first_page()
            || self.next.with_untracked(Option::is_none)
            || self.known.read_value().iter().any(|row| row.read(key) >= key(article));
        self.start.with_value(Option::is_none)
            && is_in_reach
            && self.filter.read_value().admits(article, self.ui.tab.clock.now())
    }

    /// An article that rises into any but a first page is known by its count alone, and "More" would go on past it.
    fn has_unseen_riser(self, frame: &Frame) -> bool {
        let ranking = self.ranking();
        let known = self.known.read_value();
        let lowest = known.iter().map(|row| row.read(|article| ranking.sort_key(article)[0])).max();
        let outranks = |&(id, votes, score): &(_, _, _)| {
            let riser = Article {
                id,
                step: self.step.get_untracked(),
                votes: Some(votes),
                score: Some(score),
                ..Article::default()
            };
            Some(ranking.sort_key(&riser)[0]) <= lowest && known.iter().all(|row| row.id != id)
        };
        let is_narrowed = self.filter.read_value().is_narrow() && self.next.with_untracked(Option::is_some);
        (self.pages.get_value() > 1 || is_narrowed)
            && matches!(ranking, Ranking::Hot | Ranking::Top)
            && frame.counts.iter().any(outranks)
    }

    /// Gives its row, which may be known already.
    fn add(self, article: &Article) -> LiveArticle {
        let mut known = self.known.write_value();
        let earlier = known.iter().find(|row| row.id == article.id).cloned();
        earlier.unwrap_or_else(|| known.push_mut(LiveArticle::new(article.clone())).clone())
    }

    /// The rows that belong in the list, best first, and whether others had to make way for them.
    fn ranked(self) -> (Vec<LiveArticle>, bool) {
        let capacity = self.pages.get_value() * PAGE_SIZE;
        let now = self.ui.tab.clock.now();
        let mut rows = self.known.get_value();
        rows.retain(|row| row.read(|article| !is_gone(article) && self.filter.read_value().admits(article, now)));
        rows.sort_by_cached_key(|row| row.read(|article| self.ranking().sort_key(article)));
        let overflows = rows.len() > capacity;
        rows.truncate(capacity);
        (rows, overflows)
    }

    fn reconsider(self) {
        if self.ui.is_incomplete.get_untracked() || self.ui.tab.navigator.rows_to_return_to().is_some() {
            return;
        }
        let (ranked, overflows) = self.ranked();
        let shown = self.shown.get_untracked();
        let is_wanted = |row: &LiveArticle| ranked.contains(row) || shown.contains(row);
        let before = self.known.with_value(Vec::len);
        self.known.update_value(|known| known.retain(is_wanted));
        if overflows && self.known.with_value(Vec::len) < before && self.next.with_untracked(Option::is_none) {
            self.go_on_after(ranked.last());
        }

        if arrange(self.ranking(), ranked, self.ui.tab.clock.now()) == shown {
            self.is_held.set(false);
        } else if shown == Arrangement::default()
            || self.element.get_untracked().is_some_and(|list| is_reader_away(&list))
        {
            self.reorder();
        } else if !self.is_held.get_untracked() {
            self.is_held.set(true);
        }
    }

    pub fn reorder(self) {
        let (ranked, overflows) = self.ranked();
        if overflows {
            self.go_on_after(ranked.last());
        }
        self.known.set_value(ranked.clone());
        self.is_held.set(false);
        if let Some(list) = self.element.get_untracked() {
            slide_rows(&list, || self.shown.set(arrange(self.ranking(), ranked, self.ui.tab.clock.now())));
        }
    }

    fn go_on_after(self, last: Option<&LiveArticle>) {
        self.next.set(last.map(|row| row.read(|article| self.ranking().cursor(article).to_string())));
    }
}

fn arrange(ranking: Ranking, ranked: Vec<LiveArticle>, now: i64) -> Arrangement {
    let is_in_front = |row: &LiveArticle| {
        ranking != Ranking::Hot || row.read(|article| article.pinned || article.score.is_none_or(|score| score >= now))
    };
    let (front, earlier) = ranked.into_iter().partition(is_in_front);
    Arrangement { front, earlier }
}
