//! Users' Markdown as HTML that is safe to put in a page.

mod addresses;
mod code;
mod literals;
mod mentions;
mod pictures;
#[cfg(test)]
mod tests;

use std::{fmt, ops::Range};

use comrak::{
    Arena, Options,
    nodes::{AstNode, NodeLink, NodeValue},
};
use html_escape::{encode_double_quoted_attribute, encode_text};

use self::{
    addresses::{addresses_in, destination},
    mentions::{Finder, MARKS},
};
pub use self::{
    code::may_have_code,
    mentions::{Mentions, is_spelling_of},
};
use super::{
    fault::Fault,
    text::{Markdown, Prose},
};

/// Far more than anybody writes, and far less than browsers give up at.
const DEEPEST: usize = 40;
/// The HTML of a text may have this many bytes, and so many more for each character. Escaping takes six at most.
const BYTES_FOR_ANY_TEXT: usize = 16 << 10;
const BYTES_FOR_A_CHARACTER: usize = 8;
const EMPTY_CELL: &str = "<td></td>\n";

fn options() -> Options<'static> {
    let mut options = Options::default();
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
        render(&text, &Mentions::default(), false)?;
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
    let document = comrak::parse_document(arena, &literals::hidden(markdown), &options());
    for node in document.descendants() {
        if node.ancestors().nth(DEEPEST).is_some() {
            return Err(Fault::TooDeep);
        }
        literals::restore(&mut node.data.borrow_mut().value);
    }
    for (node, text) in running_text(document) {
        let link = |range: Range<usize>| {
            let written = &text[range.clone()];
            let url = destination(written)?;
            let link = arena.alloc(NodeValue::Link(Box::new(NodeLink::new(url, ""))).into());
            link.append(text_node(arena, written));
            Some((range, &*link))
        };
        replace_parts(arena, node, &text, addresses_in(&text).into_iter().filter_map(link));
    }
    Ok(document)
}

/// Each piece of text outside code and links.
fn running_text<'a>(document: &'a AstNode<'a>) -> Vec<(&'a AstNode<'a>, String)> {
    let is_link = |node: &AstNode| matches!(node.data.borrow().value, NodeValue::Link(_) | NodeValue::Image(_));
    let with_text = |node: &'a AstNode<'a>| Some((node, node.data.borrow().value.text()?.to_string()));
    document.descendants().filter(|node| !node.ancestors().any(is_link)).filter_map(with_text).collect()
}

fn text_node<'a>(arena: &'a Arena<'a>, text: &str) -> &'a AstNode<'a> {
    arena.alloc(NodeValue::Text(text.to_owned().into()).into())
}

