//! Setting up the site's OpenID provider, and giving an account to somebody whom it has vouched for.

use super::credentials::confirm;
use crate::{
    api::{
        Accepted, Reply,
        caller::{Caller, TICKET_COOKIE},
        fields::{Field, apply, call},
    },
    domain::{
        accounts::{
            Password, Person,
            entrance::Entrance,
            provider::{Issuer, Provider, USUAL_ROSTER_CLAIM},
        },
        boards::{MAIN, Role},
        fault::Fault,
        names::Name,
        problem::{Code, Problem, Refusal},
        text::{Line, items},
    },
    store::{self, Credential, Ticket},
};

/// The provider is asked again after this, so whoever has left the company is soon out.
const SESSION_SECONDS: u32 = 7 * 86_400;
/// Anybody can have an account at these.
const PUBLIC_ISSUERS: [&str; 3] = ["https://accounts.google.com", "https://gitlab.com", "https://appleid.apple.com"];

/// The site's owner sets up [company sign-in](teams.md#company-sign-in). A `client_secret` that is
/// left out stays, if the issuer does.
#[apply(call!)]
#[server(endpoint = "set_provider")]
pub async fn set_provider(
    issuer: Field<Issuer>,
    client_id: Field<Line<500>>,
    client_secret: Field<Option<Line<2000>>>,
    provider_name: Field<Option<Line<32>>>,
    only: Field<bool>,
    grants_membership: Field<bool>,
    claim: Field<Option<Line<200>>>,
    claim_values: Field<Option<Line<2000>>>,
    roster_claim: Field<Option<Line<200>>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let owner = caller.owning_the_site().await?;
    let Issuer(address) = issuer.required()?;
    let earlier = caller.site.store.entrance().await?.provider.filter(|earlier| earlier.issuer == address);
    let is_limited = claim.is_given() || claim_values.is_given();
    let host = address.split('/').nth(2).unwrap_or_default();
    let provider = Provider {
        label: provider_name.optional()?.map_or(host.into(), |name| name.to_string()),
        client_id: client_id.required()?.to_string(),
        client_secret: match earlier.filter(|_| !client_secret.is_given()) {
            Some(earlier) => earlier.client_secret,
            None => client_secret.needed()?.to_string(),
        },
        is_only_way: only.is_ticked()?,
        grants_membership: grants_membership.is_ticked()?,
        claim: is_limited.then(|| claim.needed()).transpose()?.map(|claim| claim.to_string()),
        values: if is_limited { items(&claim_values.needed()?).map(String::from).collect() } else { Vec::new() },
        roster_claim: roster_claim.optional()?.map_or(USUAL_ROSTER_CLAIM.into(), |claim| claim.to_string()),
        issuer: address,
    };
    if provider.grants_membership && !is_limited && PUBLIC_ISSUERS.contains(&&*provider.issuer) {
        return Err(grants_membership.problem(Fault::GrantsToAnybody).into());
    }
    if provider.is_only_way && !caller.site.account(&owner).await?.identity.is_some_and(|own| provider.has_issued(&own))
    {
        return Err(only.problem(Fault::OwnerIsNotLinked).into());
    }
    let t = caller.language;
    let checked = caller.site.open_id.check(&provider.issuer).await;
    checked.map_err(|cause| Refusal::invalid(SetProvider::ISSUER.name, &t.no_provider_there(&cause.to_string()), t))?;
    caller.site.store.set_provider(Some(&provider)).await?;
    Ok(Accepted {})
}

/// The site's owner takes its provider away. Accounts stay linked to it, in case it comes back.
#[apply(call!)]
#[server(endpoint = "remove_provider")]
pub async fn remove_provider() -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    caller.owning_the_site().await?;
    caller.site.store.set_provider(None).await?;
    Ok(Accepted {})
}

/// Somebody who has just come back from the provider, with its cookie.
pub(super) struct Newcomer {
    pub ticket: Ticket,
    pub provider: Provider,
    pub entrance: Entrance,
}

