//! A column of dates, as exports and spreadsheets write them.

use jiff::{SignedDuration, civil};

use crate::domain::{choices::choices, fault::Fault, text::ascii_number, time::TimeZone};

const YEAR: i64 = 366 * 86_400;
/// A spreadsheet counts days from here.
const SERIAL_ZERO: civil::DateTime = civil::datetime(1899, 12, 30, 0, 0, 0, 0);
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

choices! {
    /// Of a date such as `8/4/2016` or `24-01-05`.
    pub enum DateOrder {
        MonthFirst = "mdy",
        DayFirst = "dmy",
        YearFirst = "ymd",
    }
}

/// The three numbers of its date as written, and what follows them.
fn split(cell: &str) -> Option<([&str; 3], &str)> {
    let mut rest = cell;
    let mut parts = [""; 3];
    for (place, part) in parts.iter_mut().enumerate() {
        let marks: &[char] = if place == 0 { &[] } else { &['/', '-', '.', '年', '月', ' '] };
        rest = rest.trim_start_matches(marks);
        (*part, rest) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit()).unwrap_or(rest.len()));
    }
    (!parts.contains(&"")).then_some((parts, rest.trim_start_matches(['日', '号', '號', ',', '.', 'T', ' '])))
}

impl DateOrder {
    /// From the whole column, given as each row's line and cell. An order is ruled out by a date that it cannot read,
    /// or puts years ahead, and that another can.
    pub(super) fn of<'a>(cells: impl Iterator<Item = (u32, &'a str)>, now: i64) -> Result<Self, Fault> {
        let utc = TimeZone::default();
        let mut possible = Self::ALL.to_vec();
        let mut settled_by = 0;
        let mut unsure = Vec::new();
        for (line, cell) in cells.filter(|(_, cell)| split(&ascii_number(cell)).is_some_and(|(it, _)| it[0].len() <= 2))
        {
            let readings = Self::ALL.map(|order| moment(cell, &utc, order).filter(|moment| *moment < now + YEAR));
            let can_read = |order: &Self| readings[*order as usize].is_some();
            if Self::ALL.iter().any(can_read) && !possible.iter().all(can_read) {
                if !possible.iter().any(can_read) {
                    return Err(Fault::MixedDates { one: settled_by, other: line });
                }
                possible.retain(can_read);
                settled_by = line;
            }
            unsure.push((line, readings));
        }
        let differ = |readings: &[Option<i64>; 3]| {
            possible.iter().any(|it| readings[*it as usize] != readings[possible[0] as usize])
        };
        match unsure.iter().find(|(_, readings)| differ(readings)) {
            Some((line, _)) => Err(Fault::UnsureDate { line: *line }),
            None => Ok(possible[0]),
        }
    }
}

/// Unix seconds. A time without an offset of its own is in `zone`.
pub(super) fn moment(cell: &str, zone: &TimeZone, order: DateOrder) -> Option<i64> {
    let cell = ascii_number(cell);
    let in_zone = |shown: civil::DateTime| zone.moment(&shown.to_string()).ok();
    let seconds = if let Some(shown) = run_together(&cell) {
        in_zone(shown)?
    } else if let Ok(number) = cell.replacen(',', ".", 1).parse::<f64>() {
        match number {
            // The years 1970 to 2099.
            25_569.0..73_051.0 => in_zone(SERIAL_ZERO + SignedDuration::from_secs((number * 86_400.0).round() as i64))?,
            1e8..1e11 => number as i64,
            1e11..1e14 => number as i64 / 1000,
            1e14..1e17 => number as i64 / 1_000_000,
            _ => return None,
        }
    } else if let Ok(moment) = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(&cell) {
        moment.as_second()
    } else if let Ok(moment) = jiff::Timestamp::strptime("%a %b %d %T %z %Y", &cell) {
        moment.as_second()
    } else {
        let cell = cell.replace(" UTC", "Z").replace(" GMT", "Z").replace("Z+", "+").replace("Z-", "-");
        zone.moment(&in_iso_form(&without_month_name(&cell).unwrap_or(cell), order)?).ok()?
    };
    (seconds > 0).then_some(seconds)
}

