//! Signing up, in and out, and claiming a new site.

#[cfg(feature = "ssr")]
pub mod credentials;
#[cfg(feature = "ssr")]
pub mod invitations;
#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "ssr")]
pub mod personal_data;
#[cfg(feature = "ssr")]
pub mod provider;
#[cfg(feature = "ssr")]
pub mod trips;

#[cfg(feature = "ssr")]
use super::caller::{Caller, LANGUAGE_COOKIE};
use super::{
    Accepted,
    fields::{Field, apply, call},
};
use crate::{
    domain::{
        accounts::{NewPassword, Password, Person},
        boards::settings::{Preset, VotesPerDay, ZoneName},
        ids::PersonId,
        names::Name,
        problem::Refusal,
        text::BoardName,
    },
    i18n::Language,
};
#[cfg(feature = "ssr")]
use crate::{
    domain::{
        boards::settings::Settings,
        fault::Fault,
        problem::{Code, Problem},
    },
    pages::{address::Place, onwards::Onwards},
    store::{SESSION_SECONDS, TokenHash},
};

/// Creates an account, and sets the session cookie. An `invitation` also makes it a member of its board.
#[apply(call!)]
#[server(endpoint = "sign_up")]
pub async fn sign_up(
    name: Field<Name>,
    password: Field<NewPassword>,
    invitation: Field<Option<String>>,
) -> Result<Person, Refusal> {
    let caller = Caller::current();
    let name = name.required()?;
    let NewPassword(password) = password.required()?;
    let turn = caller.site.sign_in_limits.sign_up(caller.address).await?;
    let person = caller.site.sign_up(&name, password, TokenHash::of(invitation.text().trim())).await?;
    drop(turn);
    begin_session(&caller, person).await
}

/// Sets the session cookie.
#[apply(call!)]
#[server(endpoint = "sign_in")]
pub async fn sign_in(name: Field<Name>, password: Field<Password>) -> Result<Person, Refusal> {
    let caller = Caller::current();
    if !caller.site.store.entrance().await?.takes_passwords() {
        return Err(Problem::from(Code::ProviderOnly).into());
    }
    let name = name.required()?;
    let password = password.required().map_err(|problem| match problem {
        Problem::Invalid { fault: Fault::Required, .. } => problem,
        _ => Code::WrongCredentials.into(),
    })?;
    let person = caller.site.authenticate(&name, password, caller.address).await?;
    begin_session(&caller, person).await
}

/// Ends the session or token that calls it. Where a browser has several identities, `person` says which. A
/// guest who has only a nickname stops being a member.
#[apply(call!)]
#[server(endpoint = "sign_out")]
pub async fn sign_out(person: Field<Option<PersonId>>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    // Without `person` it is never one of the others, or a second press would end that too.
    let identity = match person.optional()? {
        Some(person) => caller.find_identity(Some(person)).await?,
        None => caller.latest_identity().await?,
    };
    if let Some(identity) = identity {
        if let Some(board) = identity.person.guest_of {
            caller.site.store.give_up_nickname(board, identity.person.id).await?;
        }
        caller.site.sessions.end(identity.token).await?;
        caller.forget(identity.token);
    }
    Ok(Accepted {})
}

/// Makes the holder of the set-up link the site's owner: as who they are if signed in, and otherwise with a
/// new account of this `name` and `password`. With the `preset` of an event, it also creates one, called as the site is,
/// and `/` leads to the newest event until something is posted on `main`.
#[apply(call!)]
#[server(endpoint = "claim_site")]
pub async fn claim_site(
    token: Field<String>,
    site_name: Field<Option<BoardName>>,
    votes_per_day: Field<Option<VotesPerDay>>,
    time_zone: Field<Option<ZoneName>>,
    name: Field<Option<Name>>,
    password: Field<Option<NewPassword>>,
    preset: Field<Option<Preset>>,
) -> Result<Person, Refusal> {
    let caller = Caller::current();
    let preset = preset.optional()?.filter(|preset| *preset != Preset::Community);
    let token = TokenHash::of(token.text());
    caller.site.store.check_owner_link(token).await?;
    let usual = Settings::default();
    let settings = Settings {
        name: site_name.optional()?.map_or(usual.name, |name| name.to_string()),
        votes_per_day: votes_per_day.optional()?.map_or(usual.votes_per_day, VotesPerDay::get),
        time_zone: time_zone.optional()?.map_or(usual.time_zone, |ZoneName(zone)| zone),
        ..usual
    };
    let owner = match caller.account().await.ok() {
        Some(person) => Person::clone(&person),
        None => {
            let name = name.needed()?;
            let NewPassword(password) = password.needed()?;
            begin_session(&caller, caller.site.create_account(&name, password).await?).await?
        }
    };
    caller.site.store.claim_site(token, &owner, settings.clone(), preset.is_some()).await?;
    if let Some(preset) = preset {
        let event = Settings { name: settings.name, time_zone: settings.time_zone, ..Settings::of(preset) };
        let slug = caller.site.store.create_board(&owner, None, event, preset == Preset::Questions, None).await?;
        caller.lead_form(Onwards::To(Place::Console.on(&slug)));
    }
    Ok(owner)
}

/// Sets the language cookie.
#[apply(call!)]
#[server(endpoint = "set_language")]
pub async fn set_language(language: Field<Language>) -> Result<Accepted, Refusal> {
    let chosen = Language::from_tag(language.text()).ok_or(language.problem(Fault::Unrecognised))?;
    Caller::current().set_cookie(LANGUAGE_COOKIE, chosen.tag(), 365 * 86_400);
    Ok(Accepted {})
}

#[cfg(feature = "ssr")]
async fn begin_session(caller: &Caller, person: Person) -> Result<Person, Refusal> {
    let token = caller.site.start_session(&person, &caller.device(), SESSION_SECONDS).await?;
    caller.remember(&person, &token).await?;
    Ok(person)
}
