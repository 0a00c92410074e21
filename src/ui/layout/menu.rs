//! The header's menu, and the foot of the page.

use leptos::{ev, prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::{SetLanguage, SignOut},
    domain::{
        boards::{MAIN, Role, settings::Joining},
        ids::PersonId,
    },
    pages::address::{Place, Route, way_to_feed},
    ui::{
        browser::dom,
        context::use_ui,
        erase::Erase,
        forms::{Form, Guarded, Hidden},
    },
};

#[component]
pub fn Menu() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let is_event = page.board.settings.is_event();
    let has_account = ui.viewer.is_some() && !page.is_guest;
    let is_in_a_community = ui.viewer.is_some() && !is_event;
    let for_staff = move || {
        let board = ui.state.read();
        let first_section = match board.role {
            Role::Owner if !is_event => Place::Dashboard,
            role if role.hosts() => Place::Console,
            _ => Place::Reports,
        };
        let moderates = board.role.moderates();
        links(vec![
            (moderates, ui.href(first_section), if is_event { t.run_the_event() } else { t.run_the_board() }),
            (moderates && board.slug == MAIN, Route::Site.to_string(), t.run_the_site()),
        ])
    };
    let of_the_board = move || {
        let board = ui.state.read();
        links(vec![
            (board.steps.len() > 1 && !board.role.hosts(), ui.href(Place::Programme), t.programme()),
            (is_event && !board.stage.hidden, ui.href(Place::Results), t.results()),
            (board.has_prizes, ui.href(Place::Prizes), t.prizes()),
            (!is_event || board.has_packets || ui.is_invited_to_give(), ui.href(Place::Packets), t.red_packets()),
            (!is_event, ui.href(Place::Tags), t.tags()),
            (!is_event, ui.href(Place::Log), t.moderation_log()),
        ])
    };
    let own = vec![
        (is_in_a_community, ui.href(Place::Profile(ui.viewer.unwrap_or_default())), t.profile()),
        (is_in_a_community, ui.href(Place::Saved), t.saved_articles()),
        (has_account, Route::Account.to_string(), t.account()),
        (true, Route::Directory.to_string(), t.all_boards()),
        (!has_account, Route::SignIn.returning_to(page.destination()), t.sign_in()),
        (ui.viewer.is_none() && !is_event, Route::SignUp.returning_to(page.destination()), t.sign_up()),
    ];
    let close = |key: ev::KeyboardEvent| {
        if key.key() == "Escape" {
            dom::by_id("menu").inspect(|menu| dom::mark(menu, "open", false));
            dom::first("#menu > summary").inspect(dom::focus);
        }
    };
    view! {
        <details id="menu" class="menu" on:keydown=close>
            <summary class="icon" aria-label=t.menu()>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 6h16M4 12h16M4 18h16" /></svg>
            </summary>
            <div>
                <div class="of-the-board for-staff">{for_staff}</div>
                <div class="of-the-board">{of_the_board}</div>
                <div>{links(own)} {ui.viewer.map(sign_out)}</div>
            </div>
        </details>
    }
    .erased()
}

#[component]
pub fn Footer() -> impl IntoView {
    let ui = use_ui();
    let page = ui.page();
    let other = ui.t.other();
    view! {
        <footer class="footer">
            {links(vec![(!page.board.settings.is_event(), way_to_feed(&page.board, None), ui.t.feed())])}
            <div lang=other.tag()>
                <Form name="language" action=SetLanguage::PATH submit=other.own_name() then=page.url.clone() class="plain">
                    <Hidden field=SetLanguage::LANGUAGE value=other.tag() />
                </Form>
            </div>
        </footer>
    }
    .erased()
}

/// Each is whether to show it, its address and its label.
fn links(links: Vec<(bool, String, &'static str)>) -> impl IntoView {
    let link =
        |(is_shown, href, label): (bool, String, &'static str)| is_shown.then(|| view! { <a href=href>{label}</a> });
    links.into_iter().map(link).collect_view()
}

/// It takes a guest two presses, since one with only a nickname is gone for good.
fn sign_out(viewer: PersonId) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let form = move |submit: &'static str, class: &'static str| {
        view! {
            <Form name="sign-out" action=SignOut::PATH submit then="/" class>
                <Hidden field=SignOut::PERSON value=viewer.to_string() />
            </Form>
        }
    };
    if !page.is_guest {
        return form(t.sign_out(), "plain").erased();
    }
    let (warning, submit) = if page.board.settings.joining == Joining::Roster {
        (t.only_a_row_comes_back(), t.sign_out())
    } else {
        (t.a_nickname_is_lost(), t.sign_out_for_good())
    };
    view! {
        <Guarded label=t.sign_out()>
            <p>{warning}</p>
            {form(submit, "form festive")}
        </Guarded>
    }
    .erased()
}
