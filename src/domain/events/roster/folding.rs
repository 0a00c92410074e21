//! A row's key and secret, as a guest might type them.

use serde::Serialize;

use crate::domain::{folding::bare, names::folded, table::written_whole_number};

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

fn unpadded(key: String) -> String {
    let digits = key.trim_start_matches('0');
    if !digits.is_empty() && key.bytes().all(|byte| byte.is_ascii_digit()) { digits.into() } else { key }
}

/// `a-007 ` and `A-007`, or `00123` and `123`, are the same. No two rows have the same.
pub fn folded_key(typed: &str) -> String {
    let key = folded(typed);
    unpadded(written_whole_number(&key).unwrap_or(key))
}

/// `O’Neil` and `ONeil`, or `José` and `Jose`, are the same too. It claims a row if no other has the same.
fn loose_key(typed: &str) -> String {
    unpadded(bare(&folded_key(typed)))
}

/// A guest who types the whole number where its last digits are asked for is right too.
pub(super) fn folded_secret(typed: &str, last: usize) -> String {
    let secret = folded(typed);
    let plain: Vec<char> = bare(&written_whole_number(&secret).unwrap_or(secret)).chars().collect();
    plain[if last == 0 { 0 } else { plain.len().saturating_sub(last) }..].iter().collect()
}
