//! Users' Markdown as HTML that is safe to put in a page.

use comrak::{Arena, Options, nodes::NodeValue};
use url::{ParseError, Url};

pub fn to_html(markdown: &str) -> String {
    let mut options = Options::default();
    options.extension.autolink = true;
    options.extension.cjk_friendly_emphasis = true;
    options.extension.strikethrough = true;
    options.extension.table = true;
    options.render.escape = true;
    options.render.hardbreaks = true;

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
