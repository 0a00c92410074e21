use super::Language;

messages! {
    seconds[count] => "1 second", "{count} seconds", "{count} 秒";
    minutes[count] => "1 minute", "{count} minutes", "{count} 分钟";
    hours[count] => "1 hour", "{count} hours", "{count} 小时";
    days[count] => "1 day", "{count} days", "{count} 天";
    years[count] => "1 year", "{count} years", "{count} 年";
    exact_seconds(whole: u64, tenths: u64) => "{whole}.{tenths} seconds", "{whole}.{tenths} 秒";
    in_time_zone(zone: &str) => "Time zone: {zone}", "时区：{zone}";
    just_now => "just now", "刚刚";
    span_ago(span: &str) => "{span} ago", "{span}前";
}

impl Language {
    /// A length of time in one unit, rounded down. Up to two of the next unit, the finer one is kept.
    pub(crate) fn span(self, seconds: i64) -> String {
        const HOUR: u64 = 3600;
        const DAY: u64 = 24 * HOUR;
        const YEAR: u64 = 365 * DAY;
        match u64::try_from(seconds).unwrap_or(0) {
            seconds if seconds < 60 => self.seconds(seconds),
            seconds if seconds < 2 * HOUR => self.minutes(seconds / 60),
            seconds if seconds < 2 * DAY => self.hours(seconds / HOUR),
            seconds if seconds < 2 * YEAR => self.days(seconds / DAY),
            seconds => self.years(seconds / YEAR),
        }
    }

    /// The same, but to a tenth of a second when it is under ten.
    pub(crate) fn short_span(self, ms: u64) -> String {
        let tenths = ms.div_ceil(100);
        if tenths < 100 { self.exact_seconds(tenths / 10, tenths % 10) } else { self.span(tenths as i64 / 10) }
    }

    /// As a timer shows it, once it is under two days.
    pub(crate) fn counting_down(self, seconds: i64) -> String {
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours @ ..48, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
            _ => self.span(seconds),
        }
    }

    pub(crate) fn ago(self, seconds: i64) -> String {
        if seconds < 60 { self.just_now().into() } else { self.span_ago(&self.span(seconds)) }
    }
}
