//! Who may sign up, and the links that let somebody in.

use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{accounts::SignUpPolicy, problem::Refusal, text::RequestId},
    pages::{
        address::{Route, with_query},
        onwards::Onwards,
    },
    store::Token,
};

/// The site's owner says who may sign up.
#[apply(call!)]
#[server(endpoint = "set_sign_up")]
pub async fn set_sign_up(policy: Field<SignUpPolicy>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    caller.site.store.set_sign_up_policy(caller.account().await?.id, policy.required()?).await?;
    Ok(Accepted {})
}

#[derive(Clone, Serialize, Deserialize, schemars::JsonSchema)]
pub struct OneTimeLink {
    pub link: String,
}

impl OneTimeLink {
    pub(super) fn hand_over(caller: &Caller, route: &Route, field: &str, token: &Token) -> Self {
        let link = caller.link_to(&with_query(&route.to_string(), &[(field, Some(token.reveal()))]));
        caller.lead_form(Onwards::Secret(link.clone()));
        Self { link }
    }
}

/// A moderator of `main` makes a link for one sign-up.
#[apply(call!)]
#[server(endpoint = "invite")]
pub async fn invite(request: Field<Option<RequestId>>) -> Result<OneTimeLink, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating_the_site().await?;
    let token = caller.site.store.invite(by.person, caller.secret(request.optional()?).await?).await?;
    Ok(OneTimeLink::hand_over(&caller, &Route::SignUp, "invitation", &token))
}
