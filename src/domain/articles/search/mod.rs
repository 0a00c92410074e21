//! What a search asks for.
//!
//! In a script without spaces each character is a word, so no dictionary has to know a name. Thai and kana are looked
//! for as they stand. In Chinese a query asks for each of its characters beside one of its neighbours: 年会红包 finds
//! a text with 年会 and 红包 apart, and 中国 does not find 中 and 国 apart.

mod marks;
pub mod words;

use std::str::FromStr;

use self::words::{Tie, Word, as_one, stem, words};
use super::link::Link;
use crate::domain::{choices::choices, fault::Fault, text::Line};

/// Fewer letters are the start of too many words.
const SHORTEST_START: usize = 3;

choices! {
    #[derive(Default)]
    pub enum Order {
        #[default]
        Match = "match",
        /// Newest first.
        Time = "time",
        Votes = "votes",
    }
}

/// A text is found if it meets all of the needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub needs: Vec<Need>,
}

/// Any one of these meets it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Need {
    /// Stems that follow each other.
    pub phrases: Vec<Vec<String>>,
    /// The start of a word. What is found only by that comes last.
    pub start: Option<String>,
    /// An article's link leads to the same page, or starts with it.
    pub link: Option<Link>,
}

fn phrase(words: &[Word]) -> Vec<String> {
    words.iter().map(|word| stem(&word.text)).collect()
}

/// An address without what people leave out of it.
pub fn bare_address(address: &str) -> &str {
    let rest = address.split_once("://").map_or(address, |(_, rest)| rest);
    rest.strip_prefix("www.").unwrap_or(rest)
}

/// `Node.js` could be a link, and is not meant as one.
fn pasted_link(typed: &str) -> Option<Link> {
    let is_address = typed.contains('/') || typed.starts_with("www.");
    (is_address && !typed.trim().contains(char::is_whitespace)).then(|| typed.parse().ok()).flatten()
}

/// Chinese or Korean, in which a character or two are a word.
fn is_of_short_words(word: &Word) -> bool {
    word.is_unspaced() && word.text.as_str() >= "\u{3400}"
}

fn needs_of(run: &[Word]) -> Vec<Need> {
    match run {
        [word] if word.is_of_letters() && word.text.chars().count() >= SHORTEST_START => {
            vec![Need { phrases: vec![phrase(run)], start: Some(word.text.clone()), link: None }]
        }
        [first, _, ..] if is_of_short_words(first) => {
            let pairs: Vec<_> = run.windows(2).map(phrase).collect();
            let beside_a_neighbour = |at: usize| pairs[at.saturating_sub(1)..pairs.len().min(at + 1)].to_vec();
            (0..run.len()).map(|at| Need { phrases: beside_a_neighbour(at), ..Need::default() }).collect()
        }
        _ => {
            let mut phrases = vec![phrase(run)];
            if run.iter().skip(1).any(|word| word.tie == Tie::Joined) {
                let joined = run.chunk_by(|_, next| next.tie == Tie::Joined);
                phrases.push(joined.map(|parts| stem(&as_one(parts))).collect());
            }
            vec![Need { phrases, ..Need::default() }]
        }
    }
}

impl Query {
    fn add_unquoted(&mut self, typed: &str) {
        if let Some(link) = pasted_link(typed) {
            let phrases = vec![phrase(&words(bare_address(&link.address)))];
            return self.needs.push(Need { phrases, start: None, link: Some(link) });
        }
        let is_one_run =
            |one: &Word, next: &Word| next.tie != Tie::Apart && is_of_short_words(one) == is_of_short_words(next);
        self.needs.extend(words(typed).chunk_by(is_one_run).filter(|run| !run[0].is_a_pause()).flat_map(needs_of));
    }
}

impl FromStr for Query {
    type Err = Fault;

    /// What is in quotation marks must be there as it stands.
    fn from_str(typed: &str) -> Result<Self, Fault> {
        let typed = if pasted_link(typed).is_some() { typed.into() } else { typed.parse::<Line<200>>()?.to_string() };
        let mut query = Self { needs: Vec::new() };
        for (index, part) in typed.split(['"', '“', '”', '＂', '「', '」']).enumerate() {
            if index % 2 == 1 {
                query.needs.push(Need { phrases: vec![phrase(&words(part))], ..Need::default() });
            } else {
                part.split_whitespace().for_each(|typed| query.add_unquoted(typed));
            }
        }
        query.needs.retain(|need| !need.phrases[0].is_empty());
        query.needs.dedup();
        Ok(query)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_that_were_asked_for_are_marked_as_they_are_written() {
        for (query, text, marked) in [
            ("iphone", "iPhone15值得买吗", "[iPhone]15值得买吗"),
            ("wifi slow", "Hotel Wi-Fi is slow", "Hotel [Wi-Fi] is [slow]"),
            ("ete", "l'e\u{301}té", "l'[e\u{301}té]"),
            ("postgres run", "Running PostgreSQL <b>", "[Running PostgreSQL] &lt;b&gt;"),
            ("國際論壇", "国家的国际论坛", "国家的[国际论坛]"),
            ("\"red packet\"", "Red wine, red packets", "Red wine, [red packets]"),
            ("でーた", "大きいﾃﾞｰﾀ", "大きい[ﾃﾞｰﾀ]"),
            ("1", "½ and ㍿", "[½] and ㍿"),
        ] {
            let html = query.parse::<Query>().unwrap().marked(text);
            assert_eq!(html.replace("<mark>", "[").replace("</mark>", "]"), marked);
        }
    }

    #[test]
    fn an_excerpt_is_the_text_around_the_first_mark() {
        let query: Query = "needle".parse().unwrap();
        let text = format!("First.\n\n{}a **needle** {}", "hay ".repeat(50), "稻".repeat(200));
        let excerpt = query.excerpt(&text).unwrap();
        assert!(
            excerpt.starts_with("…hay ") && excerpt.contains("a <mark>needle</mark> 稻") && excerpt.ends_with("稻…")
        );
        assert_eq!(query.excerpt("Only hay"), None);
    }
}
