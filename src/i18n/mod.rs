//! Everything that the site says, in English and Simplified Chinese.
//!
//! Each message is a method of [`Language`], so the compiler finds a missing translation, a wrong
//! placeholder and an unused message.

use serde::{Deserialize, Serialize};

/// `key => "English", "中文";` or, with placeholders, `key(name: Type) => …;`. A message that
/// depends on a count is `key[count] => "one", "many", "中文";`.
macro_rules! messages {
    ($($key:ident $(($($argument:ident: $type:ty),+))? $([$count:ident])? => $($text:literal),+;)*) => {
        impl $crate::i18n::Language {
            $(messages!(@method $key $(($($argument: $type),+))? $([$count])? => $($text),+);)*
        }
    };
    (@method $key:ident => $english:literal, $chinese:literal) => {
        pub(crate) fn $key(self) -> &'static str {
            match self {
                Self::English => $english,
                Self::Chinese => $chinese,
            }
        }
    };
    (@method $key:ident($($argument:ident: $type:ty),+) => $english:literal, $chinese:literal) => {
        pub(crate) fn $key(self, $($argument: $type),+) -> String {
            match self {
                Self::English => format!($english, $($argument = $argument),+),
                Self::Chinese => format!($chinese, $($argument = $argument),+),
            }
        }
    };
    (@method $key:ident[$count:ident] => $one:literal, $many:literal, $chinese:literal) => {
        pub(crate) fn $key(self, $count: u64) -> String {
            match self {
                Self::English if $count == 1 => $one.to_owned(),
                Self::English => format!($many, $count = $count),
                Self::Chinese => format!($chinese, $count = $count),
            }
        }
    };
}

mod accounts;
mod articles;
#[cfg(feature = "ssr")]
mod boards;
mod comments;
#[cfg(feature = "ssr")]
mod console;
mod events;
mod layout;
#[cfg(feature = "ssr")]
mod members;
#[cfg(feature = "ssr")]
mod moderation;
mod packets;
mod points;
#[cfg(feature = "ssr")]
mod programme;
#[cfg(feature = "ssr")]
mod projector;
#[cfg(feature = "ssr")]
mod provider;
#[cfg(feature = "ssr")]
mod refusals;
#[cfg(feature = "ssr")]
mod roster;
#[cfg(feature = "ssr")]
mod tables;
mod time;
#[cfg(feature = "ssr")]
mod webhooks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.trim().split(['-', '_']).next()? {
            primary if primary.eq_ignore_ascii_case("en") => Some(Self::English),
            primary if primary.eq_ignore_ascii_case("zh") => Some(Self::Chinese),
            _ => None,
        }
    }

    /// The best that we have of those in an `Accept-Language` header.
    pub fn negotiate(accepted: &str) -> Self {
        let weighed = accepted.split(',').filter_map(|choice| {
            let (tag, weight) = choice.split_once(';').unwrap_or((choice, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            (weight > 0.0).then_some((Self::from_tag(tag)?, weight))
        });
        let best = weighed.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or_else(Self::default, |(language, _)| language)
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn the_browsers_best_known_language_is_chosen() {
        for (accepted, chosen) in [
            ("zh-CN,zh;q=0.9,en;q=0.8", Chinese),
            ("en-GB, zh", English),
            ("fr, en;q=0.3, zh-TW;q=0.5", Chinese),
            ("zh;q=0", English),
            ("", English),
        ] {
            assert_eq!(Language::negotiate(accepted), chosen, "{accepted}");
        }
    }
}
