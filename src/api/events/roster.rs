//! Taking in a roster.

use super::uploads::{Column, HeadingLine, Imported, Upload, needed_column, optional_column};
use crate::{
    api::{
        Accepted, Reply,
        caller::Caller,
        fields::{Field, apply, call, form},
    },
    domain::{
        boards::Slug,
        events::roster::{Columns, HEADINGS, Roster},
        ids::BoardId,
        problem::Refusal,
        text::Bounded,
    },
    pages::plain::Preview,
};

async fn read_upload(board: BoardId, id: &str, heading_line: Option<HeadingLine>, present: &Roster) -> Reply<Upload> {
    let mut upload = Upload::read(board, id, heading_line, |table| table.heading_line(&HEADINGS, true)).await?;
    if let (0, [only]) = (upload.grid.heading_line, &mut upload.grid.headings[..]) {
        *only =
            present.headings.get(present.columns.name).map_or(Caller::current().language.guest_name(), |it| it).into();
    }
    upload.grid = present.completed(upload.grid);
    Ok(upload)
}

pub(super) async fn preview(
    board: BoardId,
    upload: &str,
    heading_line: Option<HeadingLine>,
    present: &Roster,
) -> Reply<Preview<Columns>> {
    let upload = read_upload(board, upload, heading_line, present).await?;
    let guess = Columns::guess(&upload.grid, present);
    let names = |merged| present.changed_in(&merged).map(|(_, cells)| cells[present.columns.name].clone()).collect();
    let changed = present.clone().merged(&upload.grid, guess).map(names);
    Ok(Preview { changed: changed.unwrap_or_default(), ..upload.preview(guess) })
}

#[apply(form!)]
pub struct RosterForm {
    name_column: Field<Option<Column>>,
    key_column: Field<Option<Column>>,
    secret_column: Field<Option<Column>>,
    last: Field<Option<Bounded<0, 100>>>,
    detail_column: Field<Option<Column>>,
}

/// A host takes in an uploaded roster. Columns count from 0, those that are left out are guessed, and
/// `none` is no column. Guests are asked for the `last` so many characters of their secret, or with 0 for all of it.
/// Without a secret, each row gets a personal code.
#[apply(call!)]
#[server(endpoint = "import_roster")]
pub async fn import_roster(
    board: Field<Slug>,
    upload: Field<String>,
    heading_line: Field<Option<HeadingLine>>,
    #[server(flatten)] form: RosterForm,
) -> Result<Imported, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let (visit, _) = caller.hosting(&board).await?;
    let stored = store.roster(visit.board.id).await?;
    let grid = read_upload(visit.board.id, upload.text(), heading_line.optional()?, &stored.roster).await?.grid;
    let guess = Columns::guess(&grid, &stored.roster);
    let secret = optional_column(&form.secret_column, guess.secret)?;
    let last =
        form.last.optional()?.map_or(if secret == guess.secret { guess.last } else { 0 }, |last| last.get() as usize);
    let chosen = Columns {
        name: needed_column(&form.name_column, guess.name)?,
        key: needed_column(&form.key_column, guess.key)?,
        secret,
        last: secret.map_or(0, |_| last),
        detail: optional_column(&form.detail_column, guess.detail)?,
    };
    let merged = stored.roster.clone().merged(&grid, chosen)?;
    store.save_roster(visit.board.id, &stored, &merged).await?;
    let added = merged.len() - stored.roster.len();
    Ok(Imported { added, known: grid.rows.len() - added })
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
