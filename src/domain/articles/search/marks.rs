//! Shows why a text was found.

use std::ops::Range;

use html_escape::encode_text;

use super::{
    Query,
    words::{Term, terms, words},
};
use crate::domain::markdown;

/// An excerpt has about this many characters before its first mark, and in all.
const LEAD: usize = 30;
const EXCERPT: usize = 160;

impl Query {
    /// The parts of `text` that are asked for, in order.
    fn spans_in(&self, text: &str) -> Vec<Range<usize>> {
        let words = words(text);
        let terms = terms(&words);
        let mut is_marked = vec![false; words.len()];
        let stands_at = |place: usize, wanted: &String| {
            let from = terms.partition_point(|term| term.words.start < place);
            terms[from..].iter().take_while(|term| term.words.start == place).any(|term| term.text == *wanted)
        };
        for Term { text, words: places } in &terms {
            for need in &self.needs {
                if need.start.as_ref().is_some_and(|start| text.starts_with(start)) && places.len() == 1 {
                    is_marked[places.start] = true;
                }
                for phrase in need.phrases.iter().filter(|phrase| phrase[0] == *text) {
                    if (places.start..).zip(phrase).skip(1).all(|(place, word)| stands_at(place, word)) {
                        is_marked[places.start..places.end.max(places.start + phrase.len())].fill(true);
                    }
                }
            }
        }
        let mut spans: Vec<Range<usize>> = Vec::new();
        for (place, word) in words.iter().enumerate().filter(|(place, _)| is_marked[*place]) {
            match spans.last_mut() {
                Some(last)
                    if last.end >= word.span.start || (is_marked[place - 1] && word.span.start - last.end <= 1) =>
                {
                    last.end = word.span.end;
                }
                _ => spans.push(word.span.clone()),
            }
        }
        spans
    }

    /// As HTML, with a `<mark>` around each part that is asked for.
    pub fn marked(&self, text: &str) -> String {
        with_marks(text, &self.spans_in(text), 0..text.len())
    }

    /// The same, for the first passage of a longer text that has any such part.
    pub fn excerpt(&self, markdown: &str) -> Option<String> {
        let paragraph = markdown.split("\n\n").find(|paragraph| !self.spans_in(paragraph).is_empty())?;
        let text = markdown::plain_text(paragraph);
        let spans = self.spans_in(&text);
        let first = spans.first().map_or(0, |span| span.start);
        let start = text[..first].char_indices().nth_back(LEAD).map_or(0, |(at, _)| at);
        // Not in the middle of a word, where spaces show that.
        let start = text[start..first].find(' ').filter(|_| start > 0).map_or(start, |space| start + space + 1);
        let end = text[start..].char_indices().nth(EXCERPT).map_or(text.len(), |(at, _)| start + at);
        let dots = |is_cut: bool| if is_cut { "…" } else { "" };
        Some([dots(start > 0), &with_marks(&text, &spans, start..end), dots(end < text.len())].concat())
    }
}

fn with_marks(text: &str, spans: &[Range<usize>], shown: Range<usize>) -> String {
    let mut html = String::new();
    let mut done = shown.start;
    for span in spans.iter().take_while(|span| span.start < shown.end) {
        let end = span.end.min(shown.end);
        html.extend([&encode_text(&text[done..span.start]), "<mark>", &encode_text(&text[span.start..end]), "</mark>"]);
        done = end;
    }
    html + &encode_text(&text[done..shown.end])
}
