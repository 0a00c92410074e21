//! A host's say over one row of the roster. Rows are counted from 0.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted, Reply,
        caller::Caller,
        fields::{Declared, Field, apply, call, shapes::Shape},
        to_the_end,
    },
    domain::{
        boards::Slug,
        commands::AsOf,
        events::roster::{BadCell, Claim, Roster},
        ids::PersonId,
        problem::{Code, Problem, Refusal, unless},
        table::MOST_COLUMNS,
        text::{Bounded, Line, RequestId, is_blank},
    },
    store::{Host, Moderator},
};

type RowNumber = Bounded<0, { u32::MAX }>;

/// Hosts who change different rows at once each find the roster changed, and try again.
const TRIES: usize = 20;

/// The fields `cell_0`, `cell_1` and so on, one for each column.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cells(BTreeMap<String, String>);

impl Cells {
    pub const FIELDS: &[Declared] = &[Declared { name: "cell_0", shape: Shape::Text, is_required: false }];

    pub fn field(column: usize) -> Declared {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| (0..MOST_COLUMNS).map(|it| format!("cell_{it}")).collect());
        Declared { name: &NAMES[column.min(MOST_COLUMNS - 1)], ..Self::FIELDS[0] }
    }

    /// It is given every field that its call has not declared.
    fn named(mut self) -> Self {
        self.0.retain(|name, _| name.starts_with("cell_"));
        self
    }

    fn read(&self, width: usize) -> Result<Vec<Option<String>>, BadCell> {
        let cell = |column| match self.0.get(Self::field(column).name) {
            None => Ok(None),
            Some(typed) if is_blank(typed) => Ok(Some(String::new())),
            Some(typed) => {
                typed.parse::<Line<2000>>().map(|line| Some(line.to_string())).map_err(|fault| (column, fault))
            }
        };
        (0..width).map(cell).collect()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SavedRow {
    pub row: u32,
}

/// Applies `change`, which gives the row that it has changed, to the latest roster.
async fn change_roster(
    caller: &Caller,
    host: &Host,
    asked: impl Serialize,
    row: Option<u32>,
    change: impl Fn(&mut Roster) -> Reply<u32>,
) -> Reply<u32> {
    let store = &caller.site.store;
    for _ in 0..TRIES {
        let old = store.roster(host.board).await?;
        if let Some(first) = store.earlier_row(host, &asked).await? {
            return Ok(first);
        } else if old.roster.is_empty() {
            return Err(Problem::from(Code::NoRoster).into());
        }
        if let Some(row) = row {
            old.roster.row(row).ok_or(Problem::from(Code::NotFound))?;
            let revised = store.row_revised(host.board, row).await?;
            if host.precautions.seen.is_some_and(|seen| seen.is_before(Some(revised))) {
                break;
            }
        }
        let mut roster = old.roster.clone();
        let row = change(&mut roster)?;
        if let Some(row) = unless(Code::ChangedMeanwhile, store.save_row(host, &asked, &old, &roster, row).await)? {
            return Ok(row);
        }
    }
    Err(Problem::from(Code::ChangedMeanwhile).into())
}

/// A host corrects a `row` of the roster, or without one adds one. `cell_0`, `cell_1` and so on are its cells, and
/// one that is left out stays. The row keeps its person, with their votes and points.
#[apply(call!)]
#[server(endpoint = "save_row")]
pub async fn save_row(
    board: Field<Slug>,
    row: Field<Option<RowNumber>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
    #[server(flatten)] cells: Cells,
) -> Result<SavedRow, Refusal> {
    let caller = Caller::current();
    let t = caller.language;
    let host = caller.as_host(&board, &request, &seen).await?;
    let row = row.optional()?.map(Bounded::get);
    let change = |roster: &mut Roster| {
        let set = cells.read(roster.headings.len()).and_then(|cells| roster.set_row(row, &cells));
        set.map_err(|(column, fault)| Refusal {
            message: t.in_field(&roster.headings[column], &fault.worded(t)),
            ..Problem::Invalid { field: Cells::field(column).name, fault }.into()
        })
    };
    Ok(SavedRow { row: change_roster(&caller, &host, ("save_row", row, &cells), row, change).await? })
}

/// A host removes a `row` from the roster, and releases it. The others keep their numbers.
#[apply(call!)]
#[server(endpoint = "remove_row")]
pub async fn remove_row(
    board: Field<Slug>,
    row: Field<RowNumber>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &request, &seen).await?;
    let row = row.required()?.get();
    let remove = move |roster: &mut Roster| {
        roster.remove_row(row);
        Ok(row)
    };
    // The row goes first, so that nobody can claim it again after the release.
    change_roster(&caller, &host, ("remove_row", row), Some(row), remove).await?;
    let guest = caller.site.store.roster(host.board).await?.claims.get(&row).copied();
    put_out(&caller, &host, guest).await?;
    Ok(Accepted {})
}

