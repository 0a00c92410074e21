//! People's names, and when two of them count as the same.

use std::{ops::Deref, str::FromStr};

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::{
    fault::Fault,
    text::{Line, is_invisible},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name(Line<32>);

/// The same for names that differ only in case, spacing or look-alike small letters. An account is found by it, so
/// only one may have it, and only one member of a board.
#[cfg(feature = "ssr")]
pub fn likeness(name: &str) -> String {
    unicode_security::skeleton(&folded(name)).flat_map(char::to_lowercase).collect()
}

/// How a name looks, as it is typed and with a capital at its start. A capital can look like another letter, as `I`
/// does like `l`, which its [`likeness`] misses. A new name may share neither with an earlier one.
#[cfg(feature = "ssr")]
pub fn appearances(name: &str) -> Vec<String> {
    let visible: String = name.nfkc().filter(|character| !is_invisible(*character)).collect();
    let skeleton: String = unicode_security::skeleton(&visible).collect();
    let small = likeness(&skeleton);
    // Ian can pass for lan, but not for Lan.
    let capital = small.strip_prefix('l').map(|rest| format!("L{rest}"));
    match capital {
        Some(capital) if skeleton.starts_with('L') => vec![capital],
        Some(capital) if visible.starts_with('l') => vec![capital, small],
        _ => vec![small],
    }
}

/// What pages show where there is no name.
#[cfg(feature = "ssr")]
pub fn is_placeholder(name: &str) -> bool {
    let looks = appearances(name);
    let is_alike = |word: &str| likeness(word) == likeness(name) || appearances(word) == looks;
    ["[deleted]", "[unknown]", "Anonymous", "匿名"].into_iter().any(is_alike)
}

/// Without regard to case, spacing or full-width forms.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.chars().filter(char::is_ascii_graphic).map(|it| it.to_ascii_lowercase()).collect();
    }
    let visible = text.nfkc().filter(|character| !is_invisible(*character));
    // By way of upper case, so that ß is ss.
    visible.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

impl FromStr for Name {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        typed.parse().map(Self)
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_alike(one: &str, other: &str) -> bool {
        likeness(one) == likeness(other) || appearances(one).iter().any(|look| appearances(other).contains(look))
    }

    #[test]
    fn names_are_alike_if_a_reader_could_take_one_for_the_other() {
        for (one, other) in [
            ("bill", "BiII"),
            ("bill", "BILL"),
            ("Bill", "Bi11"),
            ("Igor", "lgor"),
            ("Lily", "liIy"),
            ("Paul Li", "PauI  Li"),
            ("BOB", "\u{412}0B"),
            ("Tom", "\u{422}orn"),
            ("Hana", "\u{397}ana"),
            ("Alice", "\u{430}lice"),
            ("Alice", "Ａ\u{200B}Iice"),
        ] {
            assert!(are_alike(one, other), "{one} {other}");
        }
        for (one, other) in [("Ian", "Lan"), ("Ali", "All"), ("Eli", "Ell"), ("mail", "mali"), ("Ann", "Anna")] {
            assert!(!are_alike(one, other), "{one} {other}");
        }
        assert!(["[deleted]", "[ DELETED ]", "［deIeted］", "anonymous"].into_iter().all(is_placeholder));
        assert!(!is_placeholder("deleted scenes"));
    }
}
