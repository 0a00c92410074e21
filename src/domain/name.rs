//! Names, and the words that open an account or a packet.

use std::{ops::Deref, str::FromStr};

use serde::Serialize;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::{
    problem::Fault,
    text::{Line, is_invisible},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name(Line<32>);

/// The same for names that a reader could take for each other. Only one account may have it, and
/// only one member of a board.
pub fn likeness(name: &str) -> String {
    unicode_security::skeleton(&folded(name)).flat_map(char::to_lowercase).collect()
}

/// Without regard to case, spacing or full-width forms.
pub fn folded(text: &str) -> String {
    let visible = text.nfkc().filter(|character| !is_invisible(*character));
    // By way of upper case, so that ß is ss.
    visible.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

impl FromStr for Name {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        typed.parse().map(Self)
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// The hash of what was typed, folded. It is only ever compared.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Passphrase(String);

impl FromStr for Passphrase {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        Ok(Self(hex::encode(Sha256::digest(folded(&typed.parse::<Line<200>>()?)))))
    }
}

/// Has no `Debug`, so that it cannot reach a log.
pub struct Password(String);

impl Password {
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl FromStr for Password {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        match typed.chars().count() {
            0 => Err(Fault::Required),
            1..8 => Err(Fault::TooShort { least: 8 }),
            // Keyboards differ in how they compose the same character.
            8..=256 => Ok(Self(typed.nfkc().collect())),
            _ => Err(Fault::TooLong { most: 256 }),
        }
    }
}
