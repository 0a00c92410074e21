//! Enums whose values are words in forms, in replies and in the store.

/// An enum that [`choices`] has defined.
pub trait Choice {
    const WORDS: &[&str];
}

/// Defines the enum with `ALL`, `as_str`, and parsing from those words in any case.
macro_rules! choices {
    ($(#[$attribute:meta])* pub enum $name:ident { $($(#[$meta:meta])* $variant:ident = $word:literal,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
        $(#[$attribute])*
        pub enum $name {
            $($(#[$meta])* #[serde(rename = $word)] $variant,)+
        }

        impl $name {
            pub const ALL: [Self; [$($word),+].len()] = [$(Self::$variant),+];

            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl $crate::domain::choices::Choice for $name {
            const WORDS: &[&str] = &[$($word),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(self.as_str())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::domain::fault::Fault;

            fn from_str(typed: &str) -> std::result::Result<Self, Self::Err> {
                let is_named = |choice: &Self| choice.as_str().eq_ignore_ascii_case(typed.trim());
                Self::ALL.into_iter().find(is_named).ok_or(Self::Err::Unrecognised)
            }
        }
    };
}

pub(crate) use choices;
