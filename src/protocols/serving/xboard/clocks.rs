use std::time::Duration;

use crate::games::PerSide;
use crate::protocols::serving::{Allowance, Course, Refusal, TimeLeft, duration, number};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const CENTISECOND: Duration = Duration::from_millis(10);

/// What `level`, `st`, `time` and `otim` have said.
pub struct Clocks {
    /// 0 for the whole game.
    moves_per_period: u32,
    base: Duration,
    increment: Duration,
    per_move: Option<Duration>,
    own: Option<Duration>,
    opponents: Option<Duration>,
}

impl Default for Clocks {
    /// XBoard's own default.
    fn default() -> Self {
        let base = 5 * MINUTE;
        let increment = Duration::ZERO;
        Clocks { moves_per_period: 40, base, increment, per_move: None, own: None, opponents: None }
    }
}

impl Clocks {
    pub fn set(&mut self, command: &str, text: &str) -> Result<(), Refusal> {
        match (command, &text.split_whitespace().collect::<Vec<_>>()[..]) {
            ("level", [moves, base, increment, ..]) => {
                // The specification keeps what follows the time for later use, as in `25+5`, and has it ignored.
                let end = base.find(|letter: char| !letter.is_ascii_digit() && !":.".contains(letter));
                let base = &base[..end.filter(|&end| end > 0).unwrap_or(base.len())];
                let (minutes, seconds) = base.split_once(':').unwrap_or((base, "0"));
                let base = duration(minutes, MINUTE)? + duration(seconds, SECOND)?;
                let moves_per_period = number(moves)?;
                let increment = duration(increment, SECOND)?;
                *self = Clocks { moves_per_period, base, increment, per_move: None, ..*self };
            }
            ("st", [seconds]) => self.per_move = Some(duration(seconds, SECOND)?),
            ("time", [left]) => self.own = Some(duration(left, CENTISECOND)?),
            ("otim", [left]) => self.opponents = Some(duration(left, CENTISECOND)?),
            _ => return Err("wrong number of parameters".into()),
        }
        Ok(())
    }

    pub fn reset(&mut self) {
        self.own = None;
        self.opponents = None;
    }

    /// For the side to move.
    pub fn allowance(&self, course: &Course) -> Allowance {
        let clock = |side| {
            let left = if side == course.side_to_move() { self.own } else { self.opponents };
            let made = ((course.history().1.len() / 2) as u32).checked_rem(self.moves_per_period);
            let moves_to_go = made.map(|made| self.moves_per_period - made);
            TimeLeft { remaining: left.unwrap_or(self.base), increment: self.increment, moves_to_go }
        };
        self.per_move.map_or_else(|| Allowance::Clocks(PerSide::from_fn(clock)), Allowance::PerMove)
    }
}
