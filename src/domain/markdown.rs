//! Users' Markdown as HTML that is safe to put in a page.

use std::fmt;

use comrak::{
    Arena, Options,
    nodes::{AstNode, NodeValue},
};
use url::{ParseError, Url};

use super::{
    fault::Fault,
    names::likeness,
    text::{Markdown, Prose},
};

/// Far more than anybody writes, and far less than browsers give up at.
const DEEPEST: usize = 40;
const MOST_MENTIONS: usize = 10;
/// The HTML of a text may have this many bytes, and so many more for each character. Escaping takes six at most.
const BYTES_FOR_ANY_TEXT: usize = 16 << 10;
const BYTES_FOR_A_CHARACTER: usize = 8;
const EMPTY_CELL: &str = "<td></td>\n";

fn options() -> Options<'static> {
    let mut options = Options::default();
    options.extension.autolink = true;
    options.extension.cjk_friendly_emphasis = true;
    options.extension.strikethrough = true;
    options.extension.table = true;
    options.render.escape = true;
    options.render.hardbreaks = true;
    options
}

impl<const MOST: usize> std::str::FromStr for Markdown<MOST> {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let text = typed.parse::<Prose<MOST>>()?;
        render(&text)?;
        Ok(Self(text))
    }
}

fn most_bytes(markdown: &str) -> usize {
    BYTES_FOR_ANY_TEXT + BYTES_FOR_A_CHARACTER * markdown.chars().count()
}

/// At least as many as its tables have. The parser fills each short row up to its table's width, so this
/// has to be known beforehand.
fn most_cells(markdown: &str) -> usize {
    let mut cells = 0;
    let mut columns = 0;
    for line in markdown.lines() {
        let could_underline_headings = line.chars().all(|character| "|-:> \t".contains(character));
        if line.trim_matches([' ', '\t']).is_empty() {
            columns = 0;
        } else if could_underline_headings {
            columns = columns.max(line.split('|').filter(|cell| cell.contains('-')).count());
        }
        cells += columns;
    }
    cells
}

fn parse<'a>(arena: &'a Arena<'a>, markdown: &str) -> Result<&'a AstNode<'a>, Fault> {
    if most_cells(markdown) * EMPTY_CELL.len() > most_bytes(markdown) {
        return Err(Fault::TooLargeToShow);
    }
    let document = comrak::parse_document(arena, markdown, &options());
    let is_too_deep = document.descendants().any(|node| node.ancestors().nth(DEEPEST).is_some());
    if is_too_deep { Err(Fault::TooDeep) } else { Ok(document) }
}

/// Refuses to grow past `room`.
struct BoundedText {
    text: String,
    room: usize,
}

impl fmt::Write for BoundedText {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.room = self.room.checked_sub(more.len()).ok_or(fmt::Error)?;
        self.text.push_str(more);
        Ok(())
    }
}

/// For each `@` outside code, the likenesses of the names that could follow it, longest first. A name
/// can hold spaces, and in Chinese nothing marks its end.
pub fn mentions(markdown: &str) -> Vec<Vec<String>> {
    let is_in_word = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let names = |rest: &str| {
        let ends = rest.char_indices().map(|(start, character)| start + character.len_utf8()).take(32);
        let ends: Vec<_> =
            ends.filter(|end| !(rest[..*end].ends_with(is_in_word) && rest[*end..].starts_with(is_in_word))).collect();
        ends.into_iter().rev().map(|end| likeness(&rest[..end])).collect()
    };
    let arena = Arena::new();
    let mut found = Vec::new();
    let markdown = if markdown.contains(['@', '＠']) { markdown } else { "" };
    for node in parse(&arena, markdown).into_iter().flat_map(|document| document.descendants()) {
        if let NodeValue::Text(text) = &node.data.borrow().value {
            let marks = text.match_indices(['@', '＠']).filter(|(at, _)| !text[..*at].ends_with(is_in_word));
            found.extend(marks.take(MOST_MENTIONS - found.len()).map(|(at, mark)| names(&text[at + mark.len()..])));
        }
    }
    found
}

