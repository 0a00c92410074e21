//! Listing, creating, configuring, clearing and deleting boards.

use futures::future::join_all;
use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use super::settings_form::SettingsForm;
use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call, precautions},
        to_the_end,
    },
    domain::{
        boards::directory::ListedBoard,
        boards::{
            Board, MAIN, Slug,
            activity::Day,
            settings::{Preset, Settings},
        },
        commands::AsOf,
        fault::Fault,
        names::Name,
        problem::{Code, Problem, Refusal, unless},
        text::{BoardName, RequestId},
    },
    pages::{
        address::{Place, Route},
        onwards::Onwards,
    },
};

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Boards {
    pub boards: Vec<Board>,
}

/// The boards that the caller may see, oldest first.
#[apply(call!)]
#[server(endpoint = "boards", input = GetUrl)]
pub async fn list_boards() -> Result<Boards, Refusal> {
    let caller = Caller::current();
    let mut boards = in_full(&caller, all_boards(&caller).await?.into_iter().filter(ListedBoard::is_visible)).await;
    boards.retain(Board::is_visible);
    Ok(Boards { boards })
}

/// Also those that the caller may not know of.
pub(in crate::api) async fn all_boards(caller: &Caller) -> Result<Vec<ListedBoard>, Problem> {
    let account = unless(Code::SignInRequired, caller.account().await)?.map(|account| account.id);
    let mut boards = caller.site.reads.directory.read(account, ()).await?;
    let guest_of = caller.boards_as_a_guest().await?;
    for board in boards.iter_mut().filter(|board| guest_of.contains(&board.id)) {
        board.role = visit(caller, &board.slug).await.map_or(board.role, |visited| visited.role);
    }
    Ok(boards)
}

/// Without any that has gone meanwhile.
pub(super) async fn in_full(caller: &Caller, boards: impl Iterator<Item = ListedBoard>) -> Vec<Board> {
    let visits: Vec<_> = boards.map(async |board| visit(caller, &board.slug).await).collect();
    join_all(visits).await.into_iter().flatten().collect()
}

async fn visit(caller: &Caller, slug: &str) -> Result<Board, Problem> {
    let board = caller.site.boards.get(slug).await?;
    board.visit(caller.person_on(&board).await?.map(|person| person.id)).await
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct NewBoard {
    pub slug: String,
    pub url: String,
}

/// Creates a board with the settings of a `preset`, but for those that are given.
#[apply(call!)]
#[server(endpoint = "create_board")]
pub async fn create_board(
    board_name: Field<BoardName>,
    preset: Field<Preset>,
    slug: Field<Option<Slug>>,
    request: Field<Option<RequestId>>,
    #[server(flatten)] form: SettingsForm,
) -> Result<NewBoard, Refusal> {
    let caller = Caller::current();
    let owner = caller.account().await?;
    let name = board_name.required()?;
    let preset = preset.required()?;
    let settings = form.applied_to(&Settings::of(preset), &name)?;
    let is_qa = preset == Preset::Questions || (preset == Preset::Community && settings.looks_like_qa());
    let first_page = if settings.is_event() { Place::Console } else { Place::Home };
    let request = request.optional()?;
    let slug = caller.site.store.create_board(&owner, slug.optional()?, settings, is_qa, request.as_ref()).await?;
    // A board that has just been deleted may have had this slug.
    caller.site.boards.reconcile().await?;
    let Moved { url } = move_to(&caller, first_page.on(&slug));
    Ok(NewBoard { slug, url })
}

/// The owner makes a new event with this one's settings, programme, entries and roster.
#[apply(call!)]
#[server(endpoint = "copy_event")]
pub async fn copy_event(
    board: Field<Slug>,
    board_name: Field<BoardName>,
    slug: Field<Option<Slug>>,
    request: Field<Option<RequestId>>,
) -> Result<NewBoard, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.owning(&board).await?;
    if !visit.board.settings.is_event() {
        return Err(Problem::from(Code::NotAnEvent).into());
    }
    let name = board_name.required()?;
    let request = request.optional()?;
    let slug = caller
        .site
        .store
        .copy_event(visit.board.id, visit.signed_in()?, name, slug.optional()?, request.as_ref())
        .await?;
    caller.site.boards.reconcile().await?;
    let Moved { url } = move_to(&caller, Place::Console.on(&slug));
    Ok(NewBoard { slug, url })
}

