//! Marks that the parser would act on, where their writer means them as they stand: a lone `~`, as in `8~9点`, the `*`
//! of `4*3`, and those inside an address. While a text is parsed, each has a stand-in that Unicode keeps for such
//! uses.

use comrak::nodes::NodeValue;

use super::addresses::addresses_in;

const STAND_INS: [(char, char); 3] = [('~', '\u{FDD0}'), ('_', '\u{FDD1}'), ('*', '\u{FDD2}')];

pub(super) fn hidden(markdown: &str) -> String {
    let mut addresses = addresses_in(markdown).into_iter().peekable();
    let mut text = String::with_capacity(markdown.len());
    for (at, character) in markdown.char_indices() {
        let Some((_, stand_in)) = STAND_INS.iter().find(|(mark, _)| *mark == character) else {
            text.push(character);
            continue;
        };
        while addresses.next_if(|address| address.end <= at).is_some() {}
        let (before, after) = (&markdown[..at], &markdown[at + 1..]);
        let is_lone_tilde = character == '~' && !before.ends_with('~') && !after.starts_with('~');
        // At its end, or before Chinese, the mark closes emphasis around the address.
        let is_in_address = addresses.peek().filter(|address| address.start < at).is_some_and(|address| {
            let mut next = markdown[at..address.end].chars().take(4).skip_while(|next| *next == character);
            next.next().is_some_and(|next| next.is_ascii() || character == '_')
        });
        let is_digit = |next: char| next.is_ascii_digit();
        let is_times = character == '*' && before.ends_with(is_digit) && after.starts_with(is_digit);
        let is_literal = (is_lone_tilde || is_times || is_in_address) && !before.ends_with('\\');
        text.push(if is_literal { *stand_in } else { character });
    }
    text
}

pub(super) fn restore(value: &mut NodeValue) {
    let restore = |text: &mut String| {
        for (mark, stand_in) in STAND_INS {
            if text.contains(stand_in) {
                *text = text.replace(stand_in, &mark.to_string());
            }
        }
    };
    match value {
        NodeValue::Text(text) => restore(text.to_mut()),
        NodeValue::Code(code) => restore(&mut code.literal),
        NodeValue::HtmlInline(html) => restore(html),
        NodeValue::HtmlBlock(html) => restore(&mut html.literal),
        NodeValue::CodeBlock(code) => [&mut code.literal, &mut code.info].into_iter().for_each(restore),
        NodeValue::Link(link) | NodeValue::Image(link) => {
            [&mut link.url, &mut link.title].into_iter().for_each(restore)
        }
        _ => {}
    }
}
