//! Tags, as people type them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::domain::{
    fault::Fault,
    text::{Line, is_invisible},
};
#[cfg(feature = "ssr")]
use crate::domain::{folding::is_unspaced, text::is_blank};

pub const MOST_TAGS: usize = 5;
pub const SEPARATORS: [char; 6] = [',', '，', '、', ';', '；', '|'];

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

#[cfg(feature = "ssr")]
impl FromStr for Tags {
    type Err = Fault;

    /// Commas part tags, and so do spaces between hashtags or Chinese words. `machine learning` is one.
    fn from_str(typed: &str) -> Result<Self, Fault> {
        let typed: String = typed.nfkc().collect();
        let starts_with_hashtag = typed.trim_start().strip_prefix('#').is_some_and(|rest| !rest.starts_with(' '));
        let items: Vec<&str> = if typed.contains(SEPARATORS) {
            typed.split(SEPARATORS).collect()
        } else if typed.contains(is_unspaced) || starts_with_hashtag {
            typed.split_whitespace().collect()
        } else {
            vec![&typed]
        };
        // Hashtags may also be run together, as in `#红包#年会#`, but `#c#` keeps its mark.
        let parts = items.into_iter().flat_map(|item| item.split(" #")).flat_map(|item| {
            let has_several = item.starts_with('#') && (item.contains(is_unspaced) || !item.ends_with('#'));
            item.split(move |mark| mark == '#' && has_several)
        });
        let mut tags = Vec::new();
        for part in parts.filter(|part| !is_blank(part.trim().trim_start_matches('#'))) {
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
            ("machine learning", "machine-learning"),
            ("# rust", "rust"),
            ("#rust#go", "rust go"),
            ("#rust, #go #c", "rust go c"),
            ("C#入门", "c#入门"),
            ("# machine learning # c#", "machine-learning c#"),
            ("#machine learning, #go", "machine-learning go"),
            ("红包 年会　Redis", "红包 年会 redis"),
            ("#红包#年会# #c#", "红包 年会 c#"),
        ] {
            assert_eq!(typed.parse(), Ok(Tags(stored.into())));
        }
        assert_eq!("a,b,c,d,e,f".parse::<Tags>(), Err(Fault::TooMany { most: 5 }));
        assert_eq!("长".repeat(33).parse::<Tags>(), Err(Fault::TooLong { most: 32 }));
    }
}
