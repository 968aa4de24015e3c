//! A deadline as people type it.

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Each has the text that was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeadlineError {
    Unreadable(String),
    /// Some countries write the day first, and others the month.
    DayOrMonth(String),
}

impl std::error::Error for DeadlineError {}

/// In seconds since 1970. A time alone is today's, and a day alone lasts to its end.
pub fn read_deadline(text: &str) -> Result<i64, DeadlineError> {
    read_in(text, &TimeZone::system(), Timestamp::now())
}

fn read_in(text: &str, zone: &TimeZone, now: Timestamp) -> Result<i64, DeadlineError> {
    let text = text.trim();
    if let Ok(moment) = text.parse::<Timestamp>() {
        return Ok(moment.as_second());
    }
    let unreadable = || DeadlineError::Unreadable(text.into());
    let mut plain = crate::league::name_key(text).replace(',', " ");
    if plain.contains('-') && plain.starts_with(|letter: char| letter.is_ascii_digit()) {
        plain = plain.replacen('t', " ", 1);
    }
    let words: Vec<&str> = plain.split_whitespace().filter(|word| *word != "at").collect();
    let read_parts = |length: usize| {
        let (day, time) = words.split_at(length);
        let day = if day.is_empty() { zone.to_datetime(now).date() } else { read_day(day)? };
        if time.is_empty() { Some((day.tomorrow().ok()?, Time::midnight())) } else { Some((day, read_time(time)?)) }
    };
    let found = (0..=words.len()).filter(|_| !words.is_empty()).find_map(read_parts);
    let has_year_last = words.first().is_some_and(|word| word.split('/').nth(2).is_some_and(|year| year.len() == 4));
    let (day, time) =
        found.ok_or_else(|| if has_year_last { DeadlineError::DayOrMonth(text.into()) } else { unreadable() })?;
    zone.to_timestamp(day.to_datetime(time)).map(Timestamp::as_second).map_err(|_| unreadable())
}

fn month_named(word: &str) -> Option<i8> {
    let word = word.trim_end_matches('.');
    MONTHS.iter().zip(1..).find(|(name, _)| word.len() >= 3 && name.starts_with(word)).map(|(_, number)| number)
}

fn read_day(words: &[&str]) -> Option<Date> {
    let (year, month, day) = match *words {
        [word] => match word.trim_end_matches('.').split(['-', '/', '.']).collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => (year, month.parse().ok()?, day),
            [day, month, year] if word.contains('.') => (year, month.parse().ok()?, day),
            // With slashes, countries differ in the order. Only a number over 12, or twice the same, settles it.
            [first, second, year] if word.contains('/') => match (first.parse().ok()?, second.parse().ok()?) {
                (day, month) if day > 12 || day == month => (year, month, first),
                (month, day) if day > 12 => (year, month, second),
                _ => return None,
            },
            _ => return None,
        },
        [first, second, year] => match month_named(first) {
            Some(month) => (year, month, second),
            None => (year, month_named(second)?, first),
        },
        _ => return None,
    };
    let year = year.parse().ok().filter(|year| *year >= 1970)?;
    Date::new(year, month, day.trim_end_matches('.').parse().ok()?).ok()
}

fn read_time(words: &[&str]) -> Option<Time> {
    let (clock, half) = match *words {
        [clock] => clock.split_at(clock.find(char::is_alphabetic).unwrap_or(clock.len())),
        [clock, half] => (clock, half),
        _ => return None,
    };
    let numbers: Vec<i8> = clock.split([':', '.']).map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (hour, minute, second) = match numbers[..] {
        [hour] if !half.is_empty() => (hour, 0, 0),
        [hour, minute] => (hour, minute, 0),
        [hour, minute, second] if clock.contains(':') => (hour, minute, second),
        _ => return None,
    };
    let hour = match half.replace('.', "").as_str() {
        "" => hour,
        "am" if (1..=12).contains(&hour) => hour % 12,
        "pm" if (1..=12).contains(&hour) => hour % 12 + 12,
        _ => return None,
    };
    Time::new(hour, minute, second, 0).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Nine hours ahead of UTC, where it is already 14 March.
    fn read(text: &str) -> Result<String, DeadlineError> {
        let zone = TimeZone::posix("KST-9").unwrap();
        let seconds = read_in(text, &zone, "2026-03-13T23:00:00Z".parse().unwrap())?;
        Ok(Timestamp::from_second(seconds).unwrap().to_string())
    }

    #[test]
    fn a_deadline_is_local_time_in_any_usual_spelling() {
        for text in [
            "2026-03-14 20:30",
            "2026-03-14T20:30:00",
            " 2026/3/14  20.30 ",
            "14.03.2026, 20:30",
            "14/03/2026 20:30",
            "3/14/2026 8:30 pm",
            "14 March 2026 at 8:30 pm",
            "Mar 14, 2026 8:30PM",
            "20:30",
            "２０：３０",
            "8:30 p.m.",
            "2026-03-14T12:30:00+01:00",
        ] {
            assert_eq!(read(text).as_deref(), Ok("2026-03-14T11:30:00Z"), "{text}");
        }
        assert_eq!(read("2026-03-14").as_deref(), Ok("2026-03-14T15:00:00Z"));
        assert_eq!(read("12 am").as_deref(), Ok("2026-03-13T15:00:00Z"));
    }

    #[test]
    fn what_could_mean_two_moments_or_none_is_refused() {
        assert_eq!(read("03/04/2026 20:30"), Err(DeadlineError::DayOrMonth("03/04/2026 20:30".into())));
        for text in ["", "soon", "8", "25:00", "13 pm", "2026-02-30 10:00", "14.03.26", "20:30 CET"] {
            assert_eq!(read(text), Err(DeadlineError::Unreadable(text.into())));
        }
    }
}
