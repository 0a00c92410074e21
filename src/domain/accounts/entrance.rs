//! What stands between a visitor and an account.

use serde::{Deserialize, Serialize};

use super::{SignUpPolicy, provider::Provider};
use crate::domain::{
    ids::{BoardId, PersonId},
    problem::Code,
    text::Bounded,
};

pub type Uses = Bounded<1, 100_000>;

/// A link that lets people sign up, and makes them members of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SiteInvitation {
    #[serde(default)]
    pub id: String,
    pub by: PersonId,
    /// Unless their account has been deleted.
    pub by_name: Option<String>,
    pub board: String,
    /// Its slug may pass to another board. Format 1 knew only the main one.
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub board_id: Option<BoardId>,
    pub uses: u32,
    pub used: u32,
    pub ends_at: i64,
    pub note: Option<String>,
}

pub struct Entrance {
    pub policy: SignUpPolicy,
    pub provider: Option<Provider>,
    /// The visitor's, if they have one that can be used.
    pub invitation: Option<SiteInvitation>,
}

impl Entrance {
    pub fn takes_passwords(&self) -> bool {
        !self.provider.as_ref().is_some_and(|provider| provider.is_only_way)
    }

    /// Why the policy would not let the visitor sign up, if it would not.
    pub fn refusal(&self) -> Option<Code> {
        match self.policy {
            SignUpPolicy::Closed => Some(Code::SignUpClosed),
            SignUpPolicy::Invitation if self.invitation.is_none() => Some(Code::InvitationRequired),
            _ => None,
        }
    }

    /// Whether anybody at all can make themselves an account.
    pub fn is_open_to_all(&self) -> bool {
        let is_limited = |provider: &Provider| provider.is_only_way && provider.claim.is_some();
        self.policy == SignUpPolicy::Open && !self.provider.as_ref().is_some_and(is_limited)
    }
}
