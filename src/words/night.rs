//! The sentences of a club night.

use std::fmt::{Display, Formatter, Result};

use crate::league::night::{
    CODE_LENGTHS, DeadlineError, LONGEST_PRIZE, LONGEST_WELCOME, LeftOut, MOST_PRIZES, RulesError,
};

impl Display for RulesError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            RulesError::LongWelcome => write!(out, "the welcome has {LONGEST_WELCOME} characters at most"),
            RulesError::ManyPrizes => write!(out, "a night has {MOST_PRIZES} prizes at most"),
            RulesError::LongPrize => write!(out, "a prize has {LONGEST_PRIZE} characters at most"),
            RulesError::Code => {
                write!(out, "a code has {} to {} letters and digits", CODE_LENGTHS.start(), CODE_LENGTHS.end())
            }
        }
    }
}

impl Display for DeadlineError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            DeadlineError::Unreadable(text) => {
                write!(out, "\"{text}\" is no deadline; write it like \"2026-03-14 20:30\", or \"20:30\" for today")
            }
            DeadlineError::DayOrMonth(text) => {
                write!(out, "\"{text}\" could begin with the day or the month; write it like \"2026-03-14 20:30\"")
            }
        }
    }
}

impl Display for LeftOut {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            LeftOut::BracketDrawn => write!(out, "It came after the knockout was drawn."),
            LeftOut::LastRoundDrawn => write!(out, "It came after the last round was drawn."),
            LeftOut::Withdrawn => write!(out, "It has been withdrawn from the league."),
            LeftOut::Refused(why) => write!(out, "The league could not take it: {why}."),
        }
    }
}

/// In this computer's time zone, in a form that can be typed as a deadline.
pub fn local_time(seconds: i64) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    moment.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
