//! What the pages for getting in to the site show.

use super::address::{PROVIDER_START, with_query};
use crate::domain::{
    accounts::{
        Device, Person, SignUpPolicy,
        entrance::{Entrance, SiteInvitation},
        provider::Provider,
    },
    boards::Board,
    choices::choices,
};

choices! {
    /// Why somebody goes to the provider.
    #[derive(Default)]
    pub enum Purpose {
        #[default]
        SignIn = "sign_in",
        Link = "link",
        /// In place of a password, before a dangerous act.
        Confirm = "confirm",
        /// To claim their row of an event's roster.
        Join = "join",
    }
}

/// The name of the form that a refusal from the provider is shown with.
pub const PROVIDER_FORM: &str = "provider";

/// The site's provider, as anybody may know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub label: String,
    pub is_only_way: bool,
}

impl Offer {
    pub fn of(entrance: &Entrance) -> Option<Self> {
        entrance.provider.as_ref().map(|it| Self { label: it.label.clone(), is_only_way: it.is_only_way })
    }
}

/// `from` is the page that has this link, which shows what went wrong. `next` is where success leads.
pub fn to_the_provider(purpose: Purpose, from: &str, next: &str) -> String {
    with_query(PROVIDER_START, &[("purpose", Some(purpose.as_str())), ("from", Some(from)), ("next", Some(next))])
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SigningUp {
    pub invitation: String,
    /// The name of the board that it invites to, if it can be used.
    pub invited_to: Option<String>,
    /// Why it cannot, or why the visitor cannot sign up.
    pub refusal: Option<String>,
    pub takes_passwords: bool,
    pub has_account: bool,
    pub provider: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Welcome {
    pub provider: String,
    pub suggested_name: String,
    /// The one that the browser is signed in to.
    pub account: Option<Person>,
    pub has_password: bool,
    /// Why they cannot have a new one.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnAccount {
    pub devices: Vec<Device>,
    pub provider: Option<Offer>,
    pub is_linked: bool,
    pub has_password: bool,
    /// They have just signed in at the provider again.
    pub is_confirmed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteAccess {
    pub sign_up: SignUpPolicy,
    pub invitations: Vec<SiteInvitation>,
    /// Those that the viewer can invite to.
    pub boards: Vec<Board>,
    pub for_the_owner: Option<OwnersPart>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnersPart {
    /// Who else may create boards.
    pub hosts: Vec<Person>,
    pub provider: Option<Provider>,
    /// The address that the provider must be given.
    pub callback: String,
}

/// Why somebody cannot see a private board, where they may know that it is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outside {
    /// With the reason, which may be empty.
    Banned(String),
    NotInvited,
}
