use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::{
        credentials::{ChangePassword, CreateToken, EndSession, ResetPassword},
        personal_data::{DeleteAccount, ReadAccountData},
    },
    domain::accounts::Device,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden, Input, TickBox},
        layout::{Card, ago},
    },
};

#[component]
pub fn AccountPage(all: Vec<Device>) -> impl IntoView {
    let t = use_ui().t;
    let own_name = || use_ui().page().viewer.as_ref().map(|viewer| viewer.name.clone()).unwrap_or_default();
    let (tokens, sessions): (Vec<_>, _) = all.into_iter().partition(|device| device.is_token);
    view! {
        <div class="toolbar narrow"><h1>{t.account()}</h1></div>
        <Card heading=t.change_password() hint=t.change_password_hint()>
            <Form name="password" action=ChangePassword::PATH submit=t.change_password() done=t.password_changed()>
                {whose_password(own_name())}
                <Input field=ChangePassword::PASSWORD label=t.present_password() />
                <Input field=ChangePassword::NEW_PASSWORD label=t.new_password() />
            </Form>
        </Card>
        <Card heading=t.sessions()>{devices(sessions)}</Card>
        <Card heading=t.api_tokens() hint=t.api_tokens_hint()>
            {devices(tokens)}
            <Form name="token" action=CreateToken::PATH submit=t.create_token()>
                <Input field=CreateToken::LABEL label=t.token_label() />
            </Form>
        </Card>
        <Card heading=t.your_data()>
            <p class="actions"><a class="button" href=ReadAccountData::PATH download="my-data.json">{t.download_your_data()}</a></p>
        </Card>
        <Card heading=t.delete_account() hint=t.delete_account_hint()>
            <Form name="delete" action=DeleteAccount::PATH submit=t.delete_account() then="/" done=t.account_deleted() class="form festive">
                <TickBox field=DeleteAccount::ERASE label=t.erase_what_i_wrote() hint=t.erase_hint() />
                {whose_password(own_name())}
                <Input field=DeleteAccount::PASSWORD label=t.password() />
            </Form>
        </Card>
    }
}

/// For password managers.
fn whose_password(name: String) -> impl IntoView {
    view! { <input autocomplete="username" value=name hidden /> }
}

fn devices(devices: Vec<Device>) -> AnyView {
    let t = use_ui().t;
    let line = move |Device { id, label, started_at, is_token, is_current }| {
        let name = if label.is_empty() { t.unknown_browser().into() } else { label };
        let row = format!("device-{id}");
        let form = row.clone();
        let ending = move |label| {
            view! { <Form name=form action=EndSession::PATH done=t.done() class="actions small"><Action field=EndSession::ID value=id label /></Form> }.erased()
        };
        // A browser can sign in again, but a token is gone.
        let ending = match (is_current, is_token) {
            (true, _) => t.this_one().erased(),
            (_, true) => view! { <Guarded label=t.revoke()>{ending(t.revoke_for_good())}</Guarded> }.erased(),
            _ => ending(t.end_session()),
        };
        view! { <li id=row><span class="who"><bdi>{name}</bdi><small>{ago(started_at)}</small></span>{ending}</li> }
    };
    view! { <ul class="statement queue">{devices.into_iter().map(line).collect_view()}</ul> }.erased()
}

#[component]
pub fn ResetPage(token: String, name: String) -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card narrow">
            <h1>{t.choose_a_password()}</h1>
            <p class="lead">{t.reset_lead(&name)}</p>
            <Form name="reset" action=ResetPassword::PATH submit=t.save() then="/" done=t.password_changed()>
                <Hidden field=ResetPassword::TOKEN value=token />
                {whose_password(name)}
                <Input field=ResetPassword::NEW_PASSWORD label=t.new_password() hint=t.password_hint() />
            </Form>
        </section>
    }
}
