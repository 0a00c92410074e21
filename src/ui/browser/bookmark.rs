//! The reader's place on a page, to which Back and a reload return.

use leptos::prelude::window;
use serde::{Deserialize, Serialize};

use super::{dom, steady, storage};
use crate::domain::{
    articles::ranking::Ranking,
    ids::{ArticleId, StepId},
};

/// A fold has an id if its state is worth keeping.
const FOLDS: &str = "main details[id]";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bookmark {
    /// Ids, best first, each with its distance from the top of the screen.
    anchors: Vec<(String, i32)>,
    /// For when none of those is left.
    scroll: i32,
    /// The id of what had the keyboard.
    focus: Option<String>,
    open_folds: Vec<String>,
    closed_folds: Vec<String>,
    pub list: Option<ShownRows>,
}

/// A ranking as it stood on the screen.
#[derive(Clone, Serialize, Deserialize)]
pub struct ShownRows {
    pub ranking: Ranking,
    pub step: Option<StepId>,
    pub front: Vec<ArticleId>,
    pub earlier: Vec<ArticleId>,
    pub pages: usize,
    pub next: Option<String>,
}

impl Bookmark {
    pub fn here(list: Option<ShownRows>) -> Self {
        let folds = |is_open| {
            dom::all(FOLDS).iter().filter(|it| it.has_attribute("open") == is_open).map(|it| it.id()).collect()
        };
        Self {
            anchors: steady::anchors().iter().map(|anchor| (anchor.id(), dom::top_of(anchor).round() as i32)).collect(),
            scroll: dom::scrolled() as i32,
            focus: dom::first("main :is(a, button)[id]:focus").map(|control| control.id()),
            open_folds: folds(true),
            closed_folds: folds(false),
            list,
        }
    }

    pub fn save(&self, key: &str) {
        storage::set(key, serde_json::to_string(self).ok().as_deref());
    }

    pub fn load(key: &str) -> Option<Self> {
        serde_json::from_slice(storage::get(key)?.as_bytes()).ok()
    }

    pub fn restore(&self) {
        for (ids, is_open) in [(&self.open_folds, true), (&self.closed_folds, false)] {
            for fold in ids.iter().filter_map(|id| dom::by_id(id)) {
                dom::mark(&fold, "open", is_open);
            }
        }
        if let Some(control) = self.focus.as_deref().and_then(dom::by_id) {
            dom::focus(&control);
        }
        let scroll_for = |(id, top): &(String, i32)| {
            let anchor = dom::by_id(id).filter(dom::is_laid_out)?;
            Some((dom::scrolled() + dom::top_of(&anchor)).round() - f64::from(*top))
        };
        window().scroll_to_with_x_and_y(0.0, self.anchors.iter().find_map(scroll_for).unwrap_or(self.scroll.into()));
    }
}
