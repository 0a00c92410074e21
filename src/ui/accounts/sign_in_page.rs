use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::{SignIn, SignUp, invitations::UseInvitation},
    pages::{
        address::Route,
        entering::{Offer, Purpose, SigningUp, to_the_provider},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Hidden, Input},
    },
};

pub fn provider_button(purpose: Purpose, label: String, next: &str) -> AnyView {
    let href = to_the_provider(purpose, &use_ui().page().url, next);
    view! { <a class="button primary provider" href=href>{label}</a> }.erased()
}

fn continuing_with(provider: &Offer, next: &str) -> AnyView {
    provider_button(Purpose::SignIn, use_ui().t.continue_with(&provider.label), next)
}

#[component]
pub fn SignInPage(provider: Option<Offer>) -> impl IntoView {
    let next = use_ui().page().destination().to_owned();
    let t = use_ui().t;
    let button = provider.as_ref().map(|provider| continuing_with(provider, &next));
    let has_provider = provider.is_some();
    let by_password = move || {
        let sign_up = Route::SignUp.returning_to(&next);
        view! {
            <p class="or" hidden=!has_provider>{t.or_with_a_password()}</p>
            <Form name="sign-in" action=SignIn::PATH submit=t.sign_in() then=next class=if has_provider { "form second" } else { "form" }>
                <Input field=SignIn::NAME label=t.name() is_username=true />
                <Input field=SignIn::PASSWORD label=t.password() />
            </Form>
            <p class="aside">{t.new_here()} " " <a href=sign_up>{t.create_an_account()}</a></p>
            <p class="aside">{t.forgot_password()}</p>
        }
    };
    view! {
        <section class="card narrow">
            <h1>{t.sign_in()}</h1>
            {button}
            {(!provider.is_some_and(|provider| provider.is_only_way)).then(by_password)}
        </section>
    }
}

#[component]
pub fn SignUpPage(signing_up: SigningUp) -> impl IntoView {
    let page = use_ui().page();
    let t = use_ui().t;
    let SigningUp { invitation, invited_to, refusal, takes_passwords, has_account, provider } = signing_up;
    let next = page.destination().to_owned();
    let is_invited = invited_to.is_some();
    let lead = refusal.or(invited_to.map(|board| t.you_are_invited_to(&board)));
    if has_account && is_invited {
        return view! {
            <section class="card narrow">
                <h1>{t.an_invitation()}</h1>
                <p class="lead">{lead}</p>
                <Form name="accept" action=UseInvitation::PATH submit=t.join() then=next>
                    <Hidden field=UseInvitation::INVITATION value=invitation />
                </Form>
            </section>
        }
        .erased();
    }
    // Whoever is invited comes back here to join.
    let sign_in = Route::SignIn.returning_to(if is_invited { &page.url } else { &next });
    let button = provider.as_ref().map(|provider| continuing_with(provider, &next));
    let has_provider = provider.is_some();
    view! {
        <section class="card narrow">
            <h1>{t.create_an_account()}</h1>
            {lead.map(|lead| view! { <p class="lead">{lead}</p> })}
            {button}
            <p class="or" hidden=!(has_provider && takes_passwords)>{t.or_with_a_password()}</p>
            <div hidden=!takes_passwords>
                <Form name="sign-up" action=SignUp::PATH submit=t.sign_up() then=next class=if has_provider { "form second" } else { "form" }>
                    <Hidden field=SignUp::INVITATION value=invitation />
                    <NewAccountFields />
                </Form>
            </div>
            <p class="aside">{t.have_an_account()} " " <a href=sign_in>{t.sign_in()}</a></p>
        </section>
    }
    .erased()
}

#[component]
pub(super) fn NewAccountFields() -> impl IntoView {
    let t = use_ui().t;
    view! {
        <Input field=SignUp::NAME label=t.name() is_username=true hint=t.name_hint() />
        <Input field=SignUp::PASSWORD label=t.password() hint=t.password_hint() />
    }
}
