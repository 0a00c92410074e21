use leptos::prelude::*;

use super::menu::Menu;
use crate::{
    domain::{
        amount::Points,
        boards::{Board, MAIN, look::Emblem, settings::Joining},
    },
    pages::address::{DEMO_HOST, DEMO_PARTY, Place, Route, emblem_of},
    ui::{context::use_ui, erase::Erase},
};

#[component]
pub fn Header() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    // Somebody who is about to join a private board has only its code to show for the logo.
    let logo = move || {
        let code = ui.page().invitation.split_once('?').map_or_default(|(_, code)| format!("&{code}"));
        Some(emblem_of(&ui.state.read(), Emblem::Logo)? + &code)
    };
    view! {
        <a class="skip" href="#main">{t.skip_to_content()}</a>
        <header class="masthead">
            {page.is_demo.then(demo_bar)}
            {page.warnings.iter().map(|warning| view! { <p class="warning" role="status">{warning.clone()}</p> }).collect_view()}
            <div class="bar">
                <a class="brand" href=ui.href(Place::Home)>
                    <img src=logo alt="" hidden=move || logo().is_none() />
                    <span>{move || ui.state.read().settings.name.clone()}</span>
                </a>
                <nav aria-label=t.menu()>
                    {shortcuts()}
                    {if ui.viewer.is_some() { wallet_link() } else { account_links() }}
                    <Menu />
                </nav>
            </div>
        </header>
    }
    .erased()
}

fn demo_bar() -> AnyView {
    let t = use_ui().t;
    view! {
        <nav class="demo" aria-label=t.demo()>
            <span>{t.demo()}</span>
            <a href=Place::Home.on(MAIN)>{t.the_community()}</a>
            <a href=Place::Home.on(DEMO_PARTY)>{t.the_party()}</a>
            <a href=Place::Screen.on(DEMO_PARTY) target="_blank">{t.projector()}</a>
            <a href=DEMO_HOST>{t.be_the_host()}</a>
        </nav>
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
    // An event that gives nothing away has no need of points.
    let has_none = move || {
        ui.is(|board| {
            board.settings.is_event() && (board.balance == Points(0) || (board.role.hosts() && !board.has_packets))
        })
    };
    view! {
        <a class="purse" href=ui.href(Place::Wallet)>
            <span class="purse-name">{ui.page().viewer.as_ref().map(|viewer| viewer.name.clone())}</span>
            <span class="unseen">{ui.t.wallet()}</span>
            <span class="points" hidden=has_none>{move || ui.state.read().balance.grouped()}</span>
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
    let next = page.destination();
    view! {
        <a class="button quiet" href=Route::SignIn.returning_to(next)>{ui.t.sign_in()}</a>
        <a class="button roomy" href=Route::SignUp.returning_to(next)>{ui.t.sign_up()}</a>
    }
    .erased()
}
