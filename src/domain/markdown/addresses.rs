//! Addresses that are written out in a text. The parser's own search for them runs on to the next space, which in
//! Chinese may be several sentences away.

use std::{net::Ipv4Addr, ops::Range};

use linkify::{LinkFinder, LinkKind};
use unicode_normalization::char::is_combining_mark;
use url::{ParseError, Url};

use crate::domain::folding::is_unspaced;

/// Not in ASCII, and yet usual in the names of pages.
const MARKS_IN_PATHS: &str = "·・–‐°’";

/// Web and e-mail addresses, in order.
pub(super) fn addresses_in(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for Range { mut start, end } in stretches(text) {
        while let Some(address) = first_web_address(&text[start..end]) {
            found.push(start + address.start..start + address.end);
            start += address.end;
        }
        found.extend(mail_addresses(&text[start..end]).map(|address| start + address.start..start + address.end));
    }
    found
}

/// The parts between spaces and Chinese punctuation, for which people also use ASCII's.
fn stretches(text: &str) -> Vec<Range<usize>> {
    let mut stretches = Vec::new();
    let mut start = 0;
    for (at, character) in text.char_indices() {
        let after = at + character.len_utf8();
        let is_end = match character {
            ',' | ';' | '!' => text[after..].starts_with(is_unspaced),
            // A wiki writes `苹果_(水果)`.
            '(' => text[after..].starts_with(is_unspaced) && !text[..at].ends_with('_'),
            '*' | '~' => text[after..].starts_with(character),
            _ if character.is_ascii() => character.is_whitespace(),
            _ => !(character.is_alphanumeric() || is_combining_mark(character) || MARKS_IN_PATHS.contains(character)),
        };
        if is_end {
            stretches.push(start..at);
            start = after;
        }
    }
    stretches.push(start..text.len());
    stretches.retain(|stretch| text[stretch.clone()].contains(['.', ':']));
    stretches
}

fn starts_with(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
}

fn first_web_address(stretch: &str) -> Option<Range<usize>> {
    let is_start = |at: &usize| {
        let is_in_word = stretch[..*at].ends_with(|last: char| last.is_ascii_alphanumeric() || "@./".contains(last));
        let rest = &stretch[*at..];
        starts_with(rest, "http://") || starts_with(rest, "https://") || (starts_with(rest, "www.") && !is_in_word)
    };
    let start = stretch.char_indices().map(|(at, _)| at).find(is_start)?;
    let rest = without_words_after_host(&stretch[start..]);
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(!starts_with(rest, "www."));
    let address = finder.links(rest).next().filter(|address| address.start() == 0)?;
    Some(start..start + address.as_str().trim_end_matches(['~', '’', '·']).len())
}

/// `example.com很好` has two words too many, but `清华.cn` is a host.
fn without_words_after_host(address: &str) -> &str {
    let host_start = address.find(['.', '/']).map_or(0, |at| at + usize::from(address[at..].starts_with("//")) + 1);
    let is_in_host = |(_, character): &(usize, char)| character.is_alphanumeric() || ".-_:".contains(*character);
    let follows_host = |(at, character): &(usize, char)| {
        let host = &address[host_start..host_start + at];
        is_unspaced(*character)
            && host.ends_with(|last: char| last.is_ascii_alphanumeric())
            && host.contains(['.', ':'])
    };
    let word = address[host_start..].char_indices().take_while(is_in_host).find(follows_host);
    word.map_or(address, |(at, _)| &address[..host_start + at])
}

fn mail_addresses(stretch: &str) -> impl Iterator<Item = Range<usize>> {
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Email]);
    // The finder would take the Chinese on either side for a part of the address.
    let blanked: String = stretch.bytes().map(|byte| if byte.is_ascii() { char::from(byte) } else { ' ' }).collect();
    let ranges = finder.links(&blanked).map(|address| address.start()..address.end());
    // `example.com/@ann.lee` is a page.
    ranges.filter(|range| !stretch[range.clone()].contains('/')).collect::<Vec<_>>().into_iter()
}

/// Where a link to `written` leads, unless it could run a script. `example.com/a` is not meant as a path of this site.
pub(super) fn destination(written: &str) -> Option<String> {
    let site = written.split(['/', '?', '#']).next().unwrap_or_default();
    let is_named_site = |url: Url| url.domain().is_some_and(|domain| domain.trim_matches('.').contains('.'));
    let is_numbered_site = site.split(':').next().is_some_and(|host| host.parse::<Ipv4Addr>().is_ok());
    let is_site = is_numbered_site || Url::parse(&format!("https://{site}")).is_ok_and(is_named_site);
    match Url::parse(written) {
        Ok(url) if matches!(url.scheme(), "http" | "https" | "mailto") => Some(written.into()),
        Err(ParseError::RelativeUrlWithoutBase) if is_site && site.contains('@') => Some(format!("mailto:{written}")),
        _ if is_site && !site.contains('@') => Some(format!("https://{written}")),
        Err(ParseError::RelativeUrlWithoutBase) => Some(written.into()),
        _ => None,
    }
}
