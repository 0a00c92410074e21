//! Rows that people put around a table's data: totals, notes and ruled lines.

use super::{Cause, Row};
use crate::domain::folding::{is_unspaced, plain};

const TOTALS: [&str; 15] = [
    "合计人数",
    "总人数",
    "合计",
    "总计",
    "小计",
    "共计",
    "总共",
    "汇总",
    "人数",
    "grand total",
    "subtotal",
    "totals",
    "total",
    "sum",
    "count",
];
/// As a spreadsheet ends the name of a group's own total.
const GROUP_TOTALS: [&str; 4] = ["合计", "小计", "汇总", " total"];
/// Each is followed by a colon.
const NOTES: [&str; 14] = [
    "注",
    "备注",
    "说明",
    "注意",
    "制表",
    "制表人",
    "填表人",
    "审核",
    "导出时间",
    "数据来源",
    "note",
    "notes",
    "source",
    "exported",
];
const INSTRUCTIONS: [&str; 4] = ["必填", "选填", "required", "optional"];
/// A longer cell is data.
const LONGEST_MARGIN: usize = 60;

/// A line of Markdown that opens or closes a block.
pub(super) fn is_fence(row: &Row) -> bool {
    let is_fence = |cell: &str| ["```", "~~~"].iter().any(|mark| cell.starts_with(mark)) && !cell.contains(['\n', ' ']);
    matches!(&row.cells[..], [only] if is_fence(only))
}

/// That, or a line that is ruled with dashes.
pub(super) fn is_drawing(row: &Row) -> bool {
    let is_rule = |cell: &str| cell.chars().all(|character| "-=_:+|─━┼ ".contains(character));
    is_fence(row) || row.filled().all(is_rule)
}

/// As `1,200`, `共2人` or `12 guests`.
fn is_count(cell: &str) -> bool {
    let number = cell.trim_start_matches(['共', '¥', '$', '€', '£', ' ']);
    let unit = number.trim_start_matches(|it: char| it.is_ascii_digit() || ",.% ".contains(it));
    let is_a_phone_number = number.bytes().take_while(u8::is_ascii_digit).count() > 9;
    number.starts_with(|first: char| first.is_ascii_digit())
        && !is_a_phone_number
        && unit.len() <= 12
        && unit.chars().all(char::is_alphabetic)
}

/// What follows the word for a total, if that is at most a count.
fn after_total(cell: &str) -> Option<String> {
    let spaced_out = cell.starts_with(is_unspaced).then(|| cell.replace(' ', ""));
    let rest = TOTALS.iter().find_map(|word| spaced_out.as_deref().unwrap_or(cell).strip_prefix(word))?;
    let rest = rest.trim_matches([':', ' ', '(', ')']);
    (rest.is_empty() || is_count(rest)).then(|| rest.into())
}

/// An article or an act may be called "Total", so the rest of its row has to be counts too.
fn is_total(cells: &[String], is_last: bool) -> bool {
    let words: Vec<&String> =
        cells.iter().filter(|cell| !is_count(cell) && cell.contains(char::is_alphanumeric)).collect();
    let has_counts = words.len() < cells.len();
    match words[..] {
        [] => cells.iter().any(|cell| cell.starts_with('共')),
        [word] if *word != cells[0] && !word.contains(is_unspaced) => false,
        [word] => match after_total(word) {
            Some(count) => has_counts || is_last || !count.is_empty() || word.contains(is_unspaced),
            None => has_counts && GROUP_TOTALS.iter().any(|end| word.ends_with(end)),
        },
        _ => words.iter().all(|word| after_total(word).is_some()),
    }
}

fn is_note(cell: &str) -> bool {
    cell.split_once(':').is_some_and(|(start, _)| NOTES.contains(&start.trim_matches([' ', '*', '#'])))
}

/// As a template has under its headings.
fn is_instruction(cell: &str) -> bool {
    INSTRUCTIONS.contains(&cell) || (cell.starts_with(['(', '[']) && cell.ends_with([')', ']']))
}

/// Why a row below the headings is no data, if it is none.
pub(super) fn margin(row: &Row, is_first: bool, is_last: bool) -> Option<Cause> {
    let first = row.filled().next()?;
    let is_short = row.filled().all(|cell| cell.len() <= LONGEST_MARGIN);
    let is_alone = row.filled().count() == 1;
    let cells: Vec<String> = if is_short { row.filled().map(plain).collect() } else { Vec::new() };
    if is_short && is_total(&cells, is_last) {
        Some(Cause::Total)
    } else if is_note(&plain(&first.chars().take(12).collect::<String>())) && (is_alone || is_last && is_short) {
        Some(Cause::Note)
    } else {
        (is_first && !is_alone && is_short && cells.iter().all(|cell| is_instruction(cell))).then_some(Cause::Note)
    }
}
