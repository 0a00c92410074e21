//! Adding articles that were posted elsewhere, with their comments.

use std::collections::{HashMap, HashSet};

use crate::{
    domain::{
        articles::imported::{CommentRecord, Record, identity},
        ids::{ArticleId, BoardId, CommentId, PersonId},
        names::{appearances, likeness},
    },
    store::{
        Draft, Report, Result, Store,
        engine::{connection::Root::Site, input::input, script::writing},
    },
};

/// Few enough that a running site's votes pass between the steps.
const AT_ONCE: usize = 250;

/// How many had not been imported before.
#[derive(Clone, Copy, Default)]
pub struct Added {
    pub articles: usize,
    pub comments: usize,
}

/// By name, those that have been met so far.
type Authors = HashMap<String, PersonId>;

impl Store {
    /// Adds nothing twice, so one that has stopped half-way can be run again. The report counts the new articles.
    pub async fn import(&self, board: BoardId, mut records: Vec<Record>, report: Report<'_>) -> Result<Added> {
        // The script knows what has been imported. This also finds it in the board's own export.
        let mut present = HashMap::new();
        self.each_text(board, |texts| {
            for it in texts.articles {
                present.insert(identity(&it.title, it.link.as_deref(), &it.author, Some(it.posted_at)), it.id);
            }
        })
        .await?;
        records.sort_by_key(|record| record.posted_at);
        let (known, new): (Vec<_>, Vec<_>) =
            records.iter().partition(|record| !present.is_empty() && present.contains_key(&record.identity()));

        let mut added = Added::default();
        let mut authors = Authors::new();
        for (step, some) in (1..).zip(new.chunks(AT_ONCE)) {
            for (record, id) in some.iter().zip(self.import_articles(board, some, &mut authors).await?) {
                if id != ArticleId::default() {
                    added.articles += 1;
                    added.comments += self.import_comments(board, id, &record.comments, &mut authors).await?;
                }
            }
            report(new.len().min(step * AT_ONCE), new.len());
        }
        for record in known {
            let id = present[&record.identity()];
            added.comments += self.import_comments(board, id, &record.comments, &mut authors).await?;
        }
        Ok(added)
    }

    async fn imported_authors(&self, names: Vec<&String>, known: &mut Authors) -> Result<Vec<PersonId>> {
        let mut met = HashSet::new();
        let new: Vec<&String> =
            names.iter().copied().filter(|name| !known.contains_key(*name) && met.insert(*name)).collect();
        if !new.is_empty() {
            let described: Vec<_> = new.iter().map(|name| (name, likeness(name), appearances(name))).collect();
            let ids: Vec<PersonId> = self.call(writing!("accounts/import_authors.lua"), Site, described).await?;
            known.extend(new.into_iter().cloned().zip(ids));
        }
        Ok(names.into_iter().map(|name| known[name]).collect())
    }

    /// Gives each one's id, or 0 if it has been imported before.
    async fn import_articles(
        &self,
        board: BoardId,
        records: &[&Record],
        known: &mut Authors,
    ) -> Result<Vec<ArticleId>> {
        let names: Vec<&String> = records.iter().map(|record| &record.author).collect();
        let authors = self.imported_authors(names, known).await?;
        let mut rows = Vec::new();
        for (record, id) in records.iter().zip(authors) {
            let draft = Draft::new(record.title.clone(), record.link.clone(), record.content.clone());
            rows.push(input! {
                fingerprint: record.fingerprint(),
                draft: draft.tagged(record.tags.clone()),
                author: input! { id, name: &record.author },
                source_id: record.source_id.parse::<u32>().ok(),
                posted_at: record.posted_at,
                votes: record.votes,
            });
        }
        self.call_once(writing!("articles/import.lua"), board, rows).await
    }

    /// Gives how many of them are new.
    async fn import_comments(
        &self,
        board: BoardId,
        article: ArticleId,
        records: &[CommentRecord],
        known: &mut Authors,
    ) -> Result<usize> {
        let mut here: HashMap<u32, CommentId> = HashMap::new();
        let mut added = 0;
        for some in records.chunks(AT_ONCE) {
            let names: Vec<&String> = some.iter().map(|record| &record.author).collect();
            let authors = self.imported_authors(names, known).await?;
            let mut rows = Vec::new();
            for (record, id) in some.iter().zip(authors) {
                rows.push(input! {
                    source_id: record.source_id,
                    source_parent: record.parent,
                    parent: record.parent.and_then(|parent| here.get(&parent).copied()),
                    author: input! { id, name: &record.author },
                    content: &record.content,
                    posted_at: record.posted_at,
                    votes: record.votes,
                });
            }
            let (ids, new): (Vec<CommentId>, usize) =
                self.call_once(writing!("comments/import.lua"), board, input! { article, rows }).await?;
            here.extend(some.iter().map(|record| record.source_id).zip(ids));
            added += new;
        }
        Ok(added)
    }
}
