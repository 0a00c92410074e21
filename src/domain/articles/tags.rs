//! Tags, as people type them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::domain::{
    fault::Fault,
    text::{Line, is_blank, is_invisible},
};

const MOST_TAGS: usize = 5;
const SEPARATORS: [char; 4] = [',', '、', ';', '|'];

/// One word in lower case, so that `#Rust` and `rust` are one tag.
pub struct Tag(pub String);

impl FromStr for Tag {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let plain: String = typed.nfkc().flat_map(char::to_lowercase).collect();
        let words: Vec<_> = plain.trim_matches(is_invisible).trim_start_matches('#').split_whitespace().collect();
        words.join("-").parse::<Line<32>>().map(|tag| Self(tag.to_string()))
    }
}

/// With spaces between them, as they are stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tags(String);

impl FromStr for Tags {
    type Err = Fault;

    /// Spaces part tags too, unless there are commas: `machine learning, rust` is two.
    fn from_str(typed: &str) -> Result<Self, Fault> {
        let typed: String = typed.nfkc().collect();
        let parts: Vec<_> = if typed.contains(SEPARATORS) {
            typed.split(SEPARATORS).collect()
        } else {
            typed.split_whitespace().collect()
        };
        let mut tags = Vec::new();
        for part in parts.into_iter().filter(|part| !is_blank(part)) {
            let Tag(tag) = part.parse()?;
            if !tags.contains(&tag) {
                tags.push(tag);
            }
            if tags.len() > MOST_TAGS {
                return Err(Fault::TooMany { most: MOST_TAGS });
            }
        }
        Ok(Self(tags.join(" ")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct TagCount {
    pub tag: String,
    pub articles: u32,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_are_read_as_people_type_them() {
        for (typed, stored) in [
            ("#Rust  rust ＲＥＤＩＳ", "rust redis"),
            ("中国，红包、年会", "中国 红包 年会"),
            ("machine learning, c#,", "machine-learning c#"),
        ] {
            assert_eq!(typed.parse(), Ok(Tags(stored.into())));
        }
        assert_eq!("a b c d e f".parse::<Tags>(), Err(Fault::TooMany { most: 5 }));
        assert_eq!("长".repeat(33).parse::<Tags>(), Err(Fault::TooLong { most: 32 }));
    }
}
