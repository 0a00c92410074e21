//! Numbers and blanks, as programs write them into cells.

use crate::domain::{folding::bare, text::ungrouped_digits};

const NO_VALUES: [&str; 11] = ["", "na", "nan", "null", "none", "tbd", "ref", "value", "无", "暂无", "未知"];

/// As `N/A`, `#REF!` or a dash.
pub fn is_no_value(cell: &str) -> bool {
    cell.len() < 16 && NO_VALUES.contains(&bare(cell).as_str())
}

/// The digits and the exponent of `1.38E+10`.
fn in_exponent_form(cell: &str) -> Option<(String, usize)> {
    let (mantissa, exponent) = cell.split_once("E+").or(cell.split_once("e+"))?;
    let digits = mantissa.replacen(['.', ','], "", 1);
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some((digits, exponent.parse().ok()?))
}

/// A spreadsheet has kept only the first digits of a long number.
pub fn is_damaged(cell: &str) -> bool {
    in_exponent_form(cell).is_some_and(|(digits, exponent)| digits.len() <= exponent || exponent >= 15)
}

/// Programs write the whole number 1001 as `1001.0`, `1,001`, `1.001` or `1.001E+03`.
pub fn written_whole_number(cell: &str) -> Option<String> {
    if let Some((digits, exponent)) = in_exponent_form(cell).filter(|_| !is_damaged(cell)) {
        return Some(digits[..=exponent].into());
    }
    let whole = [".0", ".00", ",00"].iter().find_map(|decimals| cell.strip_suffix(decimals)).unwrap_or(cell);
    [',', '.'].into_iter().find_map(|separator| ungrouped_digits(whole, separator))
}
