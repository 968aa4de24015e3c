//! What an engine did against its protocol. These types are a stored format.

use serde::{Deserialize, Serialize};

use super::json::JsonFault;
use crate::games::Reason;

const LONGEST_QUOTE: usize = 80;

/// An engine's own words, cut short if need be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quote(pub String);

pub fn quote(text: &str) -> Quote {
    let text = text.trim();
    let mut short: String = text.chars().take(LONGEST_QUOTE).collect();
    short.extend((short.len() < text.len()).then_some('…'));
    Quote(short)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProtocolFault {
    MovedOutOfTurn(Quote),
    DeniedHavingMove(Quote),
    RefusedCommand { answer: Quote, command: Quote },
    RefusedLegalMove(Quote),
    RefusedLegalPosition,
    RefusedBoard { size: u8, answer: Quote },
    OffTheBoard { size: u8, answer: Quote },
    UnfittingAnswer(Quote),
    ErrorForMove(Quote),
    LacksSwap2(Quote),
    Flooded { megabytes: usize },
    Json(JsonFault),
}

impl ProtocolFault {
    pub fn reason(&self) -> Reason {
        match self {
            Self::RefusedCommand { .. } | Self::RefusedLegalMove(_) | Self::RefusedLegalPosition => Reason::FalseClaim,
            Self::RefusedBoard { .. } => Reason::Crash,
            Self::Json(fault) => fault.reason(),
            Self::Flooded { .. } => Reason::Restriction,
            Self::MovedOutOfTurn(_)
            | Self::DeniedHavingMove(_)
            | Self::OffTheBoard { .. }
            | Self::UnfittingAnswer(_)
            | Self::ErrorForMove(_)
            | Self::LacksSwap2(_) => Reason::IllegalMove,
        }
    }
}
