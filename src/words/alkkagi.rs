use std::fmt::{Display, Formatter, Result};

use crate::games::alkkagi::{Alkkagi, Cause, MAX_POWER, ShotError};
use crate::games::{Game, Side};

fn name(side: Side) -> &'static str {
    Alkkagi.side_name(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::NoStonesLeft(side) => out.write_str(&say!("alkkagi-no-stones-left", side = name(*side))),
            Self::BothWipedOut => out.write_str(say!("alkkagi-both-wiped-out")),
            Self::Level { stones, turns } => out.write_str(&say!("alkkagi-level", stones, turns)),
            Self::Leads { leader, own, other, turns } => {
                out.write_str(&say!("alkkagi-leads", side = name(*leader), own, other, turns))
            }
            Self::Shot(error) => error.fmt(out),
            Self::DamagedEffect(effect) => out.write_str(&say!("alkkagi-damaged-effect", effect)),
        }
    }
}

impl Display for ShotError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Shape => {
                let example = r#"{"stoneId":"A1","angle":90,"power":1}"#;
                out.write_str(&say!("alkkagi-shot-shape", example))
            }
            Self::Missing { key } => out.write_str(&say!("alkkagi-shot-key-missing", key)),
            Self::NotNumber { key, given } => out.write_str(&say!("alkkagi-shot-not-number", key, given)),
            Self::Angle(angle) => out.write_str(&say!("alkkagi-shot-angle", angle)),
            Self::Power(power) => out.write_str(&say!("alkkagi-shot-power", power, max_power = MAX_POWER)),
            Self::Stone { given, shooter: Some(side) } => {
                out.write_str(&say!("alkkagi-shot-not-own-stone", given, side = name(*side)))
            }
            Self::Stone { given, shooter: None } => out.write_str(&say!("alkkagi-shot-no-live-stone", given)),
            Self::EmptySlot(slot) => out.write_str(&say!("alkkagi-shot-empty-slot", slot)),
        }
    }
}
