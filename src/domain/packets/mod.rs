//! Red packets, as senders describe them and callers see them.

pub mod draw;
#[cfg(feature = "ssr")]
pub mod recurring;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    amount::Points,
    choices::choices,
    fault::Fault,
    ids::{ArticleId, PacketId, PersonId},
    names::folded,
    problem::Code,
    text::{Bounded, Line},
};

pub const MOST_SHARES: u32 = 100_000;
pub type ShareCount = Bounded<1, MOST_SHARES>;

/// A taker's place in the queue, from 1.
pub type Position = Bounded<0, 100_000>;

/// Seconds from opening until the rest goes back to the sender.
pub type Lifetime = Bounded<10, { 7 * 86_400 }>;
pub const DEFAULT_LIFETIME: Lifetime = Bounded::of(86_400);

/// How many open packets a board's page shows.
pub const ON_DISPLAY: usize = 8;

/// Seconds from sending until a packet opens.
pub type Delay = Bounded<1, { 7 * 86_400 }>;

/// A host's rain gives everybody time to take out their phone.
pub const RAIN_COUNTDOWN: Delay = Bounded::of(10);
/// Then the rest comes back, and the projector can name the luckiest.
pub const RAIN_LIFETIME: Lifetime = Bounded::of(30);

/// How many takers a page of them holds.
pub type TakerCount = Bounded<1, MOST_TAKERS_AT_ONCE>;
pub const MOST_TAKERS_AT_ONCE: u32 = 2000;
pub const MOST_NAMES: usize = 500;

choices! {
    #[derive(Default)]
    pub enum Split {
        #[default]
        Lucky = "lucky",
        Equal = "equal",
    }
}

choices! {
    /// Who may grab.
    pub enum Audience {
        Anyone = "anyone",
        Named = "named",
        Passphrase = "passphrase",
    }
}

/// A total that can be split into its number of shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pot {
    total: Points,
    count: ShareCount,
    split: Split,
}

impl Pot {
    pub fn lucky(total: Points, count: ShareCount) -> Result<Self, Fault> {
        let least_total = Points(count.get().into());
        if total < least_total {
            return Err(Fault::SharesTooSmall { least_total });
        }
        Ok(Self { total, count, split: Split::Lucky })
    }

    pub fn equal(each: Points, count: ShareCount) -> Result<Self, Fault> {
        let most = Points(Points::MOST_AT_ONCE.0 / u64::from(count.get()));
        if each > most {
            return Err(Fault::AmountTooLarge { most });
        }
        Ok(Self { total: Points(each.0 * u64::from(count.get())), count, split: Split::Equal })
    }

    /// The same amount as its sender gave, in one share.
    pub fn for_one(self) -> Self {
        let parts = if self.split == Split::Equal { self.count.get().into() } else { 1 };
        Self { total: Points(self.total.0 / parts), count: ShareCount::of(1), ..self }
    }

    pub fn split(self) -> Split {
        self.split
    }

    pub fn total(self) -> Points {
        self.total
    }

    pub fn count(self) -> u32 {
        self.count.get()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PacketState {
    Waiting,
    Open,
    Empty,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Packet {
    pub id: PacketId,
    pub sender: String,
    pub sender_id: PersonId,
    pub greeting: Option<String>,
    /// By a moderator, or by its sender's ban. It then has no greeting.
    pub removed: bool,
    pub total: Points,
    pub shares: u32,
    pub split: Split,
    pub audience: Audience,
    /// Whom it is for. Only its sender is told, and only on reading it alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// Accounts that are made, and guests who join, after it opens are left out.
    pub members_only: bool,
    pub rain: bool,
    /// The article that it is pinned to.
    pub article: Option<ArticleId>,
    pub taken: u32,
    pub state: PacketState,
    pub opens_at: i64,
    pub expires_at: i64,
    /// From opening until it was empty.
    pub lasted_ms: Option<u64>,
    /// For a lucky split: see [`draw`](super::draw). The seed is known once the packet has ended.
    pub commitment: Option<String>,
    pub seed: Option<String>,
    /// Why the caller cannot have a share.
    pub barred: Option<Code>,
    /// What went back to the sender.
    pub refunded: Option<Points>,
    /// The caller's own share.
    pub mine: Option<Points>,
    /// See [`Article::as_of`](super::article::Article::as_of).
    pub as_of: u64,
    /// One page of takers, in the order of their grabs. Lists of packets leave it empty.
    #[serde(default)]
    pub grabs: Vec<Grab>,
    pub next: Option<String>,
    /// Known once the packet is empty.
    pub luckiest: Option<Grab>,
}

impl Packet {
    pub fn has_ended(&self) -> bool {
        matches!(self.state, PacketState::Empty | PacketState::Closed)
    }

    /// Leaves out its names and the takers' amounts, unless `viewer` may see them. `mine` must be theirs.
    #[cfg(feature = "ssr")]
    pub fn veil(&mut self, viewer: Option<PersonId>) {
        if viewer != Some(self.sender_id) {
            self.names.clear();
        }
        if !(self.has_ended() || self.mine.is_some() || viewer == Some(self.sender_id)) {
            for grab in &mut self.grabs {
                grab.amount = None;
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Grab {
    /// The place in the queue, from 1.
    pub position: u32,
    pub person: PersonId,
    pub name: String,
    /// While the packet is open, only its sender and takers see this.
    pub amount: Option<Points>,
    pub at: i64,
    pub luckiest: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Packets {
    pub packets: Vec<Packet>,
    pub next: Option<String>,
}

/// What a grab got. With `repeat`, it was paid by an earlier grab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Share {
    pub amount: Points,
    pub repeat: bool,
}

/// The hash of what was typed, folded. It is only ever compared.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Passphrase(String);

impl FromStr for Passphrase {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok(Self(hex::encode(Sha256::digest(folded(&typed.parse::<Line<200>>()?)))))
    }
}
