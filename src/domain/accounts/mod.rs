//! People, who may sign up, and an account's ways in.

#[cfg(feature = "ssr")]
pub mod entrance;
#[cfg(feature = "ssr")]
pub mod provider;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{
    choices::choices,
    fault::Fault,
    ids::{BoardId, PersonId},
};

choices! {
    #[derive(Default)]
    pub enum SignUpPolicy {
        #[default]
        Open = "open",
        Invitation = "invitation",
        Closed = "closed",
    }
}

/// A signed-in browser, or a personal token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Device {
    pub id: String,
    pub label: String,
    pub started_at: i64,
    pub is_token: bool,
    /// It is the one that is asking.
    pub is_current: bool,
}

/// Enough of a `User-Agent` for its owner to know it by. Each browser also claims to be those after it.
pub fn device_label(agent: &str) -> String {
    let browsers = [
        ("MicroMessenger", "WeChat"),
        ("Edg", "Edge"),
        ("Firefox", "Firefox"),
        ("Chrome", "Chrome"),
        ("Safari", "Safari"),
        ("curl", "curl"),
    ];
    let systems = [
        ("Android", "Android"),
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Windows", "Windows"),
        ("Mac", "Mac"),
        ("Linux", "Linux"),
    ];
    let first = |known: [(&'static str, &'static str); 6]| known.into_iter().find(|(mark, _)| agent.contains(mark));
    [first(browsers), first(systems)].into_iter().flatten().map(|(_, name)| name).collect::<Vec<_>>().join(" · ")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// A guest has no account, and is nobody on any other board.
    #[serde(skip)]
    pub guest_of: Option<BoardId>,
}

/// Has no `Debug`, so that it cannot reach a log.
pub struct Password(String);

impl Password {
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl FromStr for Password {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        match typed.chars().count() {
            0 => Err(Fault::Required),
            1..8 => Err(Fault::TooShort { least: 8 }),
            // Keyboards differ in how they compose the same character.
            8..=256 => Ok(Self(typed.nfkc().collect())),
            _ => Err(Fault::TooLong { most: 256 }),
        }
    }
}

/// One that is being chosen, for which browsers offer to make one up.
pub struct NewPassword(pub Password);

impl FromStr for NewPassword {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        typed.parse().map(Self)
    }
}
