//! Numeric ids, one type each, so that they cannot be mixed up.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{fault::Fault, text::whole_number};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "ssr", derive(schemars::JsonSchema), schemars(inline))]
        pub struct $name(pub u32);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = Fault;

            fn from_str(typed: &str) -> Result<Self, Fault> {
                whole_number(typed, 0..=u32::MAX).map(Self)
            }
        }
    };
}

id!(
    /// Counted up from 1 across the site.
    PersonId
);
id!(
    /// Counted up from 1 across the site and never reused, unlike a slug.
    #[derive(Serialize, Deserialize)]
    BoardId
);
id!(
    /// Counted up from 1 in its board.
    #[derive(Serialize, Deserialize)]
    ArticleId
);
id!(
    /// Counted up from 1 in its board.
    #[derive(Serialize, Deserialize)]
    PacketId
);

id!(
    /// Counted up from 1 in its board.
    #[derive(Serialize, Deserialize)]
    CommentId
);

id!(
    /// Counted up from 1 in its event.
    #[derive(Serialize, Deserialize)]
    StepId
);

id!(
    /// Counted up from 1 in its board.
    #[derive(Serialize, Deserialize)]
    WebhookId
);

id!(
    /// Counted up from 1 in its board.
    #[derive(Serialize, Deserialize)]
    RecurringId
);

/// A number in JSON. Scripts only ever use a person as a key, so to them it is text: Lua would
/// otherwise format a float each time that it passed one to Redis.
impl Serialize for PersonId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { self.0.serialize(serializer) } else { serializer.collect_str(self) }
    }
}

impl<'de> Deserialize<'de> for PersonId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return u32::deserialize(deserializer).map(Self);
        }
        <&str>::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}
