//! Text and numbers as people type and paste them.

use std::{
    ops::{Deref, RangeInclusive},
    str::FromStr,
};

use serde::Serialize;

use super::fault::Fault;

pub type Title = Line<200>;
pub type Greeting = Line<200>;
/// Why somebody reports a thing, or why a moderator acts.
pub type Reason = Line<200>;
pub type BoardName = Line<32>;
/// The id that makes a form safe to send twice.
pub type RequestId = Line<200>;
pub type Content = Prose<50_000>;
pub type ArticleText = Markdown<50_000>;

/// One visible line of at most `MOST` characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line<const MOST: usize>(String);

/// Visible text of at most `MOST` characters, with its line breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Prose<const MOST: usize>(String);

/// Prose that is fit to be stored and rendered as Markdown. The module `markdown` parses it.
pub struct Markdown<const MOST: usize>(pub Prose<MOST>);

impl<const MOST: usize> FromStr for Line<MOST> {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let line = without_controls(typed).replace(['\n', '\t'], " ");
        within(line.trim(), MOST).map(Self)
    }
}

impl<const MOST: usize> FromStr for Prose<MOST> {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        // Spaces at the start stay: in Markdown they can mean a code block.
        within(without_controls(typed).trim_start_matches('\n').trim_end(), MOST).map(Self)
    }
}

impl<const MOST: usize> Deref for Line<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MOST: usize> Deref for Prose<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

fn within(text: &str, most: usize) -> Result<String, Fault> {
    if is_blank(text) {
        Err(Fault::Required)
    } else if text.chars().count() > most {
        Err(Fault::TooLong { most })
    } else {
        Ok(text.to_owned())
    }
}

/// Drops what XML cannot hold, and the overrides that would turn the text around it backwards.
pub fn without_controls(typed: &str) -> String {
    let is_dropped = |character: char| match character {
        '\n' | '\t' => false,
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}' => true,
        other => other.is_control(),
    };
    typed.replace("\r\n", "\n").replace('\r', "\n").replace(is_dropped, "")
}

/// The items of a list that has one on each line, or commas between.
pub fn items(typed: &str) -> impl Iterator<Item = &str> {
    typed.split(['\n', ',', '，', '、', ';', '；', '\t']).map(str::trim).filter(|item| !is_blank(item))
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_invisible)
}

/// Spaces, controls, the blank Braille cell and Unicode's default-ignorable characters.
pub fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
            | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}' | '\u{FFA0}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}

/// A number typed with a Chinese input method, or pasted with spaces, in plain ASCII.
pub fn ascii_number(typed: &str) -> String {
    let narrow = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '。' => '.',
        '−' => '-',
        other if other.is_whitespace() => ' ',
        other => other,
    };
    typed.trim_matches(is_invisible).chars().map(narrow).collect()
}

/// The digits of `1000`, `1,000` or `1 000`. Groups must be whole, so `1,00` is not a number.
pub fn ungrouped_digits(number: &str, separator: char) -> Option<String> {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = number.split([separator, ' ']);
    let mut digits = groups.next().filter(|first| is_digits(first))?.to_owned();
    let may_lead = (1..=3).contains(&digits.len()) && !digits.starts_with('0');
    for group in groups {
        if !may_lead || group.len() != 3 || !is_digits(group) {
            return None;
        }
        digits.push_str(group);
    }
    Some(digits)
}

pub fn whole_number(typed: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
    let number = match typed.parse() {
        Ok(plain) => Some(plain),
        Err(_) if is_blank(typed) => return Err(Fault::Required),
        Err(_) => ungrouped_digits(&ascii_number(typed), ',').ok_or(Fault::NotWholeNumber)?.parse().ok(),
    };
    number
        .filter(|number| range.contains(number))
        .ok_or(Fault::OutOfRange { least: *range.start(), most: *range.end() })
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Bounded<const LEAST: u32, const MOST: u32>(u32);

impl<const LEAST: u32, const MOST: u32> Bounded<LEAST, MOST> {
    /// For constants. Panics outside the bounds.
    pub const fn of(number: u32) -> Self {
        assert!(LEAST <= number && number <= MOST);
        Self(number)
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}

impl<const LEAST: u32, const MOST: u32> std::fmt::Display for Bounded<LEAST, MOST> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<const LEAST: u32, const MOST: u32> FromStr for Bounded<LEAST, MOST> {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        whole_number(typed, LEAST..=MOST).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn title(typed: &str) -> Result<String, Fault> {
        typed.parse::<Title>().map(|title| title.to_string())
    }

    #[test]
    fn a_title_is_counted_in_characters() {
        assert!(title(&"红".repeat(200)).is_ok());
        assert!(title(&"🧧".repeat(200)).is_ok());
        assert_eq!(title(&"红".repeat(201)), Err(Fault::TooLong { most: 200 }));
        assert_eq!(title("今天发红包").unwrap(), "今天发红包");
    }

    #[test]
    fn an_invisible_title_is_empty_but_a_joined_emoji_stays_whole() {
        for typed in ["", " ", "\u{200B}", "\u{3164}", "\u{3000}\u{200D}"] {
            assert_eq!(title(typed), Err(Fault::Required), "{typed:?}");
        }
        assert_eq!(title("👩\u{200D}💻").unwrap(), "👩\u{200D}💻");
    }

    #[test]
    fn control_characters_are_dropped() {
        assert_eq!(title(" a\0b\u{B}c\u{202E}\r\nd ").unwrap(), "abc d");
        assert_eq!(&*"    a\0\r\nb\u{B}\n".parse::<Content>().unwrap(), "    a\nb");
    }

    #[test]
    fn a_line_break_counts_once_however_the_browser_sends_it() {
        assert!(format!("{}ab", "a\r\n".repeat(24_999)).parse::<Content>().is_ok());
        assert_eq!("a".repeat(50_001).parse::<Content>(), Err(Fault::TooLong { most: 50_000 }));
    }

    #[test]
    fn whole_numbers_are_read_as_people_type_them() {
        for typed in ["1000", " 1000 ", "1,000", "1 000", "１０００"] {
            assert_eq!(whole_number(typed, 1..=5000), Ok(1000), "{typed}");
        }
        for typed in ["1.5", "1,00", "-1", "ten", "1e3"] {
            assert_eq!(whole_number(typed, 1..=5000), Err(Fault::NotWholeNumber), "{typed}");
        }
        for typed in ["0", "5001", &"9".repeat(30)] {
            assert_eq!(whole_number(typed, 1..=5000), Err(Fault::OutOfRange { least: 1, most: 5000 }));
        }
    }
}
