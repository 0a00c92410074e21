use leptos::{prelude::*, server_fn::ServerFn};

use super::sign_in_page::NewAccountFields;
use crate::{
    api::accounts::ClaimSite,
    ui::{
        boards::{crowd_field, preset_field},
        context::use_ui,
        forms::{Form, Hidden, Input, TimeZoneField},
    },
};

#[component]
pub fn SetUpPage(token: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    view! {
        <section class="card narrow">
            <h1>{t.set_up_your_site()}</h1>
            <p class="lead">{t.set_up_lead()}</p>
            <Form name="set-up" action=ClaimSite::PATH submit=t.become_the_owner() then="/">
                <Hidden field=ClaimSite::TOKEN value=token />
                <TimeZoneField field=ClaimSite::TIME_ZONE />
                {preset_field(ClaimSite::PRESET)}
                <Input field=ClaimSite::SITE_NAME label=t.site_name() placeholder="Redboard" />
                {crowd_field(ClaimSite::VOTES_PER_DAY)}
                {ui.viewer.is_none().then(|| view! { <h2>{t.your_own_account()}</h2> <NewAccountFields /> })}
            </Form>
        </section>
    }
}
