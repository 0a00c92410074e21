//! Knows a row of totals from a guest, an act or an article that only sounds like one.

use super::Row;
use crate::domain::folding::{is_unspaced, plain};

/// Each can be followed by its count.
const TOTALS: &str = "合计人数,总人数,合计,总计,小计,共计,总共,汇总,人数,以上,grand total,subtotal,totals,total";
/// As a spreadsheet ends the name of a group's own total.
const GROUP_TOTALS: [&str; 2] = ["合计", "小计"];
/// A row that starts or ends with one of these is a total only if its number adds up.
const SUMS: [&str; 6] = ["total", "sum", "count", "总", "汇总", "总数"];
const MEANS: [&str; 4] = ["average", "mean", "平均", "平均值"];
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

fn starts_or_ends_with(cell: &str, hints: &[&str]) -> bool {
    let mut words = cell.split([' ', ':']).filter(|word| !word.is_empty());
    let ends = [words.next(), words.next_back()];
    let fits = |hint: &&str| {
        if hint.is_ascii() { ends.contains(&Some(hint)) } else { cell.starts_with(hint) || cell.ends_with(hint) }
    };
    hints.iter().any(fits)
}

/// Whether it calls itself a sum or a mean, and has that of the numbers `above`, or says how many rows they are.
fn adds_up(row: &Row, word: &str, above: &[Row]) -> bool {
    let (is_sum, is_mean) = (starts_or_ends_with(word, &SUMS), starts_or_ends_with(word, &MEANS));
    let fits = |(column, cell): (usize, &String)| {
        let Some((number, _)) = as_count(cell) else { return false };
        let numbers: Vec<f64> = above.iter().filter_map(|row| Some(as_count(row.cell(column))?.0)).collect();
        let sum = if numbers.is_empty() { above.len() as f64 } else { numbers.iter().sum() };
        (is_sum && (sum - number).abs() < 0.01) || (is_mean && (sum / numbers.len() as f64 - number).abs() <= 0.5)
    };
    (is_sum || is_mean) && above.len() > 1 && row.cells.iter().enumerate().any(fits)
}

/// `above` are the rows that it could be the total of: those of its group, and all.
pub(super) fn is_total(row: &Row, above: [Option<&[Row]>; 2], is_last: bool) -> bool {
    if row.filled().any(|cell| cell.len() > LONGEST_CELL) {
        return false;
    }
    let cells: Vec<String> = row.filled().map(plain).collect();
    let is_word = |cell: &&String| cell.contains(char::is_alphanumeric) && as_count(cell).is_none();
    let words: Vec<&String> = cells.iter().filter(is_word).collect();
    match words[..] {
        [] => cells.iter().any(|cell| is_head_count(cell)),
        // After a number of its own, an English word is a title.
        [word] if *word != cells[0] && !word.contains(is_unspaced) => false,
        [word] => {
            let is_sum_of = |above| *word == cells[0] && adds_up(row, word, above);
            says_total(word, cells.len() > 1 || is_last) || above.into_iter().flatten().any(is_sum_of)
        }
        _ => words.iter().all(|word| says_total(word, true)),
    }
}