impl Newcomer {
    pub async fn of(caller: &Caller) -> store::Result<Self> {
        let ticket = caller.site.store.ticket(caller.ticket.ok_or(Code::SignInExpired)?).await?;
        if let former @ Some(_) = caller.site.store.former_holder(&ticket.identity).await?
            && caller.site.boards.get(MAIN).await?.visit(former).await?.role == Role::Banned
        {
            return Err(Code::Banned.into());
        }
        let entrance = caller.site.store.entrance_with(ticket.invitation, None).await?;
        let provider = entrance.provider.clone().filter(|provider| provider.has_issued(&ticket.identity));
        Ok(Self { ticket, provider: provider.ok_or(Code::SignInExpired)?, entrance })
    }

    async fn sign_in_as(self, caller: &Caller, person: Person) -> Reply<Person> {
        let_in(caller, &self.provider, &person, &self.ticket).await?;
        caller.set_cookie(TICKET_COOKIE, "", 0);
        Ok(person)
    }
}

/// Starts a session for an account that belongs to the provider, with any membership that is due to it.
pub(super) async fn let_in(
    caller: &Caller,
    provider: &Provider,
    person: &Person,
    ticket: &Ticket,
) -> store::Result<()> {
    let site = &caller.site;
    if provider.grants_membership {
        site.join_if_possible(site.boards.get(MAIN).await?.id, person).await?;
    }
    // Without an invitation that can be used, they are signed in all the same.
    if let Err(problem) = site.accept_invitation(person, ticket.invitation).await
        && problem.code() == Code::Unavailable
    {
        return Err(problem);
    }
    caller.remember(person, &site.start_session(person, &caller.device(), SESSION_SECONDS).await?).await
}

/// Creates the account of somebody who has just come back from the provider, and sets the session cookie.
#[apply(call!)]
#[server(endpoint = "finish_sign_up")]
pub async fn finish_sign_up(name: Field<Name>) -> Result<Person, Refusal> {
    let caller = Caller::current();
    let site = &caller.site;
    let newcomer = Newcomer::of(&caller).await?;
    let Ticket { identity, invitation, .. } = &newcomer.ticket;
    let board = site.board_of(newcomer.entrance.invitation.as_ref()).await?;
    let is_admitted = newcomer.provider.grants_membership;
    let person = match site
        .sign_up_for(board, &name.required()?, Credential::Identity(identity), *invitation, is_admitted)
        .await
    {
        // A first press has made it.
        Err(Problem::Refused(Code::IdentityTaken)) => {
            site.store.account_of(identity).await?.ok_or(Problem::from(Code::SignInExpired))?
        }
        made => made?,
    };
    newcomer.sign_in_as(&caller, person).await
}

/// The same, for an account that they have already: that of this `name` and `password`, or without a name the caller's.
#[apply(call!)]
#[server(endpoint = "link_provider")]
pub async fn link_provider(name: Field<Option<Name>>, password: Field<Option<Password>>) -> Result<Person, Refusal> {
    let caller = Caller::current();
    let newcomer = Newcomer::of(&caller).await?;
    let person = match name.optional()? {
        Some(name) => {
            let password = password.needed().map_err(|_| Problem::from(Code::WrongCredentials))?;
            caller.site.authenticate(&name, password, caller.address).await?
        }
        None => confirm(&caller, &password).await?,
    };
    caller.site.store.link(person.id, Some(&newcomer.ticket.identity)).await?;
    newcomer.sign_in_as(&caller, person).await
}

/// Parts the caller's account from the provider, if a `password` can sign in to it.
#[apply(call!)]
#[server(endpoint = "unlink_provider")]
pub async fn unlink_provider(password: Field<Option<Password>>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let person = confirm(&caller, &password).await?;
    if caller.site.account(&person).await?.password.is_none() || !caller.site.store.entrance().await?.takes_passwords()
    {
        return Err(Problem::from(Code::LastWayIn).into());
    }
    caller.site.store.link(person.id, None).await?;
    Ok(Accepted {})
}
