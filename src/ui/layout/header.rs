use leptos::prelude::*;

use crate::{
    domain::{
        boards::{Board, settings::Joining},
        events::prizes::Luck,
    },
    pages::{
        View,
        address::{Place, Route},
    },
    ui::{browser::live::News, context::use_ui, erase::Erase},
};

#[component]
pub fn Header() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();

    view! {
        <a class="skip" href="#main">{t.skip_to_content()}</a>
        <header class="masthead">
            {page.demo.then(|| view! { <p class="demo">{t.demo()}</p> })}
            {page.warnings.iter().map(|warning| view! { <p class="warning" role="status">{warning.clone()}</p> }).collect_view()}
            <div class="bar">
                <a class="brand" href=ui.href(Place::Home)>
                    <span>{move || ui.state.read().settings.name.clone()}</span>
                </a>
                <nav aria-label=t.account()>
                    {shortcuts()}
                    {if ui.viewer.is_some() { wallet_link() } else { account_links() }}
                </nav>
            </div>
        </header>
    }
    .erased()
}

/// An event has only those with something to count.
fn shortcuts() -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let is_a_community = !ui.page().board.settings.is_event();
    let icon = |place: Place, label: &'static str, drawing: &'static str, stays: bool, count: fn(&Board) -> u32| {
        let count = move || count(&ui.state.read());
        view! {
            <a class="icon" href=ui.href(place) hidden=move || !stays && count() == 0>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d=drawing /></svg>
                <span class="unseen">{label}</span>
                <b hidden=move || count() == 0>{move || count().min(99)}</b>
            </a>
        }
    };
    let reports = ui.viewer.map(|_| icon(Place::Reports, t.reports(), "M5 21V4h14l-3 5 3 5H5", false, |it| it.waiting));
    let search = is_a_community
        .then(|| icon(Place::Search, t.search(), "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 21 21", true, |_| 0));
    let inbox =
        ui.viewer.map(|_| icon(Place::Inbox, t.inbox(), "M3 5h18v14H3zM3 7l9 6 9-6", is_a_community, |it| it.unread));
    // The one that comes and goes is outermost, so that it moves no other.
    (reports, search, inbox).erased()
}

fn wallet_link() -> AnyView {
    let ui = use_ui();
    view! {
        <a class="purse" href=ui.href(Place::Wallet)>
            <span class="purse-name">{ui.page().viewer.as_ref().map(|viewer| viewer.name.clone())}</span>
            <span class="unseen">{ui.t.wallet()}</span>
            <span class="points">{move || ui.state.read().balance.grouped()}</span>
        </a>
    }
    .erased()
}

fn account_links() -> AnyView {
    let ui = use_ui();
    let page = ui.page();
    if page.board.settings.joining != Joining::Account {
        let is_joining = page.url.starts_with(&ui.href(Place::Join));
        return view! { <a class="button primary" href=page.way_in(&page.url) hidden=is_joining>{ui.t.join()}</a> }
            .erased();
    }
    let next = match &page.view {
        View::SignIn { next } | View::SignUp { next, .. } => next,
        _ => &page.url,
    };
    view! {
        <a class="button quiet" href=Route::SignIn.returning_to(next)>{ui.t.sign_in()}</a>
        <a class="button" href=Route::SignUp.returning_to(next)>{ui.t.sign_up()}</a>
    }
    .erased()
}

/// Tells a winner, for as long as the prize is theirs, and one who was absent that it has been drawn again.
#[component]
pub fn Prize() -> impl IntoView {
    let ui = use_ui();
    let luck = RwSignal::new(ui.page().luck.clone());
    ui.follow(move |news| {
        let News::Personal(personal, _) = news else { return };
        let fresh = Luck { won: personal.won.clone(), lost: personal.lost.clone() };
        if luck.get_untracked() != fresh {
            luck.set(fresh);
        }
    });
    let banner = move || {
        let Luck { won, lost } = luck.get();
        let is_news = won.is_some() && std::mem::replace(&mut *ui.tab.known_prize.write_value(), won.clone()) != won;
        let class = if won.is_some() { "won" } else { "lost" };
        let words = won.map(|prize| ui.t.you_won(&prize)).or(lost.map(|prize| ui.t.you_were_absent(&prize)))?;
        Some(
            view! { <aside class=class class:news=is_news aria-label=ui.t.prizes()><a href=ui.href(Place::Prizes)>{words}</a></aside> },
        )
    };
    view! { <div aria-live="polite">{banner}</div> }
}
