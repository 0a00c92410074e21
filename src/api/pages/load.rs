//! Reads a page: its view, and all that surrounds any view.

use std::sync::Arc;

use super::{
    asking::{Address, Occasion},
    outside,
    views::read_view,
};
use crate::{
    api::{
        Reply,
        access::{Visit, main_board},
        caller::Caller,
        fields::Field,
    },
    domain::{
        boards::{Board, MAIN, Role},
        events::prizes::Luck,
        problem::{Code, Missing, Problem},
    },
    pages::{
        Page, View,
        address::{Place, Route, invitation, local_or_home},
        plain::PlainView,
    },
    store::Token,
};

pub async fn page(url: &str, occasion: Occasion) -> Page {
    let caller = Caller::current();
    let url = local_or_home(url.split('#').next().unwrap_or_default());
    let address = Address::parse(url);
    // The board is read first, so that all else on the page is at least as fresh as its `as_of`.
    let visit = visit_board(&caller, &address).await;
    let read = async {
        // An open page finds out for itself why it has been shut out.
        if matches!(visit, Err(Problem::Missing(Missing::Board))) && occasion != Occasion::Refresh {
            return Ok((outside::view(&caller, &address).await?, Luck::default()));
        }
        let visit = visit.as_ref().map_err(|problem| *problem)?.as_deref();
        let (view, luck) = tokio::join!(read_view(&caller, visit, &address, &occasion), luck_of(visit));
        Ok((view.unwrap_or_else(View::Problem), luck?))
    };
    let (view, luck) = read.await.unwrap_or_else(|refusal| (View::Problem(refusal), Luck::default()));

    let visit = visit.ok().flatten();
    let (mut board, mut viewer) = match &visit {
        Some(visit) => (visit.board.clone(), visit.person.clone()),
        None => (Board::placeholder(), caller.account().await.ok()),
    };
    // Its Sign out must not end a guest of the main board in the account's place.
    if address.route == Some(Route::Account) {
        viewer = caller.account().await.ok();
    }
    let is_an_entrance = matches!(address.route, Some(Route::SignIn | Route::SignUp | Route::Welcome));
    let is_personal = viewer.is_some() || (matches!(view, View::Plain(..)) && !is_an_entrance);
    // To open its newest page is to read it.
    if let View::Plain(PlainView::Inbox(inbox), _) = &view
        && occasion == Occasion::Visit
        && inbox.notes.first().is_some_and(|note| note.is_new)
        && address.text("after").is_empty()
    {
        board.unread = 0;
    }
    Page {
        url: url.to_owned(),
        next: is_an_entrance.then(|| local_or_home(&address.text("next")).into()),
        language: caller.language,
        is_demo: caller.site.options.demo.is_some(),
        request: is_personal.then(|| Token::random().reveal()[..32].to_owned()),
        viewer: viewer.as_deref().cloned(),
        is_guest: viewer.is_some_and(|viewer| viewer.guest_of.is_some()),
        warnings: warnings(&caller, &board),
        on_the_board: visit.and_then(|visit| visit.viewer()),
        invitation: invitation(&board),
        board,
        luck,
        refused: if let Occasion::Refused(form) = occasion { Some(form) } else { None },
        answered: None,
        done: None,
        view,
    }
}

async fn visit_board(caller: &Caller, address: &Address) -> Result<Option<Arc<Visit>>, Problem> {
    let Some(Route::Board(slug, place)) = &address.route else {
        // The site's own pages borrow the main board's heading, unless that board is private.
        return Ok(caller.visiting(&main_board()).await.ok());
    };
    let slug = Field::from_text(slug.clone());
    let visit = match place {
        Place::Join => caller.invited(&slug, &address.text("code")).await,
        Place::Screen => caller.projecting(&slug, address.text("key")).await,
        _ => caller.visiting(&slug).await,
    };
    visit.map(Some)
}

/// What is wrong with the site, for those who run a board on it.
fn warnings(caller: &Caller, board: &Board) -> Vec<String> {
    if board.role != Role::Owner {
        return Vec::new();
    }
    let site = &caller.site;
    let t = caller.language;
    let memory = site.worrying_memory_percent().map(|percent| t.storage_is_filling(percent));
    let is_failing = if board.slug == MAIN { site.jobs.failing() > 0 } else { site.jobs.is_failing_on(board) };
    let jobs = is_failing.then(|| t.a_job_is_failing().into());
    memory.into_iter().chain(jobs).collect()
}

async fn luck_of(visit: Option<&Visit>) -> Reply<Luck> {
    let Some(visit) = visit else { return Ok(Luck::default()) };
    Ok(visit.handle.luck_of(visit.viewer(), &visit.board).await?)
}

/// Where a visitor must go before they can see `page`, if they must.
pub fn detour(page: &Page) -> Option<String> {
    let is_for_guests = matches!(
        page.route(),
        Some(Route::Board(
            _,
            Place::Publish
                | Place::Send
                | Place::Wallet
                | Place::Inbox
                | Place::Saved
                | Place::Following
                | Place::Feed
                | Place::Pictures
                | Place::Judging(_)
        ))
    );
    match &page.view {
        View::Problem(refusal) if refusal.code == Code::SignInRequired && is_for_guests => Some(page.way_in(&page.url)),
        View::Problem(refusal) if refusal.code == Code::SignInRequired => Some(Route::SignIn.returning_to(&page.url)),
        _ => None,
    }
}
