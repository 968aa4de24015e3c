use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A week: far above real use, and far below where arithmetic on instants overflows.
const LONGEST_MS: u64 = 7 * 24 * 3600 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TimeControl {
    PerMove {
        ms: u64,
    },
    /// `base_ms` for the whole game, or anew for each `moves` moves.
    Game {
        moves: Option<u32>,
        base_ms: u64,
        increment_ms: u64,
    },
    /// For searches to a depth or a number of nodes, and for people.
    Unlimited,
}

/// All that bounds one player's thinking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub time: TimeControl,
    /// The most that one move may take of a clock for the whole game.
    pub move_cap: Option<Duration>,
    /// For an engine, in bytes.
    pub memory: Option<u64>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// By how much an answer may be late and still count. The player is not told.
    pub margin: Duration,
    pub ponder: bool,
    /// Whether an engine or a one-shot program is held to the restrictions. A QuickJS script always is.
    pub sandbox: bool,
}

impl Limits {
    pub fn time_for_move(&self, clock: Clock) -> Duration {
        self.move_cap.filter(|_| clock.runs_on()).map_or(clock.remaining, |cap| cap.min(clock.remaining))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("players-bad-time-control", text = _0))]
pub struct BadTimeControl(String);

impl TimeControl {
    pub const MOVE_TIME_RANGE: std::ops::RangeInclusive<u64> = 1..=LONGEST_MS;
}

impl Default for TimeControl {
    fn default() -> Self {
        TimeControl::PerMove { ms: 2000 }
    }
}

/// From `seconds` or `minutes:seconds`.
fn milliseconds(text: &str) -> Option<u64> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|&number| number >= 0.0);
    let (minutes, seconds) = text.split_once(':').unwrap_or(("0", text));
    let ms = ((number(minutes)? * 60.0 + number(seconds)?) * 1000.0).round();
    (ms <= LONGEST_MS as f64).then_some(ms as u64)
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        if text.trim().eq_ignore_ascii_case("inf") {
            return Ok(TimeControl::Unlimited);
        }
        let parse = || {
            let (moves, rest) = match text.split_once('/') {
                Some((moves, rest)) => (Some(moves.trim().parse().ok().filter(|&moves| moves > 0)?), rest),
                None => (None, text),
            };
            let (base, increment) = rest.split_once('+').unwrap_or((rest, "0"));
            let base_ms = milliseconds(base).filter(|&ms| ms > 0)?;
            let increment_ms = milliseconds(increment)?;
            Some(TimeControl::Game { moves, base_ms, increment_ms })
        };
        parse().ok_or_else(|| BadTimeControl(text.to_owned()))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TimeControl::Unlimited => formatter.write_str("inf"),
            TimeControl::PerMove { ms } => formatter.write_str(&say!("players-time-a-move", ms)),
            TimeControl::Game { moves, base_ms, increment_ms } => {
                if let Some(moves) = moves {
                    write!(formatter, "{moves}/")?;
                }
                write!(formatter, "{}", base_ms as f64 / 1000.0)?;
                if increment_ms > 0 {
                    write!(formatter, "+{}", increment_ms as f64 / 1000.0)?;
                }
                Ok(())
            }
        }
    }
}

/// One player's time in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    pub remaining: Duration,
    moves_made: u32,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        let ms = match control {
            TimeControl::Game { base_ms: 0, increment_ms, .. } => increment_ms,
            TimeControl::PerMove { ms } | TimeControl::Game { base_ms: ms, .. } => ms,
            TimeControl::Unlimited => LONGEST_MS,
        };
        Clock { control, remaining: Duration::from_millis(ms), moves_made: 0 }
    }

    /// After `count` moves that the player was not asked for. They count in a period, and earn no increment.
    pub fn after_given_moves(control: TimeControl, count: u32) -> Clock {
        let periods_ended = if let TimeControl::Game { moves: Some(moves), .. } = control { count / moves } else { 0 };
        Clock { control, remaining: Clock::new(control).remaining * (1 + periods_ended), moves_made: count }
    }

    /// Whether time that one move saves is there for the next.
    pub fn runs_on(&self) -> bool {
        matches!(self.control, TimeControl::Game { .. })
    }

    /// Until the next period begins, counting the move that is due.
    pub fn moves_to_go(&self) -> Option<u32> {
        let TimeControl::Game { moves: Some(moves), .. } = self.control else { return None };
        Some(moves - self.moves_made % moves)
    }

    pub fn increment(&self) -> Duration {
        Duration::from_millis(if let TimeControl::Game { increment_ms, .. } = self.control { increment_ms } else { 0 })
    }

    pub fn charge(&mut self, spent: Duration) {
        self.moves_made += 1;
        if let TimeControl::Game { moves, base_ms, increment_ms } = self.control {
            let new_period = moves.is_some_and(|moves| self.moves_made.is_multiple_of(moves));
            let gained = increment_ms + if new_period { base_ms } else { 0 };
            self.remaining = self.remaining.saturating_sub(spent) + Duration::from_millis(gained);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_read_back_as_written() {
        for (text, shown) in [("10+0.1", "10+0.1"), ("40/2:30", "40/150"), (" 60 ", "60"), ("0.2+0.002", "0.2+0.002")] {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), shown);
        }
        for text in ["", "0", "-1", "1+", "0/10", "ten", "NaN", "1+inf", "1e99", "1+-1"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }

    #[test]
    fn an_openings_moves_count_in_the_period_and_earn_no_increment() {
        let after = |control: &str, count| {
            let clock = Clock::after_given_moves(control.parse().unwrap(), count);
            (clock.remaining.as_secs(), clock.moves_to_go())
        };
        assert_eq!(
            [0, 4, 5, 12].map(|count| after("5/7+1", count)),
            [(7, Some(5)), (7, Some(1)), (14, Some(5)), (21, Some(3))]
        );
        assert_eq!(after("7+1", 12), (7, None));
    }

    #[test]
    fn a_clock_gains_its_increment_and_each_new_period() {
        let mut clock = Clock::new("2/10+1".parse().unwrap());
        let left = [4, 3, 5].map(|seconds| {
            clock.charge(Duration::from_secs(seconds));
            clock.remaining.as_secs()
        });
        assert_eq!(left, [7, 15, 11]);
    }
}
