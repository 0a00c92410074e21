//! Users' Markdown as HTML that is safe to put in a page.

use comrak::{Arena, Options, nodes::NodeValue};
use url::{ParseError, Url};

use super::{name::likeness, problem::Fault, text::Prose};

/// Far more than anybody writes, and far less than browsers give up at.
const DEEPEST: usize = 40;
const MOST_MENTIONS: usize = 10;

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

/// Markdown that is fit to be stored.
pub struct Markdown<const MOST: usize>(pub Prose<MOST>);

impl<const MOST: usize> std::str::FromStr for Markdown<MOST> {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let (text, arena) = (typed.parse::<Prose<MOST>>()?, Arena::new());
        let is_too_deep = comrak::parse_document(&arena, &text, &options())
            .descendants()
            .any(|node| node.ancestors().nth(DEEPEST).is_some());
        if is_too_deep { Err(Fault::TooDeep) } else { Ok(Self(text)) }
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
    let (arena, mut found) = (Arena::new(), Vec::new());
    let markdown = if markdown.contains(['@', '＠']) { markdown } else { "" };
    for node in comrak::parse_document(&arena, markdown, &options()).descendants() {
        if let NodeValue::Text(text) = &node.data.borrow().value {
            let marks = text.match_indices(['@', '＠']).filter(|(at, _)| !text[..*at].ends_with(is_in_word));
            found.extend(marks.take(MOST_MENTIONS - found.len()).map(|(at, mark)| names(&text[at + mark.len()..])));
        }
    }
    found
}

/// The start of its text, without markup.
pub fn summary(markdown: &str) -> String {
    let (arena, mut text) = (Arena::new(), String::new());
    let start: String = markdown.chars().take(1000).collect();
    for node in comrak::parse_document(&arena, &start, &options()).descendants() {
        match &node.data.borrow().value {
            NodeValue::Text(words) => text += words,
            NodeValue::Code(code) => text += &code.literal,
            other if other.block() || matches!(other, NodeValue::SoftBreak) => text.push(' '),
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(200).collect()
}

pub fn to_html(markdown: &str) -> String {
    let options = options();

    let arena = Arena::new();
    let document = comrak::parse_document(&arena, markdown, &options);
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
    let mut html = String::new();
    comrak::format_html(document, &options, &mut html).expect("writing to a string cannot fail");
    // Typed HTML is escaped by now, so these can only be the renderer's own tags.
    html.replace("<a href=", "<a rel=\"nofollow ugc\" href=").replace("<pre>", "<pre tabindex=\"0\">")
}

fn is_harmless(address: &str) -> bool {
    match Url::parse(address) {
        Ok(url) => matches!(url.scheme(), "http" | "https" | "mailto"),
        Err(error) => error == ParseError::RelativeUrlWithoutBase,
    }
}

#[cfg(test)]
mod tests {
    use super::to_html;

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
