//! `@name`. A name can hold spaces, and in Chinese nothing marks its end, so only the members' names can settle where
//! a mention ends. That is done once, when the text is written.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::domain::{folding::is_unspaced, names::folded};

pub(super) const MARKS: [char; 2] = ['@', '＠'];
/// A guest's name, with the department that tells them from a namesake.
const LONGEST_NAME: usize = 72;

/// A text's mentions, as they are stored: on each line the address of a profile, a space, and the name as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mentions(String);

impl Mentions {
    pub fn add(&mut self, typed: &str, profile: &str) {
        if self.profile_of(typed).is_none() {
            self.0.extend([profile, " ", typed, "\n"]);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn profile_of(&self, typed: &str) -> Option<&str> {
        self.0.lines().filter_map(|line| line.split_once(' ')).find(|(_, name)| *name == typed).map(|(page, _)| page)
    }
}

/// A name's spaces may be left out, but none may be added: `@Ann a` is not Anna.
pub fn is_spelling_of(typed: &str, name: &str) -> bool {
    // A phone types a curly apostrophe.
    let folded = |text: &str| folded(text).replace('’', "'");
    let words = |text: &str| text.split_whitespace().map(folded).collect::<Vec<_>>();
    if typed.contains(char::is_whitespace) { words(typed) == words(name) } else { folded(typed) == folded(name) }
}

fn is_in_word(character: char) -> bool {
    (character.is_alphanumeric() && !is_unspaced(character)) || character == '_'
}

/// Whether a name could end between `name` and `rest`.
fn is_end(name: &str, rest: &str) -> bool {
    let after_joiner = rest.strip_prefix(['-', '.', '/']).unwrap_or(rest);
    let is_domain =
        |text: &str| text.trim_start_matches(is_in_word).strip_prefix('.').is_some_and(|it| it.starts_with(is_in_word));
    let goes_on = after_joiner.starts_with(is_in_word) || rest.strip_prefix('@').is_some_and(is_domain);
    // `@王芳` is not for 王, nor `@张伟强 请看` for 张伟.
    let is_only_a_start =
        rest.strip_prefix(is_unspaced).filter(|_| name.starts_with(is_unspaced)).is_some_and(|later| {
            matches!((name.chars().count(), later.starts_with(char::is_whitespace)), (1, _) | (2, true))
        });
    !(name.ends_with(is_in_word) && goes_on || name.ends_with(char::is_whitespace) || is_only_a_start)
}

/// The names that `text` could start with, longest first.
fn possible_names(text: &str) -> impl Iterator<Item = &str> {
    let ends: Vec<usize> = text.char_indices().map(|(at, last)| at + last.len_utf8()).take(LONGEST_NAME).collect();
    let names = ends.into_iter().rev().map(|end| text.split_at(end)).filter(|(name, rest)| is_end(name, rest));
    names.map(|(name, _)| name).filter(|name| !name.starts_with(char::is_whitespace) && !name.contains('\n'))
}

/// As in `ann@home`, or `example.com/@ann`. No address goes on in Chinese, so `OK@李明` is none.
fn is_in_an_address(before: &str, after: &str) -> bool {
    let is_in_path =
        |character: char| character.is_ascii_graphic() || (before.ends_with('/') && is_unspaced(character));
    let word = before.rsplit(|character| !is_in_path(character)).next().unwrap_or_default();
    (before.ends_with(is_in_word) && !after.starts_with(is_unspaced))
        || (word.contains('.') && word.contains(['/', '?', '#']))
}

/// Goes through a text's mentions, up to a limit.
pub(super) struct Finder {
    marks_left: usize,
}

impl Finder {
    pub fn new() -> Self {
        Self { marks_left: 50 }
    }

    /// Each is from its mark to the end of the longest name that `find` knows, and comes with what that gave.
    pub fn mentions_in<T>(&mut self, text: &str, mut find: impl FnMut(&str) -> Option<T>) -> Vec<(Range<usize>, T)> {
        let mut found = Vec::new();
        let mut last_end = 0;
        for (at, mark) in text.match_indices(MARKS).take(self.marks_left) {
            self.marks_left -= 1;
            let start = at + mark.len();
            if at < last_end || is_in_an_address(&text[last_end..at], &text[start..]) {
                continue;
            }
            if let Some((name, it)) = possible_names(&text[start..]).find_map(|name| Some((name, find(name)?))) {
                last_end = start + name.len();
                found.push((at..last_end, it));
            }
        }
        found
    }

    /// All that [`Self::mentions_in`] could ask about.
    pub fn possible_names_in(&mut self, text: &str) -> Vec<String> {
        let marks: Vec<_> = text.match_indices(MARKS).take(self.marks_left).collect();
        self.marks_left -= marks.len();
        marks.into_iter().flat_map(|(at, mark)| possible_names(&text[at + mark.len()..])).map(String::from).collect()
    }
}
