//! What a command's sender says about it, so that it acts once, and on what they were looking at.

use std::str::FromStr;

use serde::Serialize;

use super::{fault::Fault, text::RequestId};

/// Scripts hold a number in a float.
const LARGEST_NUMBER: u64 = 1 << 53;

#[derive(Clone, Default)]
pub struct Precautions {
    pub request: Option<RequestId>,
    pub seen: Option<AsOf>,
}

/// The `as_of` of something that was read.
#[derive(Clone, Copy, Serialize)]
pub struct AsOf(u64);

impl FromStr for AsOf {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        typed.trim().parse().ok().filter(|number| *number <= LARGEST_NUMBER).map(Self).ok_or(Fault::NotWholeNumber)
    }
}

impl AsOf {
    /// Whether it is from before the change numbered `revised`.
    pub fn is_before(self, revised: Option<u64>) -> bool {
        Some(self.0) < revised
    }
}
