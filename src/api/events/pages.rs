//! What the pages of events read.

use std::str::FromStr;

use super::{entries, read_console, roster};
use crate::{
    api::{Reply, pages::asking::OnBoard},
    domain::{
        boards::settings::Joining,
        fault::Fault,
        ids::BoardId,
        members::Member,
        names::folded,
        problem::{Code, Problem, unless},
        text::is_blank,
    },
    pages::{
        View,
        address::{Place, local_or_home},
        plain::{Entries, Invitation, Listing, People, PlainView, Preview},
    },
    store::{Store, StoredRoster},
};

const LISTED: usize = 30;

pub async fn console(on: &OnBoard<'_>) -> Reply<View> {
    Ok(PlainView::Console {
        console: read_console(on.board()).await?,
        prizes: on.visit.handle.reads.prizes.read(None, ()).await?,
        link: on.caller.invitation_to(&on.visit.board),
    }
    .into())
}

pub async fn join(on: &OnBoard<'_>) -> Reply<View> {
    let board = &on.visit.board;
    let labels = match board.settings.joining {
        Joining::Roster => unless(Code::NoRoster, on.caller.site.store.roster_labels(board.id).await)?,
        Joining::Account | Joining::Nickname => None,
    };
    let next = on.address.text("next");
    let next = if is_blank(&next) { Place::Home.on(&board.slug) } else { local_or_home(&next).into() };
    Ok(PlainView::Join(Invitation { code: on.address.text("code"), next, labels }).into())
}

pub async fn results(on: &OnBoard<'_>) -> Reply<View> {
    if !on.visit.board.settings.is_event() {
        return Err(Problem::from(Code::NotFound).into());
    }
    Ok(PlainView::Results(on.visit.handle.reads.results.read(None, ()).await?).into())
}

pub async fn entries(on: &OnBoard<'_>) -> Reply<View> {
    on.caller.hosting(&on.board()).await?;
    let board = &on.visit.board;
    let upload = on.address.text("upload");
    let preview = preview(on, |line| entries::preview(board.id, &upload, line)).await?;
    let entries =
        if board.settings.is_event() { on.caller.site.store.all_articles(board.id).await? } else { Vec::new() };
    Ok(PlainView::Entries(Entries { preview, entries }).into())
}

pub async fn people(on: &OnBoard<'_>) -> Reply<View> {
    on.caller.hosting(&on.board()).await?;
    let store = &on.caller.site.store;
    let board = on.visit.board.id;
    let stored = store.roster(board).await?;
    let upload = on.address.text("upload");
    let preview = preview(on, |line| roster::preview(board, &upload, line, &stored.roster)).await?;
    let query = on.address.text("q").trim().to_owned();
    let found = if stored.roster.rows.is_empty() {
        find_members(store, board, &query).await?
    } else {
        find_rows(store, board, &stored, &query).await?
    };
    Ok(PlainView::People(People { preview, query, on_roster: stored.roster.rows.len(), found }).into())
}

/// If the address names an upload. A line of headings that will not do is said beside its field.
async fn preview<Line, Guess, Read>(
    on: &OnBoard<'_>,
    read: impl Fn(Option<Line>) -> Read,
) -> Reply<Option<Preview<Guess>>>
where
    Line: FromStr<Err = Fault>,
    Read: Future<Output = Reply<Preview<Guess>>>,
{
    if is_blank(&on.address.text("upload")) {
        return Ok(None);
    }
    let as_asked = async { read(on.field("heading_line").optional()?).await };
    Ok(Some(match as_asked.await {
        Err(refusal) if refusal.code == Code::Invalid => Preview { refusal: Some(refusal), ..read(None).await? },
        preview => preview?,
    }))
}

/// The latest to join, or the one of that name.
async fn find_members(store: &Store, board: BoardId, name: &str) -> Reply<Vec<Listing>> {
    let members = if name.is_empty() {
        store.latest_members(board, LISTED as i64).await?
    } else {
        let named = unless(Code::NoSuchMember, store.find_member(board, name).await)?;
        store.members(board, named.as_slice()).await?
    };
    let listing =
        |member: Member| Listing { name: member.name.clone(), cells: Vec::new(), row: None, member: Some(member) };
    Ok(members.into_iter().rev().map(listing).collect())
}

/// The first rows that have `query` in any cell.
async fn find_rows(store: &Store, board: BoardId, stored: &StoredRoster, query: &str) -> Reply<Vec<Listing>> {
    let query = folded(query);
    let has_query = |cells: &[String]| cells.iter().any(|cell| folded(cell).contains(&query));
    let rows: Vec<(u32, &Vec<String>)> =
        (0..).zip(&stored.roster.rows).filter(|(_, cells)| has_query(cells)).take(LISTED).collect();
    let people: Vec<_> = rows.iter().filter_map(|(row, _)| stored.claims.get(row).copied()).collect();
    let members = store.members(board, &people).await?;
    let listing = |(row, cells): (u32, &Vec<String>)| {
        let member = members.iter().find(|member| Some(&member.id) == stored.claims.get(&row)).cloned();
        let mut cells = cells.clone();
        let name = cells.remove(stored.roster.columns.name);
        Listing { name, cells, row: Some(row), member }
    };
    Ok(rows.into_iter().map(listing).collect())
}
