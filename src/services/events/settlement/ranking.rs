//! The sheet of each round's result.

use super::sheet;
use crate::{
    domain::{
        amount::Points,
        boards::settings::Who,
        events::results::Recounted,
        ids::{BoardId, StepId},
    },
    formats::spreadsheet::{Cell, Sheet, sheet_name},
    i18n::Language,
    store::{Result, Store},
};

/// Where there are several, each is called by its round's number and title.
pub(super) async fn rankings(store: &Store, board: BoardId, t: Language) -> Result<Vec<Sheet>> {
    let programme = store.programme(board).await?;
    if programme.steps.len() <= 1 && programme.rounds().count() == programme.steps.len() {
        return Ok(vec![ranking(store, board, None, t).await?]);
    }
    let mut sheets = Vec::new();
    for (number, round) in (1..).zip(programme.rounds()) {
        let name = sheet_name(&format!("{number}. {}", round.title));
        sheets.push(Sheet { name, ..ranking(store, board, Some(round.id), t).await? });
    }
    Ok(sheets)
}

pub(super) async fn ranking(store: &Store, board: BoardId, step: Option<StepId>, t: Language) -> Result<Sheet> {
    let results = store.results(board, step, true).await?;
    let round = results.round;
    let row = |Recounted { placing, recount, .. }| {
        let article = placing.entry.article;
        let author = if round.posting == Who::Host { String::new() } else { article.author };
        let mut cells = vec![
            Cell::Count(placing.place.into()),
            article.title.into(),
            article.byline.unwrap_or(author).into(),
            Cell::Count(placing.entry.votes.into()),
            Cell::Count(recount.into()),
        ];
        if round.is_judged() {
            let figures = [placing.mean, placing.judges_part, placing.audience_part, placing.result];
            cells.push(Cell::Count(placing.entry.scores.len() as u64));
            cells.extend(figures.map(|figure| Cell::Amount(Points(figure.hundredths()))));
        }
        cells
    };
    let mut headings = vec![t.place(), t.title(), t.byline(), t.vote_count(), t.recount()];
    if round.is_judged() {
        headings.extend([t.scores_given(), t.mean_score(), t.judges_part(), t.audience_part(), t.result()]);
    }
    Ok(sheet(t.ranking(), headings, results.entries.into_iter().map(row).collect()))
}
