//! Days of the UTC calendar.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const SECONDS_PER_DAY: i64 = 86_400;

/// A day from 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

fn days_in_month(year: u16, month: u8) -> u8 {
    let is_leap_year = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(is_leap_year),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn months() -> impl Iterator<Item = (u16, u8)> {
    (1970..=Date::LAST.year).flat_map(|year| (1..=12).map(move |month| (year, month)))
}

impl Date {
    /// The day of a run that has no clock, so that its output is always the same.
    pub const FIXED: Date = Date { year: 2000, month: 1, day: 1 };
    const LAST: Date = Date { year: 9999, month: 12, day: 31 };

    /// When [`Date::FIXED`] began.
    pub const FIXED_UNIX_SECONDS: i64 = 946_684_800;

    /// The Unix seconds of a moment such as `2026-01-31T23:30:00-05:00`.
    pub fn unix_seconds_of(text: &str) -> Option<i64> {
        let (date, time) = text.split_once(['T', 't', ' '])?;
        let (clock, zone) = time.split_at(time.find(['Z', 'z', '+', '-'])?);
        let minutes = |text: &str| {
            let mut parts = text.split(':').map(|part| part.parse::<u8>().ok().map(i64::from));
            Some(
                60 * parts.next()?.filter(|&hours| hours < 24)?
                    + parts.next()?.filter(|&minutes| minutes < 60)?,
            )
        };
        let ahead = match zone.split_at(1) {
            ("Z" | "z", "") => 0,
            ("+", offset) => minutes(offset)?,
            ("-", offset) => -minutes(offset)?,
            _ => return None,
        };
        let date: Date = date.parse().ok()?;
        let earlier = months().take_while(|&month| month < (date.year, date.month));
        let days: i64 = earlier.map(|(year, month)| i64::from(days_in_month(year, month))).sum();
        let seconds = clock.split([':', '.']).nth(2).map_or(Some(0), |seconds| seconds.parse::<u8>().ok())?;
        // A leap second stays in its own day.
        Some(
            (days + i64::from(date.day) - 1) * SECONDS_PER_DAY
                + 60 * (minutes(clock)? - ahead)
                + i64::from(seconds.min(59)),
        )
    }

    /// A clock that is far wrong gives the first or the last day.
    pub fn from_unix_seconds(seconds: i64) -> Date {
        let mut days = seconds.max(0) / SECONDS_PER_DAY;
        for (year, month) in months() {
            let length = i64::from(days_in_month(year, month));
            if days < length {
                return Date { year, month, day: days as u8 + 1 };
            }
            days -= length;
        }
        Date::LAST
    }
}

/// A moment in UTC, as a log has it.
pub fn timestamp(unix_seconds: i64) -> String {
    let seconds = unix_seconds.rem_euclid(SECONDS_PER_DAY);
    format!(
        "{}T{:02}:{:02}:{:02}Z",
        Date::from_unix_seconds(unix_seconds),
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

impl Default for Date {
    fn default() -> Date {
        Date::FIXED
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Date, String> {
        let parse = || {
            let mut parts = text.splitn(3, '-');
            let year = parts.next()?.parse().ok().filter(|year| (1970..=Date::LAST.year).contains(year))?;
            let month = parts.next()?.parse().ok().filter(|month| (1..=12).contains(month))?;
            let day =
                parts.next()?.parse().ok().filter(|day| (1..=days_in_month(year, month)).contains(day))?;
            Some(Date { year, month, day })
        };
        parse().ok_or_else(|| format!("'{text}' is not a date; write it like 2026-01-31"))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Date, String> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unix_times_fall_on_the_right_day() {
        let days = [
            (-5, "1970-01-01"),
            (951_868_799, "2000-02-29"),
            (4_107_542_400, "2100-03-01"),
            (i64::MAX, "9999-12-31"),
        ];
        for (seconds, day) in days {
            assert_eq!(Date::from_unix_seconds(seconds).to_string(), day);
            assert_eq!(day.parse(), Ok(Date::from_unix_seconds(seconds)));
        }
        assert!("2026-02-29".parse::<Date>().is_err());
    }

    #[test]
    fn a_moment_falls_on_its_utc_day() {
        let day = |text| Date::unix_seconds_of(text).map(Date::from_unix_seconds).map(String::from);
        assert_eq!(day("2026-12-31T23:30:00.5-05:00").as_deref(), Some("2027-01-01"));
        assert_eq!(day("2024-03-01T00:30:00+01:00").as_deref(), Some("2024-02-29"));
        assert_eq!(day("2026-06-15T23:59:60Z").as_deref(), Some("2026-06-15"));
        assert_eq!(
            [day("2026-06-15"), day("2026-06-15T25:00:00Z"), day("2026-06-15T12:00:00")],
            [None, None, None]
        );
    }
}
