//! Where the site's owner sets up its OpenID provider.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::provider::{RemoveProvider, SetProvider},
    domain::accounts::provider::{Provider, USUAL_ROSTER_CLAIM},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Folded, Form, Guarded, Input, TickBox},
        layout::Card,
    },
};

#[component]
pub fn ProviderCard(provider: Option<Provider>, callback: String) -> impl IntoView {
    let t = use_ui().t;
    let is_set = provider.is_some();
    let standing = provider.as_ref().map(|it| view! { <p>{t.provider_is_set(&it.label)}</p> });
    let Provider { label, issuer, client_id, is_only_way, grants_membership, claim, values, roster_claim, .. } =
        provider.unwrap_or_default();
    let secret_hint = if is_set { t.blank_keeps_it() } else { t.not_shown_again() };
    let removing = move || {
        view! {
            <Guarded label=t.remove()>
                <Form name="remove-provider" action=RemoveProvider::PATH submit=t.remove_the_provider() done=t.done() class="form festive">
                    <p class="hint">{t.remove_provider_hint()}</p>
                </Form>
            </Guarded>
        }
    };
    view! {
        <Card heading=t.company_sign_in() hint=t.company_sign_in_hint()>
            {standing}
            <div class="extras">
                <Folded id="provider" label=if is_set { t.change_it() } else { t.set_it_up() }>
                    <Form name="set-provider" action=SetProvider::PATH submit=t.save() done=t.saved()>
                        <div class="field">
                            <label for="callback">{t.redirect_address()}</label>
                            <input id="callback" readonly value=callback />
                            <p class="hint">{t.redirect_address_hint()}</p>
                        </div>
                        <Input field=SetProvider::ISSUER label=t.issuer() value=issuer placeholder="https://" />
                        <Input field=SetProvider::CLIENT_ID label=t.client_id() value=client_id />
                        <Input field=SetProvider::CLIENT_SECRET required=!is_set label=t.client_secret() hint=secret_hint />
                        <Input field=SetProvider::PROVIDER_NAME label=t.provider_name() value=label hint=t.provider_name_hint() />
                        <Input field=SetProvider::CLAIM label=t.claim() value=claim.unwrap_or_default() hint=t.claim_hint() />
                        <Input field=SetProvider::CLAIM_VALUES label=t.claim_values() value=values.join(", ") hint=t.claim_values_hint() />
                        <TickBox field=SetProvider::GRANTS_MEMBERSHIP label=t.grants_membership() hint=t.grants_membership_hint() ticked=grants_membership />
                        <TickBox field=SetProvider::ONLY label=t.only_way_in() hint=t.only_way_in_hint() ticked=is_only_way />
                        <Input field=SetProvider::ROSTER_CLAIM label=t.roster_claim() value=roster_claim placeholder=USUAL_ROSTER_CLAIM hint=t.roster_claim_hint() />
                    </Form>
                </Folded>
                {is_set.then(removing)}
            </div>
        </Card>
    }
    .erased()
}
