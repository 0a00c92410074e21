//! A browser's trip to the site's OpenID provider, and what is done when it is back.
//!
//! These are redirects and not calls, so `server/provider.rs` runs them.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::provider::let_in;
use crate::{
    api::{
        caller::{Caller, TICKET_COOKIE},
        events::joining::join_as_vouched,
        fields::Field,
    },
    domain::{
        accounts::provider::Provider,
        problem::{Code, Problem},
    },
    pages::{
        address::{PROVIDER_CALLBACK, Route, local_or_home},
        entering::Purpose,
    },
    services::accounts::provider::{Trip, Vouched, state_of},
    store::{Result, Ticket, Token, TokenHash},
};

/// Its state follows, so that each tab has its own.
const COOKIE: &str = "trip-";
const SECONDS: u32 = 900;
/// Two must fit in a cookie.
const LONGEST_ADDRESS: usize = 1200;
/// Between the provider's clock and this one.
const CLOCKS_DIFFER_BY: i64 = 60;

/// What the browser keeps meanwhile. It could change any of it, and would only mislead itself.
#[derive(Serialize, Deserialize)]
pub struct Departure {
    secret: String,
    purpose: Purpose,
    /// The page that it left. Any invitation or board's code is in the query of that, or of the next.
    pub from: String,
    next: String,
}

fn failed(cause: anyhow::Error) -> Problem {
    tracing::warn!("signing in by the provider failed: {cause:#}");
    Code::ProviderFailed.into()
}

async fn provider_of(caller: &Caller) -> Result<Provider> {
    Ok(caller.site.store.entrance().await?.provider.ok_or(Code::NoProvider)?)
}

impl Departure {
    pub fn new(query: &str) -> Self {
        let address = |name, usual: String| {
            let given = Field::<String>::in_query(query, name);
            if given.is_given() && given.text().len() <= LONGEST_ADDRESS {
                local_or_home(given.text()).into()
            } else {
                usual
            }
        };
        Self {
            secret: Token::random().reveal().into(),
            purpose: Field::<Purpose>::in_query(query, "purpose").required().unwrap_or_default(),
            from: address("from", Route::SignIn.to_string()),
            next: address("next", "/".into()),
        }
    }

    /// If that is the cookie of the trip with this `state`.
    pub fn in_cookie(name: &str, value: &str, state: &str) -> Option<Self> {
        let json = BASE64_URL_SAFE_NO_PAD.decode(value).ok().filter(|_| name.strip_prefix(COOKIE) == Some(state))?;
        serde_json::from_slice(&json).ok().filter(|kept: &Self| state_of(&kept.secret) == state)
    }

    fn cookie_name(&self) -> String {
        COOKIE.to_owned() + &state_of(&self.secret)
    }

    fn trip<'a>(&'a self, caller: &Caller, provider: &'a Provider) -> Trip<'a> {
        Trip { provider, secret: &self.secret, callback: caller.link_to(PROVIDER_CALLBACK) }
    }

    /// Gives the provider's address.
    pub async fn leave(&self, caller: &Caller) -> Result<String> {
        let provider = provider_of(caller).await?;
        let must_sign_in = self.purpose == Purpose::Confirm;
        let address =
            caller.site.open_id.departure(&self.trip(caller, &provider), must_sign_in).await.map_err(failed)?;
        let kept = BASE64_URL_SAFE_NO_PAD.encode(serde_json::to_vec(self).expect("it is plain data"));
        caller.set_cookie(&self.cookie_name(), &kept, SECONDS);
        Ok(address.into())
    }

    /// `query` is the provider's. Gives the page to go on to.
    pub async fn come_back(&self, caller: &Caller, query: &str) -> Result<String> {
        caller.set_cookie(&self.cookie_name(), "", 0);
        let field = |name| Field::<String>::in_query(query, name).text().to_owned();
        match &*field("error") {
            "" => {}
            "access_denied" => return Err(Code::NotAdmitted.into()),
            error => return Err(failed(anyhow::anyhow!("it answered {error:?}"))),
        }
        let provider = provider_of(caller).await?;
        caller.site.sign_in_limits.join(caller.address).await?;
        let vouched =
            caller.site.open_id.arrival(&self.trip(caller, &provider), field("code")).await.map_err(failed)?;
        if !provider.admits(&vouched.claims) {
            return Err(Code::NotAdmitted.into());
        }
        let next = local_or_home(&self.next).to_owned();
        match self.purpose {
            Purpose::SignIn | Purpose::Link => self.sign_in(caller, &provider, vouched, next).await,
            Purpose::Confirm => confirm_session(caller, &vouched).await.map(|()| next),
            Purpose::Join => {
                let (path, _) = self.from.split_once('?').unwrap_or((&self.from, ""));
                let Some(Route::Board(slug, _)) = Route::parse(path) else { return Err(Code::NotFound.into()) };
                let known_as = vouched.claims.values(&provider.roster_claim);
                join_as_vouched(caller, &Field::from_text(slug), &self.brought("code"), &known_as).await.map(|()| next)
            }
        }
    }

    fn brought(&self, name: &'static str) -> String {
        let in_query =
            |address: &String| Field::<String>::in_query(address.split_once('?').unwrap_or_default().1, name);
        [&self.from, &self.next]
            .map(in_query)
            .iter()
            .find(|field| field.is_given())
            .map_or_default(|it| it.text().into())
    }

    async fn sign_in(&self, caller: &Caller, provider: &Provider, vouched: Vouched, next: String) -> Result<String> {
        let ticket = Ticket {
            identity: vouched.identity,
            name: vouched.claims.name().unwrap_or_default(),
            invitation: TokenHash::of(&self.brought("invitation")),
        };
        let Some(person) = caller.site.store.account_of(&ticket.identity).await? else {
            caller.set_cookie(TICKET_COOKIE, caller.site.store.issue_ticket(&ticket).await?.reveal(), Ticket::SECONDS);
            return Ok(Route::Welcome.returning_to(&next));
        };
        if self.purpose == Purpose::Link && caller.account().await?.id != person.id {
            return Err(Code::IdentityTaken.into());
        }
        let_in(caller, provider, &person, &ticket).await.map(|()| next)
    }
}

/// The address that asked for a fresh sign-in was in the browser's hands, so the provider must say that there was one.
async fn confirm_session(caller: &Caller, vouched: &Vouched) -> Result<()> {
    let session = caller.account_session().await?;
    let is_theirs = caller.site.account(&session.person).await?.identity.as_ref() == Some(&vouched.identity);
    let is_fresh = vouched.signed_in_at.is_some_and(|at| jiff::Timestamp::now().as_second() - at <= CLOCKS_DIFFER_BY);
    if vouched.signed_in_at.is_none() {
        tracing::warn!("the provider gave no auth_time though it was asked for one, so it cannot confirm an act");
    }
    if is_theirs && is_fresh {
        caller.site.store.confirm_session(session.token).await
    } else {
        Err(Code::ConfirmationRequired.into())
    }
}
