//! Knows a row of totals from a guest, an act or an article that only sounds like one.

use super::Row;
use crate::domain::folding::{is_unspaced, plain};

/// Each can be followed by its count.
const TOTALS: &str = "合计人数,总人数,合计,总计,小计,共计,总共,汇总,人数,以上,grand total,subtotal,totals,total";
/// As a spreadsheet ends the name of a group's own total.
const GROUP_TOTALS: [&str; 2] = ["合计", "小计"];
/// A row with one of these is a total only if its number adds up.
const HINTS: [&str; 10] = ["total", "sum", "count", "average", "mean", "all", "总", "计", "平均", "共"];
const COUNTED: &str = "人位名个条篇项";
/// A longer cell is data.
const LONGEST_CELL: usize = 60;

/// As `1,200`, `共2人` or `12 guests`: its number, and its unit.
fn as_count(cell: &str) -> Option<(f64, &str)> {
    let written = cell.trim_start_matches(['共', '¥', '$', '€', '£', ' ']);
    let unit = written.trim_start_matches(|it: char| it.is_ascii_digit() || ",.% ".contains(it));
    let number = written[..written.len() - unit.len()].replace([',', '%', ' '], "").parse().ok()?;
    // A phone number is none.
    (number < 1e9 && unit.len() <= 12 && unit.chars().all(char::is_alphabetic)).then_some((number, unit))
}

/// As `共2人`.
fn is_head_count(cell: &str) -> bool {
    cell.starts_with('共') && as_count(cell).is_some_and(|(_, unit)| unit.starts_with(|it| COUNTED.contains(it)))
}

/// `is_supported` if the rest of its row, or its place, says so too. "Total" and "Total 90" may be acts.
fn says_total(cell: &str, is_supported: bool) -> bool {
    let is_chinese = cell.contains(is_unspaced);
    let cell = if is_chinese { &cell.replace(' ', "") } else { cell };
    let Some(rest) = TOTALS.split(',').find_map(|word| cell.strip_prefix(word)) else {
        return GROUP_TOTALS.iter().any(|end| cell.ends_with(end));
    };
    let count = rest.trim_matches([':', ' ', '(', ')']);
    match as_count(count) {
        Some((_, unit)) => is_chinese || rest.contains(':') || !unit.is_empty(),
        None => count.is_empty() && (is_chinese || is_supported),
    }
}

/// Whether one of its numbers is the sum or the mean of those `above`, or says how many rows they are.
fn adds_up(row: &Row, above: &[Row]) -> bool {
    let fits = |(column, cell): (usize, &String)| {
        let Some((number, _)) = as_count(cell) else { return false };
        let numbers: Vec<f64> = above.iter().filter_map(|row| Some(as_count(row.cell(column))?.0)).collect();
        let sum: f64 = numbers.iter().sum();
        let results = if numbers.is_empty() { vec![above.len() as f64] } else { vec![sum, sum / numbers.len() as f64] };
        results.into_iter().any(|result| (result - number).abs() <= 0.5)
    };
    above.len() > 1 && row.cells.iter().enumerate().any(fits)
}

/// `above` are the rows of data, if it is near enough to the end to be the total of them all.
pub(super) fn is_total(row: &Row, above: Option<&[Row]>, is_last: bool) -> bool {
    if row.filled().any(|cell| cell.len() > LONGEST_CELL) {
        return false;
    }
    let cells: Vec<String> = row.filled().map(plain).collect();
    let is_word = |cell: &&String| cell.contains(char::is_alphanumeric) && as_count(cell).is_none();
    let words: Vec<&String> = cells.iter().filter(is_word).collect();
    let has_hint = |word: &str| {
        HINTS.iter().any(|hint| {
            if hint.is_ascii() { word.split([' ', ':']).any(|it| it == *hint) } else { word.contains(hint) }
        })
    };
    match words[..] {
        [] => cells.iter().any(|cell| is_head_count(cell)),
        // After a number of its own, an English word is a title.
        [word] if *word != cells[0] && !word.contains(is_unspaced) => false,
        [word] => {
            says_total(word, cells.len() > 1 || is_last)
                || has_hint(word) && above.is_some_and(|above| adds_up(row, above))
        }
        _ => words.iter().all(|word| says_total(word, true)),
    }
}
