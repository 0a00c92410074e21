//! Rows that people put around a table's data: notes and ruled lines.

use super::Row;
use crate::domain::folding::plain;

/// Each is followed by a colon.
const NOTES: &str = "注 备注 说明 注意 制表 制表人 填表人 审核 导出时间 数据来源 note notes source exported";
const INSTRUCTIONS: [&str; 4] = ["必填", "选填", "required", "optional"];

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

/// It starts as a note does, and has little else.
pub(super) fn is_note(row: &Row, is_last: bool) -> bool {
    let start = plain(&row.filled().take(1).flat_map(str::chars).take(12).collect::<String>());
    let is_labelled =
        |(label, _): (&str, &str)| NOTES.split(' ').any(|note| note == label.trim_matches([' ', '*', '#']));
    let is_short = || row.filled().all(|cell| cell.len() <= 60);
    start.split_once(':').is_some_and(is_labelled) && (row.filled().count() == 1 || is_last && is_short())
}

/// As a template has under its headings.
pub(super) fn is_instructions(row: &Row) -> bool {
    let is_one =
        |cell: String| INSTRUCTIONS.contains(&&*cell) || (cell.starts_with(['(', '[']) && cell.ends_with([')', ']']));
    row.filled().count() > 1 && row.filled().map(plain).all(is_one)
}