/// The start of its text, without markup.
pub fn summary(markdown: &str) -> String {
    let arena = Arena::new();
    let mut text = String::new();
    let start: String = markdown.chars().take(1000).collect();
    let Ok(document) = parse(&arena, &start) else { return start.chars().take(200).collect() };
    for node in document.descendants() {
        match &node.data.borrow().value {
            NodeValue::Text(words) => text += words,
            NodeValue::Code(code) => text += &code.literal,
            other if other.block() || matches!(other, NodeValue::SoftBreak) => text.push(' '),
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(200).collect()
}

/// A stored text that would be refused today is shown as it was typed.
pub fn to_html(markdown: &str) -> String {
    render(markdown).unwrap_or_else(|_| format!("<pre tabindex=\"0\">{}</pre>\n", html_escape::encode_text(markdown)))
}

fn render(markdown: &str) -> Result<String, Fault> {
    let arena = Arena::new();
    let document = parse(&arena, markdown)?;
    for node in document.descendants() {
        let value = &mut node.data.borrow_mut().value;
        match value {
            // The page's own title is the only top heading.
            NodeValue::Heading(heading) => heading.level = (heading.level + 1).min(6),
            NodeValue::Link(link) | NodeValue::Image(link) if !is_harmless(&link.url) => {
                *value = NodeValue::Escaped;
            }
            // A picture loaded from elsewhere would tell its host who is reading.
            NodeValue::Image(link) => {
                if node.first_child().is_none() {
                    node.append(arena.alloc(NodeValue::Text(link.url.clone().into()).into()));
                }
                *value = NodeValue::Link(link.clone());
            }
            _ => {}
        }
    }
    let most = most_bytes(markdown);
    let mut html = BoundedText { text: String::new(), room: most };
    comrak::format_html(document, &options(), &mut html).map_err(|_| Fault::TooLargeToShow)?;
    // Typed HTML is escaped by now, so these can only be the renderer's own tags.
    let html = html.text.replace("<a href=", "<a rel=\"nofollow ugc\" href=");
    // What scrolls sideways must be within a keyboard's reach.
    let html = html.replace("<pre>", "<pre tabindex=\"0\">").replace("<table>", "<table tabindex=\"0\">");
    if html.len() <= most { Ok(html) } else { Err(Fault::TooLargeToShow) }
}

fn is_harmless(address: &str) -> bool {
    match Url::parse(address) {
        Ok(url) => matches!(url.scheme(), "http" | "https" | "mailto"),
        Err(error) => error == ParseError::RelativeUrlWithoutBase,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(columns: usize, row: &str, rows: usize) -> String {
        format!("{}|\n{}|\n{}", "|a".repeat(columns), "|-".repeat(columns), row.repeat(rows))
    }

    #[test]
    fn a_text_that_would_swell_is_refused_and_a_stored_one_is_shown_as_typed() {
        let quoted = table(300, "x\n", 700).lines().map(|line| format!("> {line}\n")).collect();
        let repeated_link = format!("[a]: https://example.com/{}\n\n{}", "&".repeat(2000), "[a] ".repeat(500));
        let nested = format!("{}a\n\n", ">".repeat(30)).repeat(300);
        for text in [table(700, "x\n", 700), table(700, "\u{3000}x\n", 700), quoted, repeated_link, nested] {
            assert_eq!(text.parse::<Markdown<10_000>>().err(), Some(Fault::TooLargeToShow), "{}", &text[..30]);
            let html = to_html(&text);
            assert!(html.starts_with("<pre") && html.len() <= most_bytes(&text), "{}", &text[..30]);
        }
    }

    #[test]
    fn large_texts_as_people_write_them_are_accepted() {
        let full_table = table(20, &format!("{}|\n", "|1".repeat(20)), 200);
        let ruled_code = format!("```\n{}\n```", table(30, &format!("{}|\n", "| ".repeat(30)), 100));
        for text in [full_table, ruled_code, "\"".repeat(10_000), "长\n".repeat(5000), "- a\n".repeat(2500)] {
            assert!(text.parse::<Markdown<10_000>>().is_ok(), "{text}");
        }
    }

    #[test]
    fn emphasis_works_next_to_chinese_punctuation() {
        assert_eq!(to_html("**重要。**请看"), "<p><strong>重要。</strong>请看</p>\n");
    }

    #[test]
    fn a_script_link_is_never_live() {
        for markdown in [
            "[x](javascript:alert(1))",
            "[x](JaVa&#x53;cript:alert(1))",
            "![x](data:image/png;base64,AAAA)",
            "[x][y]\n\n[y]: vbscript:run",
        ] {
            assert_eq!(to_html(markdown), "<p>x</p>\n", "{markdown}");
        }
    }

    #[test]
    fn typed_html_stays_text() {
        assert_eq!(to_html("a <b onclick=x>"), "<p>a &lt;b onclick=x&gt;</p>\n");
    }

    #[test]
    fn a_picture_becomes_a_link() {
        assert_eq!(
            to_html("![](https://example.com/a.png)"),
            "<p><a rel=\"nofollow ugc\" href=\"https://example.com/a.png\">https://example.com/a.png</a></p>\n"
        );
    }
}
