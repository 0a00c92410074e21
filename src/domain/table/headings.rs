//! Finds a sheet's headings.

use std::cmp::Reverse;

use super::{MOST_TITLE_ROWS, Row, Sheet, margins::is_drawing};
use crate::domain::folding::{bare, is_unspaced, plain};

/// A longer cell is not looked up.
const LONGEST_HEADING: usize = 120;

/// The kind of table that is wanted.
#[derive(Clone, Copy)]
pub struct Expected {
    /// For each job that a column can have, with the main one first, the headings that it goes by: see [`is_heading`].
    pub known: &'static [&'static [&'static str]],
    /// Its first row is taken for headings even if none of them is known.
    pub has_headings: bool,
}

/// What a heading says, and if it is in two languages, what each says.
fn wordings(cell: &str) -> Vec<String> {
    if cell.is_empty() || cell.len() > LONGEST_HEADING {
        return Vec::new();
    }
    let whole = bare(plain(cell).split(['(', '[', '【']).find(|part| !part.is_empty()).unwrap_or_default());
    // A survey numbers its questions.
    let unnumbered = whole.trim_start_matches(|first: char| first.is_ascii_digit());
    let asked = ["您的", "你的", "your"].iter().find_map(|start| unnumbered.strip_prefix(start)).unwrap_or(unnumbered);
    let (chinese, latin): (String, String) = asked.chars().partition(|character| is_unspaced(*character));
    if chinese.is_empty() || latin.is_empty() { vec![asked.into()] } else { vec![asked.into(), chinese, latin] }
}

fn is_among(wordings: &[String], words: &[&str]) -> bool {
    let is_known = |wording: &String| words.contains(&wording.as_str());
    wordings
        .split_first()
        .is_some_and(|(whole, each)| is_known(whole) || (!each.is_empty() && each.iter().all(is_known)))
}

/// `words` are in lower case and simplified Chinese, without spaces. A note in brackets, as in `手机（必填）`, is ignored.
pub fn is_heading(cell: &str, words: &[&str]) -> bool {
    is_among(&wordings(cell), words)
}

/// What a list of people is called.
pub fn is_title(line: &str) -> bool {
    let line = plain(line);
    let is_list = |word| ["list", "roster", "attendees", "guests", "participants"].contains(&word);
    ["名单", "名册", "接龙", "报名"].iter().any(|word| line.contains(word))
        || line.split([' ', ':']).skip(1).any(is_list)
}

/// The earliest of `words` that it says, so that the best of several headings can be chosen.
pub(super) fn rank(cell: &str, words: &[&str]) -> Option<usize> {
    let wordings = Some(wordings(cell)).filter(|wordings| is_among(wordings, words))?;
    words.iter().position(|word| wordings.iter().any(|wording| wording == word))
}

impl Expected {
    pub(super) fn knows(self, cell: &str) -> bool {
        let wordings = wordings(cell);
        self.known.iter().any(|words| is_among(&wordings, words))
    }

    pub(super) fn count_known(self, row: &Row) -> usize {
        let cells: Vec<_> = row.filled().map(wordings).collect();
        self.known.iter().filter(|words| cells.iter().any(|cell| is_among(cell, words))).count()
    }

    /// The row near the top with the most known headings, unless it is a lone title over wider rows, or only one item
    /// of a plain list. Failing that, the first that is as wide as most rows, if it does not look like the others.
    pub(super) fn heading_among(self, rows: &[Row]) -> Option<usize> {
        let mut widths: Vec<usize> = rows.iter().map(|row| row.filled().count()).collect();
        let top_widths: Vec<usize> = widths.iter().copied().take(MOST_TITLE_ROWS).collect();
        widths.sort_unstable();
        let usual = *widths.get(widths.len() / 2)?;
        let is_plain_list = widths.last() == Some(&1);
        let titles = rows.iter().take(2).take_while(|row| self.has_headings && row.filled().all(is_title)).count();
        let depth = if is_plain_list { titles + 1 } else { MOST_TITLE_ROWS };
        let is_of_a_form = |place: usize| rows[place].filled().any(|cell| cell.ends_with([':', '：']));
        let first_wide = (0..top_widths.len()).find(|place| top_widths[*place] >= usual && !is_of_a_form(*place));
        let recurs = |place: usize, column: usize| {
            rows[place + 1..]
                .iter()
                .any(|row| row.cell(column) == rows[place].cell(column) && row.cells != rows[place].cells)
        };
        // One known word, such as Guest or Office, may also be a cell of data.
        let merit = |place: usize| {
            let row = &rows[place];
            let is_own = |(column, cell): (usize, &String)| self.knows(cell) && !recurs(place, column);
            let has_main = row.filled().any(|cell| is_heading(cell, self.known[0]));
            let is_placed = is_plain_list || Some(place) <= first_wide || (has_main && row.filled().count() > usual);
            let count = self.count_known(row);
            (count > 1 || is_placed && row.cells.iter().enumerate().any(is_own)).then_some((place, (has_main, count)))
        };
        let wide_enough = (0..top_widths.len().min(depth)).filter(|place| top_widths[*place] >= usual.min(2));
        if let Some((best, _)) = wide_enough
            .filter_map(merit)
            .min_by_key(|(place, merit)| (Reverse(*merit), if is_plain_list { depth - place } else { 0 }))
        {
            return Some(best);
        }
        let first_full = first_wide?;
        let is_like_data = |(column, cell): (usize, &String)| {
            !cell.is_empty()
                && (!cell.contains(char::is_alphabetic) || cell.contains('@') || recurs(first_full, column))
        };
        let is_data = rows[first_full].cells.iter().enumerate().any(is_like_data);
        (self.has_headings && !is_plain_list && !is_data).then_some(first_full)
    }

    /// Whether the two rows are one row of headings, with some cells merged down and others across.
    pub(super) fn are_halves(self, upper: &Row, lower: &Row) -> bool {
        let width = upper.cells.len().max(lower.cells.len());
        let is_under_a_group = |column: usize| upper.cell(column).is_empty() && !lower.cell(column).is_empty();
        let is_merged_down = |column: &usize| ["", upper.cell(*column)].contains(&lower.cell(*column));
        let is_a_group = |column: usize| is_under_a_group(column + 1) || self.knows(lower.cell(column));
        let known_above = (0..width).filter(|it| self.knows(upper.cell(*it)) && !is_a_group(*it));
        let known_above: Vec<usize> = known_above.collect();
        upper.name.line + 1 == lower.name.line
            && upper.filled().count() > 1
            && lower.filled().all(|cell| cell.contains(char::is_alphabetic))
            && (0..width).any(is_under_a_group)
            && known_above.iter().all(is_merged_down)
            && (!known_above.is_empty() || self.count_known(lower) > 0)
    }
}

impl Sheet {
    fn rows_of_text(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !is_drawing(row))
    }

    /// The most that one row near its top has.
    pub fn known_headings(&self, expected: Expected) -> usize {
        self.rows_of_text().take(MOST_TITLE_ROWS).map(|row| expected.count_known(row)).max().unwrap_or(0)
    }

    /// Whether its known heading stands alone in its row, or without one, whether most of its rows have one cell.
    pub fn is_mostly_one_column(&self, expected: Expected) -> bool {
        let is_single = |row: &&Row| row.cells.len() == 1;
        let known: Vec<&Row> =
            self.rows_of_text().take(MOST_TITLE_ROWS).filter(|row| expected.count_known(row) > 0).collect();
        match known[..] {
            [] => 2 * self.rows_of_text().filter(is_single).count() > self.rows_of_text().count(),
            [headings] => is_single(&headings),
            _ => false,
        }
    }
}