/// Puts other nodes in the place of `parts` of the `text` that `node` holds.
fn replace_parts<'a>(
    arena: &'a Arena<'a>,
    node: &'a AstNode<'a>,
    text: &str,
    parts: impl Iterator<Item = (Range<usize>, &'a AstNode<'a>)>,
) {
    let mut done = 0;
    for (range, replacement) in parts {
        node.insert_before(text_node(arena, &text[done..range.start]));
        node.insert_before(replacement);
        done = range.end;
    }
    node.data.borrow_mut().value = NodeValue::Text(text[done..].to_owned().into());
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

fn running_text_with_marks(markdown: &str) -> Vec<String> {
    let arena = Arena::new();
    let document = markdown.contains(MARKS).then(|| parse(&arena, markdown).ok()).flatten();
    document.map_or_default(running_text).into_iter().map(|(_, text)| text).collect()
}

/// Each name that an `@` could stand before.
pub fn possible_names(markdown: &str) -> Vec<String> {
    let mut finder = Finder::new();
    running_text_with_marks(markdown).iter().flat_map(|text| finder.possible_names_in(text)).collect()
}

/// What `find` gives for the longest name that it knows after each `@`.
pub fn mentioned<T>(markdown: &str, find: impl Fn(&str) -> Option<T>) -> Vec<T> {
    let mut finder = Finder::new();
    let texts = running_text_with_marks(markdown);
    texts.iter().flat_map(|text| finder.mentions_in(text, &find)).map(|(_, found)| found).collect()
}

/// Its words on one line, without markup.
pub fn plain_text(markdown: &str) -> String {
    let arena = Arena::new();
    let mut text = String::new();
    let Ok(document) = parse(&arena, markdown) else { return markdown.into() };
    for node in document.descendants() {
        match &node.data.borrow().value {
            NodeValue::Text(words) => text += words,
            NodeValue::Code(code) => text += &code.literal,
            NodeValue::CodeBlock(code) => text.extend([" ", &code.literal]),
            NodeValue::HtmlInline(html) => text += html,
            NodeValue::HtmlBlock(html) => text.extend([" ", &html.literal]),
            other if other.block() || matches!(other, NodeValue::SoftBreak | NodeValue::LineBreak) => text.push(' '),
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of the same.
pub fn summary(markdown: &str) -> String {
    plain_text(&markdown.chars().take(1000).collect::<String>()).chars().take(200).collect()
}

/// For a text that mentions nobody.
pub fn to_html(markdown: &str) -> String {
    to_html_with(markdown, &Mentions::default())
}

pub fn to_html_with(markdown: &str, mentions: &Mentions) -> String {
    render(markdown, mentions, false).unwrap_or_else(|_| as_typed(markdown))
}

/// The same, with its code highlighted. That is slow, if it [`may_have_code`].
pub fn to_coloured_html(markdown: &str, mentions: &Mentions) -> String {
    render(markdown, mentions, true).unwrap_or_else(|_| as_typed(markdown))
}

/// For a stored text that would be refused today.
fn as_typed(markdown: &str) -> String {
    format!("<pre tabindex=\"0\">{}</pre>\n", encode_text(markdown))
}

fn link_mentions<'a>(arena: &'a Arena<'a>, document: &'a AstNode<'a>, mentions: &Mentions) {
    let mut finder = Finder::new();
    for (node, text) in running_text(document) {
        let link = |(range, profile): (Range<usize>, &str)| {
            let profile = encode_double_quoted_attribute(profile);
            let html = format!("<a class=\"mention\" href=\"{profile}\">{}</a>", encode_text(&text[range.clone()]));
            (range, &*arena.alloc(NodeValue::Raw(html).into()))
        };
        let found = finder.mentions_in(&text, |typed| mentions.profile_of(typed));
        replace_parts(arena, node, &text, found.into_iter().map(link));
    }
}

fn render(markdown: &str, mentions: &Mentions, is_coloured: bool) -> Result<String, Fault> {
    let arena = Arena::new();
    let document = parse(&arena, markdown)?;
    if !mentions.is_empty() {
        link_mentions(&arena, document, mentions);
    }
    pictures::show(document);
    let colours = if is_coloured { code::colour(document) } else { 0 };
    for node in document.descendants() {
        let value = &mut node.data.borrow_mut().value;
        match value {
            // The page's own title is the only top heading.
            NodeValue::Heading(heading) => heading.level = (heading.level + 1).min(6),
            // A picture loaded from elsewhere would tell its host who is reading, so it is a link too.
            NodeValue::Link(link) | NodeValue::Image(link) => {
                let Some(url) = destination(&link.url) else {
                    *value = NodeValue::Escaped;
                    continue;
                };
                if node.first_child().is_none() {
                    node.append(text_node(&arena, &url));
                }
                *value = NodeValue::Link(Box::new(NodeLink::new(url, &link.title)));
            }
            _ => {}
        }
    }
    let most = most_bytes(markdown) + colours;
    let mut html = BoundedText { text: String::new(), room: most };
    comrak::format_html(document, &options(), &mut html).map_err(|_| Fault::TooLargeToShow)?;
    // Typed HTML is escaped by now, so these can only be the renderer's own tags.
    let html = html.text.replace("<a href=", "<a rel=\"nofollow ugc\" href=");
    // What scrolls sideways must be within a keyboard's reach.
    let html = html.replace("<pre>", "<pre tabindex=\"0\">").replace("<table>", "<table tabindex=\"0\">");
    if html.len() <= most { Ok(html) } else { Err(Fault::TooLargeToShow) }
}
