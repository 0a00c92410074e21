//! Text without the differences that people overlook: case, width, accents, and the choice between simplified and
//! traditional Chinese, or between the two kinds of kana.

use std::{collections::HashMap, sync::LazyLock};

use hanconv::RawDictionary;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

const KATAKANA_FROM_HIRAGANA: u32 = 0x60;

/// Each other form of a Chinese character, and the simplified one. It goes by characters and not by words, so that a
/// part of a text is folded as the whole is.
static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let pairs = |list: RawDictionary| list.iter().filter_map(|(from, to)| from.chars().next().zip(to.chars().next()));
    let regional = [RawDictionary::TWVariants, RawDictionary::HKVariants].into_iter().flat_map(pairs);
    let mut simpler: HashMap<char, char> = HashMap::new();
    for (form, other) in pairs(RawDictionary::TSCharacters).chain(regional.map(|(usual, local)| (local, usual))) {
        let [form, other] = [form, other].map(|character| last_of_chain(&simpler, character));
        if form != other {
            simpler.insert(form, other);
        }
    }
    simpler.keys().map(|form| (*form, last_of_chain(&simpler, *form))).collect()
});

fn last_of_chain(next: &HashMap<char, char>, first: char) -> char {
    std::iter::successors(Some(first), |character| next.get(character).copied()).last().unwrap_or(first)
}

/// Chinese, Japanese, Korean, Thai and its neighbours, in which no space shows where a word ends.
pub fn is_unspaced(character: char) -> bool {
    let is_in_script = matches!(character,
        '\u{E00}'..='\u{EFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{17FF}' | '\u{3005}'..='\u{3007}'
        | '\u{3040}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}');
    is_in_script && (character.is_alphanumeric() || is_combining_mark(character))
}

pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    push_plain(&mut plain, text);
    plain
}

pub fn push_plain(plain: &mut String, text: &str) {
    if text.is_ascii() {
        return plain.extend(text.chars().map(|character| character.to_ascii_lowercase()));
    }
    for character in text.nfkc().flat_map(char::to_lowercase) {
        match character {
            // Some Latin letters, such as ø and ß, are not a base and an accent.
            '\u{C0}'..='\u{24F}' | '\u{1E00}'..='\u{1EFF}' if character.is_alphabetic() => {
                *plain += &deunicode::deunicode_char(character).unwrap_or_default().to_ascii_lowercase();
            }
            // Accents that stand alone, and the vowel marks of Hebrew and Arabic.
            '\u{300}'..='\u{36F}' | '\u{591}'..='\u{5C7}' | '\u{64B}'..='\u{65F}' if is_combining_mark(character) => {}
            'ς' => plain.push('σ'),
            '\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}' | 'ё' => plain.extend(character.nfd().next()),
            'ァ'..='ヶ' => plain.extend(char::from_u32(u32::from(character) - KATAKANA_FROM_HIRAGANA)),
            '\u{3400}'.. => plain.push(SIMPLIFIED.get(&character).copied().unwrap_or(character)),
            other => plain.push(other),
        }
    }
}

/// As [`plain`], without spaces or punctuation either.
pub fn bare(text: &str) -> String {
    let mut bare = plain(text);
    // Unicode counts this apostrophe as a letter.
    bare.retain(|character| (character.is_alphanumeric() || is_unspaced(character)) && character != 'ʼ');
    bare
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ways_of_writing_one_word_are_folded_together() {
        for (one, other) in [
            ("ÉTÉ", "ete"),
            ("e\u{301}te\u{301}", "ete"),
            ("Straße", "STRASSE"),
            ("Łódź Søren", "lodz soren"),
            ("Nguyễn Đức", "nguyen duc"),
            ("İstanbul", "istanbul"),
            ("ΚΑΦΈΣ", "καφες"),
            ("國際論壇", "国际论坛"),
            ("臺灣裡面", "台湾里面"),
            ("看著", "看着"),
            ("頭髮發現", "头发发现"),
            ("コーヒー", "こーひー"),
            ("ﾃﾞｰﾀ", "データ"),
            ("ＡＢＣ１", "abc1"),
        ] {
            assert_eq!(plain(one), plain(other));
        }
        for (one, other) in [("かき", "かぎ"), ("ป่า", "ป้า"), ("中国", "中华"), ("мой", "мои")]
        {
            assert_ne!(bare(one), bare(other));
        }
    }
}
