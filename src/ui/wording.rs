//! Numbers and times as people say them.

use std::time::Duration;

use crate::system::language;

pub fn thousands(number: impl Into<u64>) -> String {
    language::number(number.into())
}

pub fn points(points: f64) -> String {
    match ((points * 100.0).round() / 100.0, points.fract()) {
        (0.5, _) => "½".into(),
        (_, 0.5) => format!("{}½", thousands(points as u64)),
        (1.0.., 0.0) => thousands(points as u64),
        (rounded, _) => language::number(rounded),
    }
}

pub fn thinking_time(ms: f64) -> String {
    match ms {
        ..10.0 => say!("span-milliseconds", count = format!("{ms:.1}")),
        ..1000.0 => say!("span-milliseconds", count = format!("{ms:.0}")),
        _ => say!("span-exact-seconds", count = format!("{:.1}", ms / 1000.0)),
    }
}

pub fn clock(ms: u64) -> String {
    match ms {
        ..20_000 => format!("0:{:02}.{}", ms / 1000, ms / 100 % 10),
        _ => format!("{}:{:02}", ms / 60_000, ms / 1000 % 60),
    }
}

/// Short, and no more exact than an estimate can be.
pub fn rough_duration(duration: Duration) -> String {
    let seconds = duration.as_secs_f64();
    let in_steps_of = |step: f64, unit: f64| ((seconds / unit / step).round() * step).max(1.0) as u64;
    match seconds {
        ..10.0 => say!("span-seconds", count = in_steps_of(1.0, 1.0)),
        ..57.5 => say!("span-seconds", count = in_steps_of(5.0, 1.0)),
        ..1200.0 => say!("span-minutes", count = in_steps_of(1.0, 60.0)),
        ..5400.0 => say!("span-minutes", count = in_steps_of(5.0, 60.0)),
        ..172_800.0 => say!("span-hours", count = in_steps_of(1.0, 3600.0)),
        _ => say!("span-days", count = in_steps_of(1.0, 86_400.0)),
    }
}

pub fn time_left(duration: Duration) -> String {
    say!("span-left", span = rough_duration(duration))
}

/// From seconds since 1970, in the local time zone.
pub fn date(seconds: i64) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    let local = moment.to_zoned_datetime(jiff::tz::TimeZone::system());
    let month = say!("date-month", number = local.month());
    say!("date-and-time", day = local.day(), month, year = local.year(), time = local.strftime("%H:%M"))
}

/// Error messages begin in lower case, to follow the program's name on the command line.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_is_short_and_round() {
        assert_eq!(
            [0, 7, 43, 58, 310, 2530, 5400, 400_000].map(|seconds| rough_duration(Duration::from_secs(seconds))),
            ["1 sec", "7 sec", "45 sec", "1 min", "5 min", "40 min", "2 hours", "5 days"]
        );
        assert_eq!(time_left(Duration::from_secs(310)), "5 min left");
    }
}
