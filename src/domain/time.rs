//! Times as programs and people give them.

use std::{fmt, str::FromStr};

use jiff::{
    ToSpan,
    civil::{Date, DateTime, Time},
    tz,
};

use serde::{Deserialize, Serialize};

use super::{choices::choices, fault::Fault, text::ascii_number};

/// A zone of the IANA database, such as `Asia/Shanghai`.
#[derive(Clone, Debug)]
pub struct TimeZone(tz::TimeZone);

impl TimeZone {
    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn date(&self, seconds: i64) -> Date {
        self.0.to_datetime(jiff::Timestamp::from_second(seconds).unwrap_or_default()).date()
    }

    /// What a clock in this zone showed, as `01-31 19:30:05`.
    pub fn clock_time(&self, seconds: i64) -> String {
        let shown = self.0.to_datetime(jiff::Timestamp::from_second(seconds).unwrap_or_default());
        shown.strftime("%m-%d %T").to_string()
    }

    /// Unix seconds, from Unix seconds or from what a clock in this zone shows, as `2030-01-31T19:30`.
    pub fn moment(&self, typed: &str) -> Result<i64, Fault> {
        let typed = typed.trim();
        if let Ok(seconds) = typed.parse::<u32>() {
            return Ok(seconds.into());
        }
        if let Ok(with_offset) = typed.parse::<jiff::Timestamp>() {
            return Ok(with_offset.as_second());
        }
        let shown: DateTime =
            typed.parse().map_err(|_| if typed.is_empty() { Fault::Required } else { Fault::NotTime })?;
        Ok(self.0.to_timestamp(shown).map_err(|_| Fault::NotTime)?.as_second())
    }
}

choices! {
    pub enum Weekday {
        Monday = "monday",
        Tuesday = "tuesday",
        Wednesday = "wednesday",
        Thursday = "thursday",
        Friday = "friday",
        Saturday = "saturday",
        Sunday = "sunday",
    }
}

/// As `09:30`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(inline)]
pub struct TimeOfDay(String);

impl TimeOfDay {
    /// The first time after `now` that a clock in `zone` shows it, on any day or on this one of the week. Both are
    /// in milliseconds.
    pub fn next(&self, zone: &TimeZone, weekday: Option<Weekday>, now: i64) -> i64 {
        let time = self.0.parse().unwrap_or_default();
        let is_the_day = |day: &Date| weekday.is_none_or(|it| day.weekday().to_monday_zero_offset() == it as i8);
        let moment = |day: Date| Some(zone.0.to_timestamp(day.to_datetime(time)).ok()?.as_millisecond());
        let days = zone.date(now / 1000).series(1.day());
        days.filter(is_the_day).filter_map(moment).find(|moment| *moment > now).unwrap_or(i64::MAX)
    }
}

impl Default for TimeOfDay {
    fn default() -> Self {
        Self("09:00".into())
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl FromStr for TimeOfDay {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let time = Time::strptime("%H:%M", ascii_number(typed)).map_err(|_| Fault::NotTimeOfDay)?;
        Ok(Self(time.strftime("%H:%M").to_string()))
    }
}

/// As `2030-01-31T11:30:00Z`.
pub fn rfc_3339(seconds: i64) -> String {
    jiff::Timestamp::from_second(seconds).unwrap_or_default().to_string()
}

impl Default for TimeZone {
    fn default() -> Self {
        Self(tz::TimeZone::UTC)
    }
}

impl FromStr for TimeZone {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        tz::TimeZone::get(typed.trim()).map(Self).map_err(|_| Fault::NotTimeZone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_of_day_keeps_to_the_clock_when_that_changes() {
        let london: TimeZone = "Europe/London".parse().unwrap();
        let next = |time: &str, weekday, now: &str| {
            let now = london.moment(now).unwrap() * 1000;
            rfc_3339(time.parse::<TimeOfDay>().unwrap().next(&london, weekday, now) / 1000)
        };
        assert_eq!(next("9:00", None, "2030-03-30T08:59"), "2030-03-30T09:00:00Z");
        assert_eq!(next("０９：００", None, "2030-03-30T09:00"), "2030-03-31T08:00:00Z");
        assert_eq!(next("01:30", None, "2030-03-30T09:00"), "2030-03-31T01:30:00Z");
        assert_eq!(next("01:30", None, "2030-10-27T00:30Z"), "2030-10-28T01:30:00Z");
        assert_eq!(next("09:00", Some(Weekday::Friday), "2030-01-04T09:00"), "2030-01-11T09:00:00Z");
        assert_eq!("25:00".parse::<TimeOfDay>(), Err(Fault::NotTimeOfDay));
    }

    #[test]
    fn a_clock_time_is_read_in_its_zone() {
        let shanghai: TimeZone = "asia/shanghai".parse().unwrap();
        for typed in ["1893456000", "2030-01-01T08:00", "2030-01-01 08:00:00", "2030-01-01T00:00Z"] {
            assert_eq!(shanghai.moment(typed), Ok(1_893_456_000), "{typed}");
        }
        assert_eq!(shanghai.moment("tomorrow"), Err(Fault::NotTime));
    }
}
