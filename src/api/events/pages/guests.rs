//! The pages for joining an event, and for its roster.

use std::sync::Arc;

use super::personal_link;
use crate::{
    api::{
        Reply,
        events::{invitations, joining::Join, roster},
        members::admitting::find_members,
        pages::asking::OnBoard,
    },
    domain::{
        boards::settings::Joining,
        events::roster::{ClaimedRoster, Roster},
        ids::BoardId,
        members::Member,
        names::folded,
        problem::{Code, Problem, unless},
        text::{Bounded, is_blank},
    },
    formats::qr,
    pages::{
        View,
        address::{Place, local_or_home, with_query},
        entering::Offer,
        importing::Importing,
        plain::{Cards, GuestCard, Invitation, Listing, People, PlainView, RosterRow},
    },
    store::Store,
};

const LISTED: usize = 30;
const CARDS_ON_A_PAGE: usize = 500;

pub async fn join(on: &OnBoard<'_>) -> Reply<View> {
    let board = &on.visit.board;
    let labels = match board.settings.joining {
        Joining::Roster => unless(Code::NoRoster, on.visit.handle.reads.roster_labels.read(None, ()).await)?,
        Joining::Account | Joining::Nickname => None,
    };
    let token = on.address.text("invitation");
    let personal = if is_blank(&token) { None } else { Some(invitations::find(on.caller, board, &token).await?) };
    let next = on.address.text("next");
    let next = if is_blank(&next) { Place::Home.on(&board.slug) } else { local_or_home(&next).into() };
    let invitation = Invitation {
        code: on.address.text("code"),
        next,
        provider: if labels.is_some() {
            Offer::of(&*on.caller.site.reads.entrance.read(None, ()).await?)
        } else {
            None
        },
        labels,
        about: on.about().await?,
        personal_code: on.address.text(Join::PERSONAL_CODE.name),
        personal: personal.map(|invitation| personal_link(on, invitation)),
    };
    Ok(PlainView::Join(invitation).into())
}

async fn hosts_roster(on: &OnBoard<'_>) -> Reply<ClaimedRoster> {
    on.caller.hosting(&on.board()).await?;
    Ok(on.caller.site.store.roster(on.visit.board.id).await?)
}

/// A moderator who is no host is shown the members, and not the roster.
pub async fn people(on: &OnBoard<'_>) -> Reply<View> {
    on.caller.moderating(&on.board()).await?;
    let hosts = on.visit.board.role.hosts();
    let stored = if hosts { hosts_roster(on).await? } else { ClaimedRoster::default() };
    let store = &on.caller.site.store;
    let board = on.visit.board.id;
    let query = on.address.text("q").trim().to_owned();
    let found = if stored.roster.is_empty() {
        find_members(on.board(), on.field("q")).await?.members.into_iter().map(listing_of).collect()
    } else {
        find_rows(store, board, &stored, &query).await?
    };
    let roster = Arc::new(stored.roster);
    let people = People {
        importing: if hosts { roster::preview(on, &roster).await? } else { Importing::Waiting },
        query,
        on_roster: roster.len(),
        has_codes: roster.has_codes(),
        headings: roster.headings.clone(),
        found,
        link: on.caller.invitation_to(&on.visit.board),
        may_invite: on.caller.moderating_the_site().await.is_ok(),
    };
    Ok(PlainView::People(people).into())
}

fn listing_of(member: Member) -> Listing {
    Listing { name: member.name.clone(), cells: Vec::new(), row: None, code: None, member: Some(member) }
}

/// The first rows that have `query` in any cell.
async fn find_rows(store: &Store, board: BoardId, stored: &ClaimedRoster, query: &str) -> Reply<Vec<Listing>> {
    let query = folded(query);
    let has_query = |cells: &[String]| cells.iter().any(|cell| folded(cell).contains(&query));
    let rows: Vec<(u32, &[String])> =
        stored.roster.present().filter(|(_, cells)| has_query(cells)).take(LISTED).collect();
    let people: Vec<_> = rows.iter().filter_map(|(row, _)| stored.claims.get(row).copied()).collect();
    let mut members = store.members(board, &people).await?;
    // A draw gives a row its person before they have joined.
    members.retain(|member| !member.name.is_empty());
    let listing = |(row, cells): (u32, &[String])| {
        let member = members.iter().find(|member| Some(&member.id) == stored.claims.get(&row)).cloned();
        let mut cells = cells.to_vec();
        let name = cells.remove(stored.roster.columns.name);
        Listing { name, cells, row: Some(row), code: stored.roster.code_of(row).map(String::from), member }
    };
    Ok(rows.into_iter().map(listing).collect())
}

pub async fn row(on: &OnBoard<'_>, number: u32) -> Reply<View> {
    let roster = hosts_roster(on).await?.roster;
    let cells = roster.row(number).ok_or(Problem::from(Code::NotFound))?.to_vec();
    let name = cells[roster.columns.name].clone();
    let code = roster.code_of(number).map(String::from);
    Ok(PlainView::Row(RosterRow { number, name, headings: roster.headings, cells, code }).into())
}

/// For the one `row` that the address names, or for all from `after`.
pub async fn cards(on: &OnBoard<'_>) -> Reply<View> {
    let roster = hosts_roster(on).await?.roster;
    if !roster.has_codes() {
        return Err(Problem::from(Code::NotFound).into());
    }
    let number = |name| on.field::<Option<Bounded<0, { u32::MAX }>>>(name).optional().map(|it| it.map(Bounded::get));
    let only = number("row")?;
    let first = number("after")?.unwrap_or(0);
    let link = on.caller.invitation_to(&on.visit.board);
    let is_wanted = move |row| row >= first && only.is_none_or(|only| only == row);
    let cards = on.caller.site.in_the_background(move || cards_of(&roster, link, is_wanted)).await?;
    Ok(PlainView::Cards(cards).into())
}

fn cards_of(roster: &Roster, link: String, is_wanted: impl Fn(u32) -> bool) -> Cards {
    let columns = roster.columns;
    let mut rows = roster
        .present()
        .zip(roster.claimable_rows())
        .filter(|((row, _), _)| is_wanted(*row) && roster.code_of(*row).is_some());
    let mut cards = Vec::new();
    for ((row, cells), shown) in rows.by_ref().take(CARDS_ON_A_PAGE) {
        let code = roster.code_of(row).unwrap_or_default();
        let details = [Some(columns.key).filter(|key| *key != columns.name), columns.detail];
        cards.push(GuestCard {
            name: shown.name,
            detail: details.into_iter().flatten().map(|column| cells[column].as_str()).collect::<Vec<_>>().join(" · "),
            qr_svg: qr::svg(&with_query(&link, &[(Join::PERSONAL_CODE.name, Some(code))])).unwrap_or_default(),
            code: code.into(),
        });
    }
    Cards { link, cards, next: rows.next().map(|((row, _), _)| row) }
}
