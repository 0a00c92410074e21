use leptos::{prelude::*, server_fn::ServerFn};

use super::provider_button;
use crate::{
    api::accounts::{
        credentials::{ChangePassword, CreateToken, EndSession, ResetPassword},
        personal_data::{DeleteAccount, ReadAccountData},
        provider::UnlinkProvider,
    },
    api::fields::Declared,
    domain::accounts::Device,
    pages::{
        address::Route,
        entering::{Offer, OwnAccount, Purpose},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden, Input, TickBox},
        layout::{Card, ago},
    },
};

#[component]
pub fn AccountPage(own: OwnAccount) -> impl IntoView {
    let t = use_ui().t;
    let (tokens, sessions): (Vec<_>, _) = own.devices.iter().cloned().partition(|device| device.is_token);
    let has_tokens = !tokens.is_empty();
    let is_only_way = own.provider.as_ref().is_some_and(|provider| provider.is_only_way);
    let takes_passwords = !is_only_way && (own.has_password || !own.is_linked);
    let heading = if own.has_password { t.change_password() } else { t.set_a_password() };
    let linking = own.provider.as_ref().map(|provider| linking(&own, provider));
    let [for_changing, for_deleting] = [own.clone(), own];
    let changing = move || {
        view! {
            <Card heading hint=t.change_password_hint()>
                <Form name="password" action=ChangePassword::PATH submit=heading done=t.password_changed()>
                    {confirming(&for_changing, ChangePassword::PASSWORD, t.present_password())}
                    <Input field=ChangePassword::NEW_PASSWORD label=t.new_password() />
                    {has_tokens.then(|| view! { <TickBox field=ChangePassword::END_TOKENS label=t.also_end_tokens() hint=t.end_tokens_hint() /> })}
                </Form>
            </Card>
        }
    };
    view! {
        <div class="toolbar narrow"><h1>{t.account()}</h1></div>
        {linking}
        {takes_passwords.then(changing)}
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
                {confirming(&for_deleting, DeleteAccount::PASSWORD, t.password())}
            </Form>
        </Card>
    }
}

/// What shows that a dangerous act is the holder's own: their password, or signing in at the provider again.
fn confirming(own: &OwnAccount, field: Declared, label: &'static str) -> AnyView {
    let ui = use_ui();
    let name = ui.page().viewer.as_ref().map_or_default(|viewer| viewer.name.clone());
    let by_password = || (whose_password(name), own.has_password.then(|| view! { <Input field label /> }));
    match own.provider.as_ref().filter(|provider| own.is_linked && (provider.is_only_way || !own.has_password)) {
        _ if own.is_confirmed => view! { <p class="hint">{ui.t.you_have_confirmed()}</p> }.erased(),
        Some(provider) => {
            let label = ui.t.first_confirm_with(&provider.label);
            (provider_button(Purpose::Confirm, label, &Route::Account.to_string()), by_password()).erased()
        }
        None => by_password().erased(),
    }
}

fn linking(own: &OwnAccount, provider: &Offer) -> AnyView {
    let t = use_ui().t;
    let may_unlink = own.has_password && !provider.is_only_way;
    let for_unlinking = own.clone();
    let unlinking = move || {
        view! {
            <Guarded label=t.unlink()>
                <Form name="unlink" action=UnlinkProvider::PATH submit=t.unlink() done=t.done()>
                    {confirming(&for_unlinking, UnlinkProvider::PASSWORD, t.password())}
                </Form>
            </Guarded>
        }
    };
    let body = if own.is_linked {
        view! { <p>{t.you_sign_in_with(&provider.label)}</p> {may_unlink.then(unlinking)} }.erased()
    } else {
        provider_button(Purpose::Link, t.link_with(&provider.label), &Route::Account.to_string())
    };
    view! { <Card heading=t.company_sign_in()>{body}</Card> }.erased()
}

/// For password managers.
pub(super) fn whose_password(name: String) -> impl IntoView {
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
