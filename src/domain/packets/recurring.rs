//! A packet that the owner sends each day or week.

use serde::{Deserialize, Serialize};

use super::{MOST_SHARES, Pot, ShareCount};
use crate::domain::{
    amount::Points,
    fault::Fault,
    ids::RecurringId,
    time::{TimeOfDay, TimeZone, Weekday},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Recurring {
    /// Without one, it is each day.
    pub weekday: Option<Weekday>,
    /// In the board's time zone.
    pub at: TimeOfDay,
    pub total: Points,
    /// Without them, there is one for each member but the owner.
    pub shares: Option<u32>,
    pub greeting: Option<String>,
}

impl Recurring {
    pub fn next(&self, zone: &TimeZone, now_ms: i64) -> i64 {
        self.at.next(zone, self.weekday, now_ms)
    }

    /// A board may outgrow its total, which then makes as many shares as it can.
    pub fn pot(&self, members: u32) -> Result<Pot, Fault> {
        let for_everyone = self.total.0.min(members.into()).clamp(1, MOST_SHARES.into()) as u32;
        Pot::lucky(self.total, ShareCount::of(self.shares.unwrap_or(for_everyone)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Scheduled {
    pub id: RecurringId,
    pub packet: Recurring,
    pub next_at: i64,
}
