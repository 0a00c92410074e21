//! Reading many articles: a page of a ranking, or all of a board.

use serde::Deserialize;

use crate::{
    domain::{
        articles::{
            Article,
            ranking::{Articles, Cursor, Filter, PAGE_SIZE, Period, Ranking},
            tags::TagCount,
        },
        ids::{ArticleId, BoardId, PersonId, StepId},
    },
    store::{
        Result, Store,
        engine::{
            input::input,
            readers::{Readers, copies, signed_in},
            script::reading,
        },
    },
};

const TAGS_LISTED: u32 = 300;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Selection {
    Ranked(Ranking, Filter),
    /// For a host: a round, whether or not it has been reached.
    Backstage(Ranking, StepId),
    By(PersonId),
    /// The same, with those that wait for approval or have been removed.
    AllBy(PersonId),
    /// These two are for that person alone, since they may be anonymous.
    AnonymouslyBy(PersonId),
    PendingBy(PersonId),
    SavedBy(PersonId),
}

impl From<Ranking> for Selection {
    fn from(ranking: Ranking) -> Self {
        Self::Ranked(ranking, Filter::default())
    }
}

#[derive(Deserialize)]
struct Page {
    sort: Ranking,
    rows: Vec<Article>,
    last: Option<Cursor>,
    own: Own,
}

/// See `lua/lib/readers.lua`.
#[derive(Deserialize)]
struct Own {
    voted: Vec<Vec<u8>>,
    new: Vec<Vec<(ArticleId, u32)>>,
}

impl Own {
    fn mark(&self, rows: &mut [Article], viewer: usize) {
        for (article, voted) in rows.iter_mut().zip(&self.voted) {
            article.voted = voted[viewer] == 1;
            article.new_comments = self.new[viewer].iter().find(|(id, _)| *id == article.id).map(|(_, count)| *count);
        }
    }
}

impl Store {
    pub async fn articles(
        &self,
        board: BoardId,
        viewer: Option<PersonId>,
        selection: impl Into<Selection>,
        after: Option<Cursor>,
    ) -> Result<Articles> {
        Ok(self.articles_for(board, &[viewer], selection.into(), after).await?.remove(0))
    }

    pub async fn articles_for(
        &self,
        board: BoardId,
        readers: Readers<'_>,
        selection: Selection,
        after: Option<Cursor>,
    ) -> Result<Vec<Articles>> {
        let with_withheld =
            matches!(selection, Selection::AllBy(_) | Selection::AnonymouslyBy(_) | Selection::PendingBy(_));
        let with_backstage = matches!(selection, Selection::Backstage(..));
        let theirs =
            |scope: &str, person: PersonId| (Ranking::New, Some(format!("{scope}:{person}")), Filter::default());
        let (ranking, scope, mut filter) = match selection {
            Selection::Ranked(ranking, filter) => {
                (ranking, filter.tag.as_ref().map(|tag| format!("tag:{tag}")), filter)
            }
            Selection::Backstage(ranking, step) => (ranking, None, Filter { step: Some(step), ..Filter::default() }),
            Selection::By(person) | Selection::AllBy(person) => theirs("author", person),
            Selection::AnonymouslyBy(person) => theirs("anonymous", person),
            Selection::PendingBy(person) => theirs("waiting", person),
            Selection::SavedBy(person) => theirs("saved", person),
        };
        let within = filter.period.seconds();
        let page = input! { ranking, scope, step: filter.step, within, with_withheld, with_backstage, after, count: PAGE_SIZE, viewers: signed_in(readers) };
        let Page { sort, rows, last, own } = self.call(reading!("articles/list.lua"), board, page).await?;
        if sort != Ranking::Top {
            filter.period = Period::All;
        }
        let shared = Articles { sort, filter, articles: rows, next: last.map(|last| last.to_string()) };
        Ok(copies(readers, &shared, |page, viewer| own.mark(&mut page.articles, viewer)))
    }

    /// Every page of a selection.
    pub async fn all_of(&self, board: BoardId, selection: impl Fn() -> Selection) -> Result<Vec<Article>> {
        let mut all = Vec::new();
        let mut after = None;
        loop {
            let page = self.articles(board, None, selection(), after).await?;
            all.extend(page.articles);
            after = page.next.and_then(|next| next.parse().ok());
            if after.is_none() {
                return Ok(all);
            }
        }
    }

    /// For a host: those of a round that are listed, in order.
    pub async fn entries(&self, board: BoardId, step: StepId) -> Result<Vec<Article>> {
        self.all_of(board, || Selection::Backstage(Ranking::Listed, step)).await
    }

    /// Those of `ids` that are listed, in that order.
    pub async fn rows(&self, board: BoardId, readers: Readers<'_>, ids: &[ArticleId]) -> Result<Vec<Vec<Article>>> {
        let (rows, own): (Vec<Article>, Own) =
            self.call(reading!("articles/rows.lua"), board, input! { ids, viewers: signed_in(readers) }).await?;
        Ok(copies(readers, &rows, |rows, viewer| own.mark(rows, viewer)))
    }

    pub async fn tags(&self, board: BoardId) -> Result<Vec<TagCount>> {
        self.call(reading!("articles/tags.lua"), board, TAGS_LISTED).await
    }
}
