use std::fmt::{Display, Formatter, Result};

use crate::games::alkkagi::{Alkkagi, Cause, MAX_POWER, ShotError};
use crate::games::{Game, Side};

fn name(side: Side) -> &'static str {
    Alkkagi.side_name(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::NoStonesLeft(side) => write!(out, "{} has no stones left", name(*side)),
            Self::BothWipedOut => write!(out, "neither side has a stone left"),
            Self::Level { stones, turns } => write!(out, "the stones stand {stones} to {stones} after {turns} turns"),
            Self::Leads { leader, own, other, turns } => {
                write!(out, "{} leads {own} to {other} after {turns} turns", name(*leader))
            }
            Self::Shot(error) => error.fmt(out),
            Self::DamagedEffect(effect) => write!(out, "the recorded effect {effect} does not fit the board"),
        }
    }
}

impl Display for ShotError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Shape => out.write_str(r#"a shot is a JSON object such as {"stoneId":"A1","angle":90,"power":1}"#),
            Self::Missing { key } => write!(out, "{key} is missing"),
            Self::NotNumber { key, given } => write!(out, "{key} is {given}, not a number"),
            Self::Angle(angle) => write!(out, "angle is {angle}, outside 0 to 360"),
            Self::Power(power) => write!(out, "power is {power}, outside 0 to {MAX_POWER}"),
            Self::Stone { given, shooter: Some(side) } => {
                write!(out, "stoneId is {given}, not one of {}'s live stones", name(*side))
            }
            Self::Stone { given, shooter: None } => write!(out, "stoneId is {given}, not one of the live stones"),
            Self::EmptySlot(slot) => write!(out, "stoneId is that of slot {slot}, not one of the live stones"),
        }
    }
}
