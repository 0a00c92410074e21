//! Somebody's first return from the provider.

use leptos::{prelude::*, server_fn::ServerFn};

use super::account_page::whose_password;
use crate::{
    api::accounts::provider::{FinishSignUp, LinkProvider},
    pages::entering::Welcome,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Folded, Form, Input},
    },
};

#[component]
pub fn WelcomePage(welcome: Welcome) -> impl IntoView {
    let t = use_ui().t;
    let Welcome { provider, suggested_name, account, has_password, refusal } = welcome;
    let next = use_ui().page().destination().to_owned();
    let then = next.clone();
    let is_signed_in = account.is_some();
    let own_name = account.as_ref().filter(|_| has_password).map(|account| account.name.clone());
    let linking = move || {
        view! {
            <Form name="link" action=LinkProvider::PATH submit=t.link_them() then done=t.linked()>
                {own_name.map(whose_password)}
                {(!is_signed_in).then(|| view! { <Input field=LinkProvider::NAME required=true label=t.name() is_username=true /> })}
                {(has_password || !is_signed_in).then(|| view! { <Input field=LinkProvider::PASSWORD required=true label=t.password() /> })}
            </Form>
        }
    };
    let body = match account {
        Some(account) => view! { <p class="lead">{t.link_lead(&provider, &account.name)}</p> {linking()} }.erased(),
        None => {
            let is_refused = refusal.is_some();
            view! {
                <p class="lead">{refusal.unwrap_or_else(|| t.welcome_lead(&provider))}</p>
                <div hidden=is_refused>
                    <Form name="welcome" action=FinishSignUp::PATH submit=t.go_on() then=next>
                        <Input field=FinishSignUp::NAME label=t.name() value=suggested_name hint=t.name_hint() />
                    </Form>
                </div>
                <div class="extras"><Folded id="linking" label=t.i_have_an_account_here()>{linking()}</Folded></div>
            }
            .erased()
        }
    };
    view! { <section class="card narrow"><h1>{t.welcome_heading()}</h1>{body}</section> }
}
