use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::{SignIn, SignUp},
    pages::address::Route,
    ui::{
        context::use_ui,
        forms::{Form, Hidden, Input},
    },
};

#[component]
pub fn SignInPage() -> impl IntoView {
    let next = use_ui().page().destination().to_owned();
    let t = use_ui().t;
    let sign_up = Route::SignUp.returning_to(&next);
    view! {
        <section class="card narrow">
            <h1>{t.sign_in()}</h1>
            <Form name="sign-in" action=SignIn::PATH submit=t.sign_in() then=next>
                <Input field=SignIn::NAME label=t.name() is_username=true />
                <Input field=SignIn::PASSWORD label=t.password() />
            </Form>
            <p class="aside">{t.new_here()} " " <a href=sign_up>{t.create_an_account()}</a></p>
            <p class="aside">{t.forgot_password()}</p>
        </section>
    }
}

#[component]
pub fn SignUpPage(invitation: String, refusal: Option<String>) -> impl IntoView {
    let next = use_ui().page().destination().to_owned();
    let t = use_ui().t;
    let sign_in = Route::SignIn.returning_to(&next);
    let is_open = refusal.is_none();
    view! {
        <section class="card narrow">
            <h1>{t.create_an_account()}</h1>
            <p class="lead" hidden=is_open>{refusal}</p>
            <div hidden=!is_open>
                <Form name="sign-up" action=SignUp::PATH submit=t.sign_up() then=next>
                    <Hidden field=SignUp::INVITATION value=invitation />
                    <NewAccountFields />
                </Form>
            </div>
            <p class="aside">{t.have_an_account()} " " <a href=sign_in>{t.sign_in()}</a></p>
        </section>
    }
}

#[component]
pub(super) fn NewAccountFields() -> impl IntoView {
    let t = use_ui().t;
    view! {
        <Input field=SignUp::NAME label=t.name() is_username=true hint=t.name_hint() />
        <Input field=SignUp::PASSWORD label=t.password() hint=t.password_hint() />
    }
}
