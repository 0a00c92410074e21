//! An account's password, sessions and tokens.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use super::{begin_session, invitations::OneTimeLink};
use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        accounts::{Device, NewPassword, Password, Person},
        commands::Precautions,
        fault::Fault,
        ids::PersonId,
        moderation::Act,
        problem::{Code, InField, Problem, Refusal},
        text::{Line, Reason, RequestId},
    },
    pages::{address::Route, onwards::Onwards},
    store::{self, TokenHash},
};

/// So that a browser left signed in, or a stolen token, is not enough to take the account over.
pub(super) async fn confirm(caller: &Caller, password: &Field<Option<Password>>) -> store::Result<Person> {
    let session = caller.account_session().await?;
    let account = caller.site.account(&session.person).await?;
    if caller.site.store.is_confirmed(session.token).await? {
        return Ok(account.person);
    }
    if account.password.is_none() {
        return if account.identity.is_some() { Err(Code::ConfirmationRequired.into()) } else { Ok(account.person) };
    }
    let name = account.person.name.parse().in_field("name")?;
    let wrong = password.problem(Fault::WrongPassword);
    let password = password.needed().map_err(|_| wrong)?;
    let confirmed = caller.site.authenticate(&name, password, caller.address).await;
    confirmed.map_err(|problem| if problem.code() == Code::WrongCredentials { wrong } else { problem })
}

/// Changes the password, and ends the other sessions, and with `end_tokens` the tokens too. It takes the present
/// `password`, if the account has one.
#[apply(call!)]
#[server(endpoint = "change_password")]
pub async fn change_password(
    password: Field<Option<Password>>,
    new_password: Field<NewPassword>,
    end_tokens: Field<bool>,
) -> Result<Person, Refusal> {
    let caller = Caller::current();
    let account = caller.site.account(&*caller.account().await?).await?;
    // Or it would outlast the provider's say in who comes in.
    if account.password.is_none() && account.identity.is_some() {
        return Err(Problem::from(Code::ProviderOnly).into());
    }
    let person = confirm(&caller, &password).await?;
    let NewPassword(new_password) = new_password.required()?;
    let hash = caller.site.hash(new_password).await?;
    let current = caller.account_session().await?.token;
    Ok(caller.site.store.change_password(person.id, &hash, Some(current), end_tokens.is_ticked()?).await?)
}

/// Uses a reset link's `token`, and ends all of the account's sessions and tokens. Where only the provider signs
/// people in, a moderator's link starts no session: the password is then for linking the account.
#[apply(call!)]
#[server(endpoint = "reset_password")]
pub async fn reset_password(token: Field<String>, new_password: Field<NewPassword>) -> Result<Person, Refusal> {
    let caller = Caller::current();
    let link = TokenHash::of(token.text().trim());
    let reset = caller.site.store.find_reset(link).await?;
    if let Some(by) = reset.by
        && !caller.site.may_reset(by, reset.person.id).await?
    {
        return Err(Problem::from(Code::LinkSpent).into());
    }
    let NewPassword(new_password) = new_password.required()?;
    let hash = caller.site.hash(new_password).await?;
    let person = caller.site.store.reset_password(link, &hash).await?;
    if reset.by.is_some() && !caller.site.store.entrance().await?.takes_passwords() {
        caller.lead_form(Onwards::To(Route::SignIn.to_string()));
        return Ok(person);
    }
    begin_session(&caller, person).await
}

/// A moderator of `main` makes a link that sets a member's password.
#[apply(call!)]
#[server(endpoint = "make_reset_link")]
pub async fn make_reset_link(
    person: Field<PersonId>,
    reason: Field<Option<Reason>>,
    request: Field<Option<RequestId>>,
) -> Result<OneTimeLink, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating_the_site().await?.because(reason.optional()?);
    let by = by.with(Precautions { request: request.optional()?, seen: None });
    let person = person.required()?;
    if !caller.site.may_reset(by.person, person).await? {
        return Err(Problem::from(Code::Forbidden).into());
    }
    let token =
        caller.site.store.offer_reset(person, Some(by.person), caller.secret(request.optional()?).await?).await?;
    caller.site.store.record(&by, Act::ResetLink, person).await?;
    Ok(OneTimeLink::hand_over(&caller, &Route::Reset, &[("token", Some(token.reveal()))]))
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Sessions {
    pub sessions: Vec<Device>,
}

/// The caller's sessions and personal tokens.
#[apply(call!)]
#[server(endpoint = "sessions", input = GetUrl)]
pub async fn list_sessions() -> Result<Sessions, Refusal> {
    let caller = Caller::current();
    let current = caller.account_session().await?;
    Ok(Sessions { sessions: caller.site.store.devices(current.person.id, Some(current.token)).await? })
}

/// Ends a session, or revokes a token.
#[apply(call!)]
#[server(endpoint = "end_session")]
pub async fn end_session(id: Field<Line<64>>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    caller.site.store.end_device(caller.account().await?.id, &id.required()?).await?;
    Ok(Accepted {})
}

#[derive(Clone, Serialize, Deserialize, schemars::JsonSchema)]
pub struct NewToken {
    /// It is not stored, so this is the only time that it is shown.
    pub token: String,
}

/// Makes a personal token.
#[apply(call!)]
#[server(endpoint = "create_token")]
pub async fn create_token(label: Field<Line<100>>, request: Field<Option<RequestId>>) -> Result<NewToken, Refusal> {
    let caller = Caller::current();
    let person = caller.account().await?.id;
    let label = label.required()?;
    caller.site.limits.votes.spend(&person)?;
    let secret = caller.secret(request.optional()?).await?;
    let token = caller.site.store.create_token(person, &label, secret).await?.reveal().to_owned();
    caller.lead_form(Onwards::Secret(token.clone()));
    Ok(NewToken { token })
}
