//! Taking in a roster.

use std::sync::Arc;

use crate::{
    api::{
        Accepted, Reply,
        caller::Caller,
        fields::{Field, InQuery, apply, call, form},
        pages::asking::OnBoard,
        tables::{Column, HeadingLine, Imported, Sheets, Upload, importing, needed_column, optional_column},
    },
    domain::{
        boards::Slug,
        events::roster::{Columns, EXPECTED, Roster},
        problem::{Problem, Refusal},
        table::Grid,
        text::Bounded,
    },
    formats::tables::{Encoding, Purpose, Separator},
    i18n::Language,
    pages::{
        address::Place,
        importing::{Importing, RosterChoice},
    },
};

const PURPOSE: Purpose = Purpose::for_an_event(EXPECTED);

#[apply(form!)]
pub struct RosterForm {
    name_column: Field<Option<Column>>,
    key_column: Field<Option<Column>>,
    secret_column: Field<Option<Column>>,
    last: Field<Option<Bounded<0, 100>>>,
    detail_column: Field<Option<Column>>,
}

impl RosterForm {
    fn columns(&self, grid: &mut Grid, present: &Roster, t: Language) -> Result<Columns, Problem> {
        present.tidy(grid, t);
        let guess = Columns::guess(grid, present);
        let secret = optional_column(&self.secret_column, grid, guess.secret)?;
        let guessed_last = if secret == guess.secret { guess.last } else { 0 };
        let last = self.last.optional()?.map_or(guessed_last, |last| last.get() as usize);
        Ok(Columns {
            name: needed_column(&self.name_column, grid, guess.name)?,
            key: needed_column(&self.key_column, grid, guess.key)?,
            secret,
            last: secret.map_or(0, |_| last),
            detail: optional_column(&self.detail_column, grid, guess.detail)?,
        })
    }
}

pub(super) async fn preview(on: &OnBoard<'_>, present: &Arc<Roster>) -> Reply<Importing<RosterChoice>> {
    let (form, present, t) = (on.form::<RosterForm>(), present.clone(), on.caller.language);
    let assess = move |grid: &mut Grid| {
        let columns = form.columns(grid, &present, t)?;
        let merged = present.merged(grid, columns);
        let names = |merged| present.changed_in(merged).map(|(_, cells)| cells[present.columns.name].clone()).collect();
        Ok((RosterChoice { columns, changed: merged.as_ref().map_or_default(names) }, merged.err()))
    };
    importing(on, PURPOSE, assess).await
}

/// A host takes in an uploaded roster. Guests are asked for the `last` so many characters of their secret, or with 0 for
/// all of it. A row without a key or a secret gets a personal code.
#[apply(call!)]
#[server(endpoint = "import_roster")]
pub async fn import_roster(
    board: Field<Slug>,
    upload: Field<String>,
    encoding: Field<Option<Encoding>>,
    separator: Field<Option<Separator>>,
    heading_line: Field<Option<HeadingLine>>,
    sheets: Field<Option<Sheets>>,
    previewed: Field<Option<String>>,
    #[server(flatten)] form: RosterForm,
) -> Result<Imported, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let (visit, _) = caller.hosting(&board).await?;
    let (page, choices, t) = (Place::People.on(&visit.board.slug), form.query(), caller.language);
    let upload = Upload::named(upload.text(), &encoding, &separator, &heading_line, &sheets)?;
    let stored = store.roster(visit.board.id).await?;
    let read = upload.read(visit.board.id, PURPOSE, move |table| {
        let mut grid = table.beyond_doubt()?.grid;
        let columns = form.columns(&mut grid, &stored.roster, t)?;
        Ok((stored.roster.merged(&mut grid, columns)?, stored, grid))
    });
    let (merged, stored, grid) = read.await?;
    if !upload.is_as_previewed(&grid, &previewed, &page, &choices) {
        return Ok(Imported::default());
    }
    store.save_roster(visit.board.id, &stored, &merged).await?;
    Ok(Imported::of(&grid, merged.len() - stored.roster.len(), &page))
}

/// A host removes a roster that no guest has joined with.
#[apply(call!)]
#[server(endpoint = "clear_roster")]
pub async fn clear_roster(board: Field<Slug>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.hosting(&board).await?;
    caller.site.store.clear_roster(visit.board.id).await?;
    Ok(Accepted {})
}
