//! Judges, their scores, and the links that invite them and co-hosts.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::domain::{
    articles::Article,
    boards::steps::Step,
    fault::Fault,
    ids::{PersonId, StepId},
    text::ascii_number,
};

/// From 1 to 10, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub u32);

impl FromStr for Score {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let number = ascii_number(typed);
        let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((&number, ""));
        let decimals = decimals.trim_end_matches('0');
        let digits = format!("{whole}{decimals:0>1}");
        let is_plain = decimals.len() <= 1 && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|tenths| is_plain && (10..=100).contains(tenths)).map(Self).ok_or(Fault::NotScore)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// How far a judge has got. It says nothing of their scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Progress {
    pub id: PersonId,
    pub name: String,
    pub scored: u32,
    pub due: u32,
}

/// What one judge sees.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Scorecard {
    /// `None` until it has been reached.
    pub round: Option<Step>,
    pub entries: Vec<Scored>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Scored {
    pub article: Article,
    #[serde(rename = "tenths")]
    pub score: Option<Score>,
    pub is_own: bool,
}

/// A link that makes whoever opens it a judge of `step`, or without one a co-host.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Invitation {
    pub token: String,
    pub name: String,
    pub step: Option<StepId>,
    /// Who has accepted it.
    pub person: Option<PersonId>,
    /// Its person was made for it. Anybody else has a way in of their own, and more to lose.
    #[serde(default)]
    pub signs_in: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_from_one_to_ten_with_one_decimal() {
        for (typed, tenths) in [("8.5", 85), (" 8,5", 85), ("８。５", 85), ("10", 100), ("9.50", 95), ("1.", 10)] {
            assert_eq!(typed.parse(), Ok(Score(tenths)), "{typed}");
        }
        for typed in ["", "0.9", "10.1", "8.55", "85", "+8", "-1", "8.5.1", "eight"] {
            assert_eq!(typed.parse::<Score>(), Err(Fault::NotScore), "{typed}");
        }
    }
}
