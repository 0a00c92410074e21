//! How other sites write the text in their exports.

use html_escape::decode_html_entities;

use crate::domain::table::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Plain,
    /// Redboard's, in which spaces part tags.
    Own,
    /// Its API writes `&`, `<` and `>` as entities.
    Reddit,
    /// Its text is a little HTML.
    HackerNews,
}

impl Dialect {
    pub fn of(grid: &Grid) -> Self {
        let has = |heading| grid.column(&[heading]).is_some();
        if has("selftext") || has("createdutc") {
            Self::Reddit
        } else if has("storytext") || has("by") && has("text") {
            Self::HackerNews
        } else if has("postedat") && has("link") && has("id") {
            Self::Own
        } else {
            Self::Plain
        }
    }

    pub fn line(self, cell: &str) -> String {
        match self {
            Self::Reddit => cell.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"),
            Self::Plain | Self::Own | Self::HackerNews => cell.into(),
        }
    }

    pub fn markdown(self, cell: &str) -> String {
        if self != Self::HackerNews {
            return self.line(cell);
        }
        // A link's own text is its address cut short.
        let mut parts = cell.split("<a href=\"");
        let start = parts.next().unwrap_or_default().to_owned();
        let text = parts.fold(start, |text, link| match link.split_once('"').zip(link.split_once("</a>")) {
            Some(((address, _), (_, rest))) => format!("{text}<{address}>{rest}"),
            None => text + link,
        });
        let marks =
            [("<p>", "\n\n"), ("<i>", "*"), ("</i>", "*"), ("<pre><code>", "\n```\n"), ("</code></pre>", "\n```\n")];
        decode_html_entities(&marks.iter().fold(text, |text, (tag, mark)| text.replace(tag, mark))).into()
    }
}
