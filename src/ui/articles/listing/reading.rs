//! What a live list reads from the server: more rows, all of them again, and those that its reader is returning to.

use leptos::{prelude::*, task::tick};

use super::{Arrangement, Listing, arrange};
use crate::{
    api::{
        Reply,
        articles::{list_articles, list_rows},
        fields::Field,
    },
    domain::{
        articles::{
            Article, ArticleIds,
            ranking::{Articles, Filter},
        },
        ids::{ArticleId, StepId},
    },
    ui::{
        articles::live_article::{LiveArticle, read_rows_again},
        browser::{bookmark::ShownRows, dom, taps},
    },
};

impl Listing {
    pub(super) fn read(
        self,
        step: Option<StepId>,
        after: Option<String>,
        pages: usize,
    ) -> impl Future<Output = Reply<Articles>> {
        let board = self.ui.board();
        let sort = Field::maybe(self.asked_for);
        let Filter { tag, period, .. } = self.filter.get_value();
        async move {
            let mut all = Articles { next: after, ..Articles::default() };
            for _ in 0..pages {
                let tag = Field::from_text(tag.clone());
                let after = Field::from_text(all.next);
                let page = list_articles(
                    board.clone(),
                    sort.clone(),
                    tag,
                    Field::maybe(Some(period)),
                    Field::maybe(step),
                    after,
                )
                .await?;
                all.articles.extend(page.articles);
                all.sort = page.sort;
                all.next = page.next;
                if all.next.is_none() {
                    break;
                }
            }
            Ok(all)
        }
    }

    /// For a row that was read for this viewer.
    pub(super) fn take_in(self, article: &Article) -> LiveArticle {
        let row = self.add(article);
        row.refresh(article);
        row
    }

    pub(super) fn read_again(self) {
        self.lacks_a_row.set_value(false);
        let step = self.step.get_untracked();
        self.ui.read(self.read(step, self.start.get_value(), self.pages.get_value()), move |reply| {
            let Some(fresh) = reply.ok().filter(|_| self.step.get_untracked() == step) else { return };
            let is_missing = |row: &LiveArticle| fresh.articles.iter().all(|article| article.id != row.id);
            let missing = self.known.get_value().into_iter().filter(is_missing).collect();
            for article in &fresh.articles {
                self.take_in(article);
            }
            self.ranking.set(fresh.sort);
            self.next.set(fresh.next);
            // They have fallen, or are gone.
            read_rows_again(self.ui, missing, move || self.reconsider());
            self.reconsider();
        });
    }

    /// Puts the next page below what is shown, less any row that fell and has come again.
    pub fn read_more(self) {
        let after = self.next.get_untracked();
        self.ui.call(self.read(self.step.get_untracked(), after.clone(), 1), move |reply| match reply {
            Ok(_) if self.next.get_untracked() != after => {}
            Ok(more) => {
                let rows = more.articles.iter().map(|article| self.take_in(article));
                let added: Vec<_> = rows.filter(|row| !self.shown.read_untracked().contains(row)).collect();
                if let Some(first) = added.first().map(|row| row.id) {
                    self.ui.call(tick(), move |()| go_on_from(first));
                }
                let mut added = arrange(self.ranking(), added, self.ui.tab.clock.now());
                self.pages.update_value(|pages| *pages += 1);
                self.shown.update(|shown| {
                    shown.front.append(&mut added.front);
                    shown.earlier.append(&mut added.earlier);
                });
                self.next.set(more.next);
            }
            Err(refusal) => self.ui.explain(&refusal),
        });
    }

    /// Keeps the navigator told of the rows, and puts back those of an earlier look at this page.
    pub(super) fn keep_bookmark(self) {
        let navigator = self.ui.tab.navigator;
        let earlier = navigator
            .rows_to_return_to()
            .filter(|it| it.ranking == self.ranking() && it.step == self.step.get_untracked());
        if let Some(earlier) = earlier {
            // In an effect, which leaves the server's HTML to be hydrated as it is.
            Effect::new(move || untrack(|| self.return_to(earlier.clone())));
        }
        Effect::new(move || {
            let shown = self.shown.read();
            let ids = |rows: &[LiveArticle]| rows.iter().map(|row| row.id).collect();
            navigator.rows.set_value(Some(ShownRows {
                ranking: self.ranking.get(),
                step: self.step.get(),
                front: ids(&shown.front),
                earlier: ids(&shown.earlier),
                pages: self.pages.get_value(),
                next: self.next.get(),
            }));
        });
    }

    fn return_to(self, earlier: ShownRows) {
        let is_unknown = |id: &&ArticleId| self.known.read_value().iter().all(|row| row.id != **id);
        let unknown: Vec<_> = earlier.front.iter().chain(&earlier.earlier).filter(is_unknown).copied().collect();
        if unknown.is_empty() {
            return self.show_again(earlier);
        }
        self.ui.is_incomplete.set(true);
        let board = self.ui.board();
        let read = async move {
            let mut found = Vec::new();
            for some in unknown.chunks(ArticleIds::MOST) {
                found.extend(list_rows(board.clone(), Field::of(ArticleIds(some.into()))).await?.articles);
            }
            Reply::Ok(found)
        };
        self.ui.call(read, move |reply| {
            if let Ok(found) = reply {
                for article in &found {
                    self.take_in(article);
                }
                self.show_again(earlier);
            }
            self.ui.is_incomplete.set(false);
        });
    }

    fn show_again(self, ShownRows { front, earlier, pages, next, .. }: ShownRows) {
        let known = self.known.get_value();
        let rows =
            |ids: Vec<ArticleId>| ids.iter().filter_map(|id| known.iter().find(|row| row.id == *id)).cloned().collect();
        self.pages.set_value(pages);
        self.lacks_a_row.set_value(pages > 1);
        self.shown.set(Arrangement { front: rows(front), earlier: rows(earlier) });
        self.next.set(next);
    }
}

/// The keyboard would otherwise go on from the button, which is now below the new rows.
fn go_on_from(article: ArticleId) {
    let Some(row) = dom::by_id(&format!("article-{article}")) else { return };
    dom::closest(&row, "details").inspect(|fold| dom::mark(fold, "open", true));
    dom::set_attribute(&row, "tabindex", Some("-1"));
    dom::focus(&row);
    taps::pause_what_is_under_the_finger();
}