/// As `20240105`, `202401051130` or `20240105113000`.
fn run_together(cell: &str) -> Option<civil::DateTime> {
    let digits = cell.replacen(['T', ' '], "", 1);
    let has_form = [8, 12, 14].contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit());
    let shown = civil::DateTime::strptime("%Y%m%d%H%M%S", format!("{digits:0<14}")).ok();
    shown.filter(|shown| has_form && (1970..2100).contains(&shown.year()))
}

/// `4 Aug 2016 11:52`, `4-Aug-16` or `Thursday, August 4th, 2016 at 11:52`, as `2016-8-4 11:52`.
fn without_month_name(cell: &str) -> Option<String> {
    let cell = cell.to_ascii_lowercase();
    // JavaScript adds the zone's name in brackets.
    let cell = cell.split(" (").next()?;
    let has_marks = cell.split(' ').next()?.matches(['-', '/']).count() == 2;
    let cell = if has_marks { cell.replacen(['-', '/'], " ", 2) } else { cell.into() };
    let is_idle = |word: &str| word.is_empty() || word == "at" || word.ends_with("day") || WEEKDAYS.contains(&word);
    let words: Vec<&str> = cell.split([' ', ',']).filter(|word| !is_idle(word)).collect();
    let month = |word: &str| MONTHS.iter().position(|name| word.starts_with(name));
    let [first, second, year, time @ ..] = &words[..] else { return None };
    let (month, day) = month(first).map(|month| (month, second)).or(month(second).map(|month| (month, first)))?;
    let day = day.trim_end_matches(|last: char| !last.is_ascii_digit());
    let (year, day) = if day.len() == 4 { (day, *year) } else { (*year, day) };
    Some(format!("{}-{}-{day} {}", with_century(year)?, month + 1, time.join(" ")))
}

fn with_century(year: &str) -> Option<String> {
    match year.len() {
        2 if year < "70" => Some(format!("20{year}")),
        2 => Some(format!("19{year}")),
        4 => Some(year.into()),
        _ => None,
    }
}

fn in_iso_form(cell: &str, order: DateOrder) -> Option<String> {
    let (parts, time) = split(cell)?;
    let [year, month, day] = match (parts, order) {
        ([year, _, _], _) if year.len() == 4 || cell[year.len()..].starts_with('年') => parts,
        (_, DateOrder::YearFirst) => parts,
        ([month, day, year], DateOrder::MonthFirst) | ([day, month, year], DateOrder::DayFirst) => [year, month, day],
    };
    Some(format!("{}-{month:0>2}-{day:0>2}T{}", with_century(year)?, clock_time(time)?))
}

/// `7:52 PM`, `7 p.m.` or `星期四 下午7点52分`, as `19:52`. Any offset stays.
fn clock_time(written: &str) -> Option<String> {
    let time = written.to_ascii_uppercase().replace(' ', "").replace(".M.", "M").replace('秒', "");
    let (words, time) = time.split_at(time.find(|it: char| it.is_ascii_digit()).unwrap_or(time.len()));
    let is_weekday = |character: char| "星期周週一二三四五六日天月火水木金土曜()".contains(character);
    let half = ["AM", "PM"].into_iter().find(|half| time.contains(half));
    let time = time.replace(half.unwrap_or_default(), "").replace(['时', '時', '点', '點', '分'], ":");
    let (hour, rest) = time.split_once(':').unwrap_or((if time.is_empty() { "0" } else { &time }, ""));
    let hour = match (half.unwrap_or(words.trim_start_matches(is_weekday)), hour.parse::<u8>().ok()?) {
        ("", hour) => hour,
        ("AM" | "上午" | "凌晨" | "早上" | "早" | "午前" | "오전", hour @ ..=12) => hour % 12,
        ("PM" | "下午" | "午後" | "오후", hour) => hour % 12 + 12,
        // Twelve at night could belong to either day.
        ("晚上" | "晚" | "傍晚" | "夜里", hour @ (5..=11 | 17..)) | ("中午", hour @ 1..=2) => hour % 12 + 12,
        ("中午", hour @ 11..=14) => hour,
        _ => return None,
    };
    let rest = rest.trim_end_matches(':');
    // As in GMT+8.
    let short_offset = rest.rsplit_once(['+', '-']).filter(|(_, hours)| hours.len() == 1);
    let rest = short_offset.map_or(rest.into(), |(_, hours)| format!("{}0{hours}", &rest[..rest.len() - 1]));
    Some(format!("{hour:02}:{rest:0>2}"))
}

