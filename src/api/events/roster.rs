//! Taking in a roster, and the host's say over its rows.

use super::uploads::{Column, HeadingLine, Imported, Upload, needed_column, optional_column};
use crate::{
    api::{
        Accepted, Reply,
        caller::Caller,
        fields::{Field, apply, call, form},
        to_the_end,
    },
    domain::{
        boards::Slug,
        commands::AsOf,
        events::roster::{Columns, HEADINGS, Roster},
        ids::{BoardId, PersonId},
        problem::{Code, Problem, Refusal},
        text::Bounded,
    },
    pages::plain::Preview,
    store::Moderator,
};

/// Counted from 0.
type RowNumber = Bounded<0, { u32::MAX }>;

async fn read_upload(board: BoardId, id: &str, heading_line: Option<HeadingLine>, present: &Roster) -> Reply<Upload> {
    let mut upload = Upload::read(board, id, heading_line, |table| table.heading_line(&HEADINGS, true)).await?;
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
    let changed = present.clone().merged(&upload.grid, guess).map(|merged| present.changed_in(&merged));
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

/// The host takes in an uploaded roster. Columns count from 0, those that are left out are guessed, and
/// `none` is no column. Guests are asked for the `last` so many characters of their secret, or with 0 for all of it.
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
    let chosen = Columns {
        name: needed_column(&form.name_column, guess.name)?,
        key: needed_column(&form.key_column, guess.key)?,
        secret: needed_column(&form.secret_column, guess.secret)?,
        last: form.last.optional()?.map_or(guess.last, |last| last.get() as usize),
        detail: optional_column(&form.detail_column, guess.detail)?,
    };
    let before = stored.roster.rows.len();
    let merged = stored.roster.merged(&grid, chosen)?;
    store.save_roster(visit.board.id, &merged, stored.version).await?;
    let added = merged.rows.len() - before;
    Ok(Imported { added, known: grid.rows.len() - added })
}

/// The host removes a roster that no guest has joined with.
#[apply(call!)]
#[server(endpoint = "clear_roster")]
pub async fn clear_roster(board: Field<Slug>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.hosting(&board).await?;
    caller.site.store.clear_roster(visit.board.id).await?;
    Ok(Accepted {})
}

/// The host frees a `row` of the roster, counted from 0, for another guest. That signs its phones out, withdraws
/// its votes unless voting has closed, and forgets its wrong tries.
#[apply(call!)]
#[server(endpoint = "release")]
pub async fn release(
    board: Field<Slug>,
    row: Field<RowNumber>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, host) = caller.hosting(&board).await?;
    let board = visit.board.id;
    let row = find_row(&caller, board, row.required()?).await?;
    // After an earlier release, whoever has the row now is not the guest that was meant.
    if let Some((seen, guest)) = seen.optional()?.zip(row.claimed_by)
        && caller.site.store.members(board, &[guest]).await?.iter().any(|guest| seen.is_before(guest.revised))
    {
        return Err(Problem::from(Code::ChangedMeanwhile).into());
    }
    let steps = async move {
        let store = &caller.site.store;
        // Its points stay with it, so that no row can take two shares of a packet.
        if let Some(guest) = row.claimed_by {
            store.end_sessions_of(guest).await?;
            store.release(&Moderator::new(board, host), guest).await?;
        }
        store.unlock_row(board, &row.key).await
    };
    to_the_end(steps).await?;
    Ok(Accepted {})
}

/// The host forgets the wrong tries at a `row` of the roster, counted from 0.
#[apply(call!)]
#[server(endpoint = "unlock_row")]
pub async fn unlock_row(board: Field<Slug>, row: Field<RowNumber>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.hosting(&board).await?;
    let row = find_row(&caller, visit.board.id, row.required()?).await?;
    caller.site.store.unlock_row(visit.board.id, &row.key).await?;
    Ok(Accepted {})
}

struct FoundRow {
    key: String,
    claimed_by: Option<PersonId>,
}

async fn find_row(caller: &Caller, board: BoardId, row: RowNumber) -> Result<FoundRow, Problem> {
    let stored = caller.site.store.roster(board).await?;
    let cells = stored.roster.rows.get(row.get() as usize).ok_or(Code::NotFound)?;
    Ok(FoundRow { key: cells[stored.roster.columns.key].clone(), claimed_by: stored.claims.get(&row.get()).copied() })
}
