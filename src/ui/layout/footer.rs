use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::{SetLanguage, SignOut},
    domain::{
        boards::{Role, settings::Joining},
        ids::PersonId,
    },
    pages::address::{Place, Route, feed_of},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Guarded, Hidden},
    },
};

#[component]
pub fn Footer() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let other = ui.t.other();
    let page = ui.page();
    let is_event = page.board.settings.is_event();
    let is_in_a_community = ui.viewer.is_some() && !is_event;
    let of_the_board = move || {
        links(vec![
            (true, ui.href(Place::Packets), t.red_packets()),
            (is_event, ui.href(Place::Prizes), t.prizes()),
            (is_event && ui.is(|board| !board.stage.hidden), ui.href(Place::Results), t.results()),
            (!is_event, ui.href(Place::Tags), t.tags()),
            (!is_event, feed_of(&ui.page().board.slug, None), t.feed()),
            (!is_event, ui.href(Place::Log), t.moderation_log()),
            (true, Route::Directory.to_string(), t.all_boards()),
        ])
    };
    let for_staff = move || {
        let role = ui.state.read().role;
        let is_owner = role == Role::Owner;
        links(vec![
            (role.moderates(), ui.href(Place::Reports), t.reports()),
            (is_owner, ui.href(Place::Dashboard), t.dashboard()),
            (role.hosts(), ui.href(Place::Console), t.console()),
            (is_owner, ui.href(Place::Manage), t.manage()),
            (is_owner, ui.href(Place::Settings), t.settings()),
        ])
    };
    let own = vec![
        (is_in_a_community, ui.href(Place::Saved), t.saved_articles()),
        (is_in_a_community, ui.href(Place::Profile(ui.viewer.unwrap_or_default())), t.profile()),
        (is_in_a_community, Route::Account.to_string(), t.account()),
        (is_event && ui.viewer.is_none(), Route::SignIn.returning_to(&page.url), t.host_sign_in()),
    ];
    view! {
        <footer class="footer">
            <div class="of-the-board">{of_the_board}</div>
            <div class="of-the-board">{for_staff}</div>
            <div>
                {links(own)}
                {ui.viewer.map(sign_out)}
                <div lang=other.tag()>
                    <Form name="language" action=SetLanguage::PATH submit=other.own_name() then=page.url.clone() class="plain">
                        <Hidden field=SetLanguage::LANGUAGE value=other.tag() />
                    </Form>
                </div>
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
