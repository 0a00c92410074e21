//! Rows are most of the work in a list, and those who read it in the same second see mostly the same ones.
//! So the server keeps each row's HTML with all that it was made from, and uses it again only if that is equal.

use std::sync::{Arc, LazyLock};

use leptos::{prelude::*, tachys::html::InertElement};
use quick_cache::sync::Cache;

use super::{live_article::LiveArticle, row::row};
use crate::{
    domain::{
        articles::Article,
        boards::{Board, Role, steps::Part},
        ids::{ArticleId, BoardId},
    },
    i18n::Language,
    ui::context::Ui,
};

const CAPACITY: usize = 1024;

static ROWS: LazyLock<Cache<Variant, Arc<Rendered>>> = LazyLock::new(|| Cache::new(CAPACITY));

/// One of the forms that a row has at one time.
#[derive(PartialEq, Eq, Hash, Clone)]
struct Variant {
    board: BoardId,
    article: ArticleId,
    language: Language,
    role: Role,
    has_voted: bool,
    new_comments: Option<u32>,
    is_own: bool,
}

#[derive(PartialEq)]
struct Source {
    now: i64,
    board: Arc<Board>,
    article: Article,
}

struct Rendered {
    source: Source,
    html: String,
}

/// What [`row`] gives for each of `articles`.
pub fn shared_rows(ui: Ui, board: &Board, articles: &[LiveArticle]) -> Vec<InertElement> {
    // A row reads no more of the board than this, from here or from `ui`.
    let Board { id, slug, settings, steps, rounds, stage, role, .. } = board.clone();
    let rounds = rounds.into_iter().filter(|part| part.judges).map(|part| Part { spent: 0, ..part }).collect();
    let board = Arc::new(Board { id, slug, settings, steps, rounds, stage, role, ..Board::default() });
    let now = ui.now();
    let shared_row = |article: &LiveArticle| {
        let article = article.read(|article| Article { as_of: 0, ..article.clone() });
        let has_voted = article.voted;
        let is_own = Some(article.author_id) == ui.viewer;
        let variant = Variant {
            board: id,
            article: article.id,
            language: ui.t,
            role,
            has_voted,
            new_comments: article.new_comments,
            is_own,
        };
        let source = Source { now, board: board.clone(), article };
        let kept = ROWS.get(&variant).filter(|kept| kept.source == source).unwrap_or_else(|| {
            let html = row(ui, &board, LiveArticle::new(source.article.clone())).to_html();
            let fresh = Arc::new(Rendered { source, html });
            ROWS.insert(variant, fresh.clone());
            fresh
        });
        InertElement::new(kept.html.clone())
    };
    articles.iter().map(shared_row).collect()
}