/// A host gives a `row` a new personal code. Phones that have joined with the old one stay.
#[apply(call!)]
#[server(endpoint = "replace_code")]
pub async fn replace_code(
    board: Field<Slug>,
    row: Field<RowNumber>,
    request: Field<Option<RequestId>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &request, &Field::default()).await?;
    let row = row.required()?.get();
    let replace = move |roster: &mut Roster| {
        roster.replace_code(row);
        Ok(row)
    };
    change_roster(&caller, &host, ("replace_code", row), Some(row), replace).await?;
    Ok(Accepted {})
}

/// A host frees a `row` of the roster, counted from 0, for another guest. That signs its phones out, withdraws
/// its votes unless voting has closed, and forgets its wrong tries.
#[apply(call!)]
#[server(endpoint = "release")]
pub async fn release(
    board: Field<Slug>,
    row: Field<RowNumber>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let host = caller.as_host(&board, &Field::default(), &seen).await?;
    let (claim, guest) = find_row(&caller, &host, row.required()?).await?;
    // After an earlier release, whoever has the row now is not the guest that was meant.
    if let Some((seen, guest)) = host.precautions.seen.zip(guest)
        && store.members(host.board, &[guest]).await?.iter().any(|guest| seen.is_before(guest.revised))
    {
        return Err(Problem::from(Code::ChangedMeanwhile).into());
    }
    put_out(&caller, &host, guest).await?;
    store.unlock_row(host.board, &claim).await?;
    Ok(Accepted {})
}

/// Their points stay with their row, so that no row can take two shares of a packet.
async fn put_out(caller: &Caller, host: &Host, guest: Option<PersonId>) -> Result<(), Problem> {
    let Some(guest) = guest else { return Ok(()) };
    let store = caller.site.store.clone();
    let by = Moderator::new(host.board, host.person);
    let steps = async move {
        store.end_sessions_of(guest).await?;
        store.release(&by, guest).await
    };
    to_the_end(steps).await
}

/// A host forgets the wrong tries at a `row` of the roster, counted from 0.
#[apply(call!)]
#[server(endpoint = "unlock_row")]
pub async fn unlock_row(board: Field<Slug>, row: Field<RowNumber>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &Field::default(), &Field::default()).await?;
    let (claim, _) = find_row(&caller, &host, row.required()?).await?;
    caller.site.store.unlock_row(host.board, &claim).await?;
    Ok(Accepted {})
}

/// What it is claimed by, and its person.
async fn find_row(caller: &Caller, host: &Host, row: RowNumber) -> Result<(Claim, Option<PersonId>), Problem> {
    let stored = caller.site.store.roster(host.board).await?;
    let cells = stored.roster.row(row.get()).ok_or(Code::NotFound)?;
    Ok((stored.roster.claim_of(row.get(), cells), stored.claims.get(&row.get()).copied()))
}
