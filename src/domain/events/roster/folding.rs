//! A row's key and secret, as a guest might type them.

use serde::Serialize;

use crate::domain::{folding::bare, names::folded, text::ungrouped_digits};

/// What a row is claimed with.
#[derive(Serialize)]
pub struct Claim {
    key: String,
    pub loose_key: String,
    secret: String,
}

impl Claim {
    /// `last` is how many of the secret's characters are asked for.
    pub fn by_details(key: &str, secret: &str, last: usize) -> Self {
        Self { key: folded_key(key), loose_key: loose_key(key), secret: folded_secret(secret, last) }
    }

    /// A personal code is a key that needs no secret.
    pub fn by_code(code: &str) -> Self {
        Self { key: bare(code), loose_key: bare(code), secret: String::new() }
    }

    pub(super) fn into_parts(self) -> [String; 3] {
        [self.key, self.loose_key, self.secret]
    }
}

/// The digits and the exponent of `1.38E+10`.
fn in_exponent_form(cell: &str) -> Option<(String, usize)> {
    let (mantissa, exponent) = cell.split_once("E+").or(cell.split_once("e+"))?;
    let digits = mantissa.replacen(['.', ','], "", 1);
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some((digits, exponent.parse().ok()?))
}

/// A spreadsheet has kept only the first digits of a long number.
pub(super) fn is_damaged(cell: &str) -> bool {
    in_exponent_form(cell).is_some_and(|(digits, exponent)| digits.len() <= exponent || exponent >= 15)
}

/// Programs write the whole number 1001 as `1001.0`, `1,001`, `1.001` or `1.001E+03`.
fn whole_number(cell: &str) -> Option<String> {
    if let Some((digits, exponent)) = in_exponent_form(cell).filter(|_| !is_damaged(cell)) {
        return Some(digits[..=exponent].into());
    }
    let whole = [".0", ".00", ",00"].iter().find_map(|decimals| cell.strip_suffix(decimals)).unwrap_or(cell);
    [',', '.'].into_iter().find_map(|separator| ungrouped_digits(whole, separator))
}

fn unpadded(key: String) -> String {
    let digits = key.trim_start_matches('0');
    if !digits.is_empty() && key.bytes().all(|byte| byte.is_ascii_digit()) { digits.into() } else { key }
}

/// `a-007 ` and `A-007`, or `00123` and `123`, are the same. No two rows have the same.
pub fn folded_key(typed: &str) -> String {
    let key = folded(typed);
    unpadded(whole_number(&key).unwrap_or(key))
}

/// `O’Neil` and `ONeil`, or `José` and `Jose`, are the same too. It claims a row if no other has the same.
fn loose_key(typed: &str) -> String {
    unpadded(bare(&folded_key(typed)))
}

/// A guest who types the whole number where its last digits are asked for is right too.
pub(super) fn folded_secret(typed: &str, last: usize) -> String {
    let secret = folded(typed);
    let plain: Vec<char> = bare(&whole_number(&secret).unwrap_or(secret)).chars().collect();
    plain[if last == 0 { 0 } else { plain.len().saturating_sub(last) }..].iter().collect()
}
