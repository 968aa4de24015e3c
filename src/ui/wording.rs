//! Numbers and times as people say them.

use std::time::Duration;

pub fn thousands(number: impl Into<u64>) -> String {
    indicatif::HumanCount(number.into()).to_string()
}

/// Such as "1 game" or "2,500 games".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

pub fn points(points: f64) -> String {
    match ((points * 100.0).round() / 100.0, points.fract()) {
        (0.5, _) => "½".into(),
        (_, 0.5) => format!("{}½", thousands(points as u64)),
        (1.0.., 0.0) => thousands(points as u64),
        (rounded, _) => rounded.to_string(),
    }
}

pub fn thinking_time(ms: f64) -> String {
    match ms {
        ..10.0 => format!("{ms:.1} ms"),
        ..1000.0 => format!("{ms:.0} ms"),
        _ => format!("{:.1} s", ms / 1000.0),
    }
}

pub fn clock(ms: u64) -> String {
    match ms {
        ..20_000 => format!("0:{:02}.{}", ms / 1000, ms / 100 % 10),
        _ => format!("{}:{:02}", ms / 60_000, ms / 1000 % 60),
    }
}

pub fn time_left(duration: Duration) -> String {
    format!("about {} left", indicatif::HumanDuration(duration.max(Duration::from_secs(1))))
}

/// From seconds since 1970, in the local time zone.
pub fn date(seconds: i64) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    moment.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string()
}

/// Error messages begin in lower case, to follow the program's name on the command line.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
