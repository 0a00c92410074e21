//! What a form does once its call has been accepted.

use serde::{Deserialize, Serialize};

use super::address::{NEW_ID, local_or_home};

/// A form in the browser accepts this, and gets an [`Onwards`] in place of the call's own reply.
pub const MEDIA_TYPE: &str = "application/vnd.redboard.onwards+json";

/// A server function says which, with `Caller::lead_form`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Onwards {
    /// It leads to the address in its own field `then`.
    #[default]
    Then,
    /// The same, with this id in the place of [`NEW_ID`].
    ThenWithId(u32),
    /// It leads to this address, which only the call knows.
    To(String),
    /// It stays, and shows this HTML.
    Preview(String),
    /// It stays, and shows this once. It must not go into an address.
    Secret(String),
}

impl Onwards {
    /// `None` if the form stays.
    pub fn destination(&self, then: &str) -> Option<String> {
        let then = local_or_home(then);
        match self {
            Self::Then => Some(then.into()),
            Self::ThenWithId(id) => Some(then.replace(NEW_ID, &id.to_string())),
            Self::To(address) => Some(address.clone()),
            Self::Preview(_) | Self::Secret(_) => None,
        }
    }
}
