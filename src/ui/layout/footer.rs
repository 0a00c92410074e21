use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::{SetLanguage, SignOut},
    domain::{board::Role, route::Place},
    ui::{
        context::use_ui,
        forms::{Form, Hidden},
    },
};

#[component]
pub fn Footer() -> impl IntoView {
    let ui = use_ui();
    let (t, other) = (ui.t, ui.t.other());
    let is_owner = ui.page().board.role == Role::Owner;
    let sign_out =
        || view! { <Form name="sign-out" action=SignOut::PATH submit=t.sign_out() then="/" class="plain" /> };
    view! {
        <footer class="footer">
            <a href=ui.href(Place::Packets)>{t.red_packets()}</a>
            {is_owner.then(|| view! { <a href=ui.href(Place::Manage)>{t.manage()}</a> })}
            {ui.viewer.is_some().then(sign_out)}
            <div lang=other.tag()>
                <Form name="language" action=SetLanguage::PATH submit=other.own_name() class="plain">
                    <Hidden name="language" value=other.tag() />
                </Form>
            </div>
        </footer>
    }
    .into_any()
}
