use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::{SetLanguage, SignOut},
    domain::{
        board::Role,
        route::{Place, Route},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Hidden},
    },
};

#[component]
pub fn Footer() -> impl IntoView {
    let ui = use_ui();
    let (t, other) = (ui.t, ui.t.other());
    let page = ui.page();
    let (is_host, is_event) = (page.board.role == Role::Owner, page.board.settings.is_event());
    let links = [
        (true, ui.href(Place::Packets), t.red_packets()),
        (is_event, ui.href(Place::Prizes), t.prizes()),
        (is_event && !page.board.stage.hidden, ui.href(Place::Results), t.results()),
        (is_host, ui.href(Place::Console), t.console()),
        (is_host, ui.href(Place::Manage), t.manage()),
        (is_host, ui.href(Place::Settings), t.settings()),
        (true, Route::Directory.to_string(), t.all_boards()),
        (is_event && ui.viewer.is_none(), Route::SignIn.returning_to(&page.url), t.host_sign_in()),
    ];
    let link =
        |(is_shown, href, label): (bool, String, &'static str)| is_shown.then(|| view! { <a href=href>{label}</a> });
    let sign_out =
        || view! { <Form name="sign-out" action=SignOut::PATH submit=t.sign_out() then="/" class="plain" /> };
    view! {
        <footer class="footer">
            {links.into_iter().filter_map(link).collect_view()}
            {ui.viewer.is_some().then(sign_out)}
            <div lang=other.tag()>
                <Form name="language" action=SetLanguage::PATH submit=other.own_name() class="plain">
                    <Hidden name="language" value=other.tag() />
                </Form>
            </div>
        </footer>
    }
    .erased()
}