#[cfg(test)]
mod tests {
    use super::{DateOrder::*, *};
    use crate::domain::time::rfc_3339;

    const NOW: i64 = 1_800_000_000;

    #[test]
    fn a_date_is_read_as_exports_write_it() {
        let shanghai = "Asia/Shanghai".parse().unwrap();
        for cell in [
            "1470311520",
            "1470311520.0",
            "1470311520000",
            "1470311520000000",
            "201608041952",
            "20160804195200",
            "20160804T195200",
            "42586.827777778",
            "42586,827777778",
            "8/4/2016 19:52",
            "08/04/16 7:52:00 PM",
            "2016-08-04T11:52:00.000Z",
            "2016-08-04 11:52:00 UTC",
            "2016-08-04 06:52:00 -0500",
            "2016/8/4 19:52",
            "2016/8/4 下午7:52",
            "2016/8/4 晚7点52",
            "2016. 8. 4. 오후 7:52",
            "8/4/2016 7:52 p.m.",
            "2016-08-04 19:52 GMT+8",
            "2016. 8. 4. 19:52",
            "4 Aug 2016 19:52:00",
            "4-Aug-16 19:52",
            "04/Aug/16 7:52 PM",
            "Thu Aug 04 2016 19:52:00 GMT+0800 (China Standard Time)",
            "August 4, 2016 7:52 PM",
            "Thursday, August 4th, 2016 at 7:52pm",
            "2016年8月4日 19：52",
            "16年8月4日星期四 晚上7点52分",
            "Thu, 04 Aug 2016 11:52:00 GMT",
            "Thu Aug 04 11:52:00 +0000 2016",
        ] {
            assert_eq!(moment(cell, &shanghai, MonthFirst), Some(1_470_311_520), "{cell}");
        }
        for cell in [
            "yesterday",
            "2016/8/4 半夜1:05",
            "2016/8/4 晚上12:05",
            "2016",
            "160804",
            "8/4",
            "2/30/2016",
            "1969-01-01",
            "105/8/4",
            "NaN",
            "2016-08-04 25:00",
        ] {
            assert_eq!(moment(cell, &shanghai, MonthFirst), None, "{cell}");
        }
        for (cell, meant) in [
            ("202401051130", "2024-01-05T11:30:00Z"),
            ("20240105", "2024-01-05T00:00:00Z"),
            ("2024/3/14 下午3:05", "2024-03-14T15:05:00Z"),
            ("2024/3/14 上午12:05", "2024-03-14T00:05:00Z"),
            ("2024/3/14 中午12:05", "2024-03-14T12:05:00Z"),
            ("2024/3/14 3 PM", "2024-03-14T15:00:00Z"),
            ("45365.4375", "2024-03-14T10:30:00Z"),
        ] {
            assert_eq!(moment(cell, &TimeZone::default(), DayFirst).map(rfc_3339).as_deref(), Some(meant), "{cell}");
        }
    }

    #[test]
    fn the_order_is_settled_from_the_whole_column_or_asked_about() {
        for (cells, order) in [
            (&["8/4/2016", "1/26/2016 19:30"][..], Ok(MonthFirst)),
            (&["8.4.2016", "26.1.2016", "99.99.2016"], Ok(DayFirst)),
            (&["2016-01-02", "3/3/2016", "24年1月5日"], Ok(MonthFirst)),
            (&["24-01-05", "24-02-30", "24-01-31"], Ok(YearFirst)),
            (&["24-01-05", "31-01-05"], Ok(DayFirst)),
            (&["24-01-05", "99-01-05"], Ok(YearFirst)),
            (&["24-01-05", "23-12-25"], Err(Fault::UnsureDate { line: 2 })),
            (&["3/3/2016", "8/4/2016"], Err(Fault::UnsureDate { line: 3 })),
            (&["1/26/2016", "26/1/2016"], Err(Fault::MixedDates { one: 2, other: 3 })),
        ] {
            assert_eq!(DateOrder::of((2..).zip(cells.iter().copied()), NOW), order, "{cells:?}");
        }
    }
}
