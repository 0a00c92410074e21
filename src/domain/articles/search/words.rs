//! A text as the words that it can be found by.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::domain::folding::{is_unspaced, push_plain};

/// Nobody searches for a longer one.
const LONGEST_WORD: usize = 100;
/// As in `Wi-Fi`, `l'été`, `Node.js` and `R&D`.
const JOINERS: [&str; 10] = ["-", "‐", "‑", "'", "’", ".", "_", "&", "·", ","];

/// Between Chinese words, each of these is the word `PAUSE`.
const PAUSES: [char; 12] = ['，', '。', '、', '；', '：', '！', '？', ',', ';', ':', '!', '?'];
const PAUSE: &str = ",";

/// A run of letters or of digits, or one character of a script without spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Folded.
    pub text: String,
    /// Where it stands in the text.
    pub span: Range<usize>,
    pub tie: Tie,
}

/// What a word has to do with the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    Apart,
    /// They are parts of one thing, as in `iPhone15` or `3.14`.
    Close,
    /// That, and it is also written as one word, as `Wi-Fi` and `1,000` are.
    Joined,
}

/// What a text is found by: one of its words, or several of them written as one.
pub struct Term {
    pub text: String,
    /// Which words, counted from 0.
    pub words: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Letter,
    Digit,
    Unspaced,
}

fn kind_of(character: char) -> Option<Kind> {
    match character {
        'a'..='z' | 'A'..='Z' => Some(Kind::Letter),
        _ if is_unspaced(character) => Some(Kind::Unspaced),
        _ if character.is_numeric() => Some(Kind::Digit),
        _ if character.is_alphabetic() => Some(Kind::Letter),
        _ => None,
    }
}

impl Word {
    fn kind(&self) -> Option<Kind> {
        self.text.chars().next().and_then(kind_of)
    }

    pub fn is_unspaced(&self) -> bool {
        self.kind() == Some(Kind::Unspaced)
    }

    pub fn is_a_pause(&self) -> bool {
        self.text == PAUSE
    }

    pub fn is_of_letters(&self) -> bool {
        self.text.chars().all(|character| kind_of(character) == Some(Kind::Letter))
    }

    /// Whether `character`, which touches it and has the text `after` it, is part of it.
    fn goes_on_with(&self, character: char, after: &str) -> bool {
        match character {
            // `C#` and `Notepad++` keep their marks, but not `AI+教育`.
            '+' | '#' => {
                let is_doubled = character == '+' && (self.text.ends_with('+') || after.starts_with('+'));
                self.text.starts_with(|first: char| first.is_ascii_alphabetic())
                    && (is_doubled || self.text.len() == 1)
                    && !after.starts_with(|next: char| next.is_ascii_alphabetic())
            }
            _ if self.is_unspaced() => false,
            _ => kind_of(character) == self.kind() || is_combining_mark(character),
        }
    }

    fn tie_to(&self, earlier: &Self, text: &str) -> Tie {
        let between = text.get(earlier.span.end..self.span.start).unwrap_or_default();
        match (earlier.kind(), between, self.kind()) {
            (None, ..) | (.., None) => Tie::Apart,
            (Some(Kind::Digit), ",", Some(Kind::Digit)) if self.text.len() == 3 => Tie::Joined,
            (_, "", _) if earlier.is_unspaced() == self.is_unspaced() => Tie::Close,
            _ if earlier.is_unspaced() || self.is_unspaced() || between == "," || !JOINERS.contains(&between) => {
                Tie::Apart
            }
            (Some(Kind::Letter), _, Some(Kind::Letter)) => Tie::Joined,
            _ => Tie::Close,
        }
    }
}

pub fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut folded = String::new();
    for (start, written) in text.grapheme_indices(true) {
        let span = start..start + written.len();
        // Folded, a sign such as ™ would be letters.
        if !written.starts_with(|first: char| kind_of(first).is_some() || "+#＋＃".contains(first)) {
            // 上海，南京 does not have 海南.
            if written.starts_with(PAUSES) && words.last().is_some_and(Word::is_unspaced) {
                words.push(Word { text: PAUSE.into(), span, tie: Tie::Apart });
            }
            continue;
        }
        folded.clear();
        push_plain(&mut folded, written);
        let mut touches = true;
        for character in folded.chars() {
            match words.last_mut().filter(|last| touches && last.span.end >= start) {
                Some(last) if last.goes_on_with(character, &text[span.end..]) => {
                    last.text.push(character);
                    last.span.end = span.end;
                }
                _ if kind_of(character).is_some() => {
                    words.push(Word { text: character.into(), span: span.clone(), tie: Tie::Apart });
                }
                // As in ½.
                _ => touches = false,
            }
        }
    }
    words.pop_if(|last| last.is_a_pause());
    for later in 1..words.len() {
        words[later].tie = words[later].tie_to(&words[later - 1], text);
    }
    words
}

pub fn as_one(words: &[Word]) -> String {
    words.iter().map(|word| word.text.as_str()).collect()
}

/// What `runs` and `running` have in common.
pub fn stem(word: &str) -> String {
    if word.is_ascii() { frostem::Stemmer::new(frostem::Algorithm::English).stem(word).into() } else { word.into() }
}

/// In the order of their first words. Each is there as it is written, for a search by its start, and as its stem.
pub fn terms(words: &[Word]) -> Vec<Term> {
    let mut terms = Vec::new();
    for first in 0..words.len() {
        let is_joined = |word: &&Word| word.tie == Tie::Joined;
        let is_start = words[first].tie != Tie::Joined;
        let joined =
            words[first + 1..].iter().take(if is_start { usize::MAX } else { 1 }).take_while(is_joined).count();
        // `Wi-Fi-enabled` is found by `wifi` too.
        let lengths = [Some(1), (joined > 0).then_some(2), (joined > 1).then_some(1 + joined)];
        for places in lengths.into_iter().flatten().map(|length| first..first + length) {
            let text = as_one(&words[places.clone()]);
            if text.len() <= LONGEST_WORD {
                let stem = Some(stem(&text)).filter(|stem| *stem != text);
                terms.extend(stem.into_iter().chain([text]).map(|text| Term { text, words: places.clone() }));
            }
        }
    }
    terms
}