/// The owner changes settings. Those that are left out stay.
#[apply(call!)]
#[server(endpoint = "configure_board")]
pub async fn configure_board(
    board: Field<Slug>,
    board_name: Field<Option<BoardName>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
    #[server(flatten)] form: SettingsForm,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, host) = caller.owning(&board).await?;
    let old = &visit.board.settings;
    let settings = form.applied_to(old, board_name.optional()?.as_deref().unwrap_or(&old.name))?;
    let asked = (&board_name, &form);
    caller.site.store.configure(&visit.board, host, settings, asked, precautions(&request, &seen)?).await?;
    Ok(Accepted {})
}

/// The site's owner lets an account create boards, or with `revoke` no longer.
#[apply(call!)]
#[server(endpoint = "allow_host")]
pub async fn allow_host(name: Field<Name>, revoke: Field<bool>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let owner = caller.account().await?.id;
    let person = caller.site.store.find_account(&name.required()?).await?.person.id;
    caller.site.store.allow_host(owner, person, !revoke.is_ticked()?).await?;
    Ok(Accepted {})
}

/// The site's owner becomes a moderator of another host's board, or a co-host of their event; or with `stop` leaves
/// it. That board's log says so.
#[apply(call!)]
#[server(endpoint = "oversee_board")]
pub async fn oversee_board(board: Field<Slug>, stop: Field<bool>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.overseeing(&board).await?;
    caller.site.store.oversee(visit.board.id, &owner, !stop.is_ticked()?).await?;
    Ok(Accepted {})
}

/// The owner empties an event, but for what was prepared. `confirmation` is its slug.
#[apply(call!)]
#[server(endpoint = "clear_rehearsal")]
pub async fn clear_rehearsal(
    board: Field<Slug>,
    confirmation: Field<String>,
    request: Field<Option<RequestId>>,
) -> Result<Moved, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.owning(&board).await?;
    confirm(&visit.board, &confirmation)?;
    caller.site.store.clear_rehearsal(&visit.board, visit.signed_in()?, request.optional()?.as_ref()).await?;
    caller.site.boards.reconcile().await?;
    Ok(move_to(&caller, Place::Console.on(&visit.board.slug)))
}

/// Its owner or the site's deletes a board. `confirmation` is its slug.
#[apply(call!)]
#[server(endpoint = "delete_board")]
pub async fn delete_board(board: Field<Slug>, confirmation: Field<String>) -> Result<Moved, Refusal> {
    let caller = Caller::current();
    let visit = match caller.overseeing(&board).await {
        Ok((visit, _)) => visit,
        Err(_) => caller.owning(&board).await?.0,
    };
    confirm(&visit.board, &confirmation)?;
    let site = caller.site.clone();
    // Its slug is freed first. Until it has been shut too, it would take writes that are meant for a new board.
    let steps = async move {
        site.store.delete_board(&visit.board).await?;
        site.boards.reconcile().await
    };
    to_the_end(steps).await?;
    Ok(move_to(&caller, Route::Directory.to_string()))
}

/// What cannot be undone takes the board's slug, typed out.
fn confirm(board: &Board, typed: &Field<String>) -> Result<(), Problem> {
    if board.slug == MAIN {
        return Err(Code::MainBoardStays.into());
    }
    if !typed.text().trim().eq_ignore_ascii_case(&board.slug) {
        return Err(typed.problem(Fault::NameDiffers));
    }
    Ok(())
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Moved {
    pub url: String,
}

fn move_to(caller: &Caller, url: String) -> Moved {
    caller.lead_form(Onwards::To(url.clone()));
    Moved { url }
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Activity {
    /// Oldest first.
    pub days: Vec<Day>,
}

/// The owner's figures for each of the last 30 days.
#[apply(call!)]
#[server(endpoint = "activity", input = GetUrl)]
pub async fn read_activity(board: Field<Slug>) -> Result<Activity, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.owning(&board).await?;
    Ok(Activity { days: caller.site.store.activity(&visit.board).await? })
}
