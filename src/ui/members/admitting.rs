//! What moderators can do about who joins a board.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::{
        boards::{managing::ConfigureBoard, settings_form::SettingsForm},
        members::admitting::{AddMember, ReplaceJoinCode},
    },
    domain::boards::{
        Role,
        settings::{Joining, Visibility},
    },
    pages::address::Route,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Folded, Form, Guarded, Input},
        layout::{Card, Sharing},
    },
};

/// `link` is where people join.
#[component]
pub fn Admitting(link: String, may_invite: bool) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let board = ui.page().board.clone();
    let is_closed = board.settings.is_closed;
    let is_private = board.settings.visibility == Visibility::Private;
    let takes_accounts = board.settings.joining == Joining::Account;
    let sharing = move || {
        view! {
            <Sharing label=t.join_code() link is_open=false />
            <Guarded label=t.replace_the_link()>
                <Form name="replace" action=ReplaceJoinCode::PATH submit=t.replace_it_now() done=t.link_replaced()>
                    <p class="hint">{t.replace_link_hint()}</p>
                </Form>
            </Guarded>
        }
    };
    let adding = move || {
        view! {
            <Folded id="adding-a-member" label=t.add_a_member()>
                <Form name="add-member" action=AddMember::PATH submit=t.add_it() done=t.member_added()>
                    <Input field=AddMember::NAME label=t.name() hint=t.add_member_hint() />
                </Form>
            </Folded>
        }
    };
    let closing = move || {
        let (closed, label) = if is_closed { ("off", t.open_joining()) } else { ("on", t.close_joining()) };
        view! { <Form name="closing" action=ConfigureBoard::PATH done=t.done() class="actions small"><Action field=SettingsForm::CLOSED value=closed label /></Form> }
    };
    let standing = match (is_closed, is_private) {
        (true, _) => t.joining_is_closed(),
        (_, true) => t.joining_is_by_link(),
        _ => t.joining_is_open(),
    };
    view! {
        <Card heading=t.joining_heading() hint=standing>
            <div class="extras">
                {(is_private && !is_closed).then(sharing)}
                {(is_private || is_closed).then(adding)}
                {(may_invite && takes_accounts && !is_closed).then(|| view! { <a href=Route::Site.to_string()>{t.invitations()}</a> })}
            </div>
            {(board.role == Role::Owner).then(closing)}
        </Card>
    }
    .erased()
}
