//! Numeric ids, one type each, so that they cannot be mixed up.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{problem::Fault, text::whole_number};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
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
    BoardId
);
id!(
    /// Counted up from 1 in its board.
    ArticleId
);
id!(
    /// Counted up from 1 in its board.
    PacketId
);
