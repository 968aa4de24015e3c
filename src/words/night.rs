//! The sentences of a club night.

use std::fmt::{Display, Formatter, Result};

use crate::league::night::{
    CODE_LENGTHS, DeadlineError, LONGEST_PRIZE, LONGEST_WELCOME, LeftOut, MOST_PRIZES, RulesError,
};

impl Display for RulesError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            RulesError::LongWelcome => {
                out.write_str(&say!("night-words-long-welcome", longest_welcome = LONGEST_WELCOME))
            }
            RulesError::ManyPrizes => out.write_str(&say!("night-words-many-prizes", most_prizes = MOST_PRIZES)),
            RulesError::LongPrize => out.write_str(&say!("night-words-long-prize", longest_prize = LONGEST_PRIZE)),
            RulesError::Code => {
                out.write_str(&say!("night-words-code-length", least = CODE_LENGTHS.start(), most = CODE_LENGTHS.end()))
            }
        }
    }
}

impl Display for DeadlineError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            DeadlineError::Unreadable(text) => out.write_str(&say!("night-words-no-deadline", text)),
            DeadlineError::DayOrMonth(text) => out.write_str(&say!("night-words-day-or-month", text)),
        }
    }
}

impl Display for LeftOut {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            LeftOut::BracketDrawn => out.write_str(say!("night-words-after-bracket")),
            LeftOut::LastRoundDrawn => out.write_str(say!("night-words-after-last-round")),
            LeftOut::Withdrawn => out.write_str(say!("night-words-withdrawn")),
            LeftOut::Refused(why) => out.write_str(&say!("night-words-refused", why)),
        }
    }
}

/// In this computer's time zone, in a form that can be typed as a deadline.
pub fn local_time(seconds: i64) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    moment.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
