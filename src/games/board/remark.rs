//! What a move of a repeated cycle did, for rules that ask, or why a move was a foul.

use serde::Serialize;
use strum::Display;

use super::Path;
use crate::games::{GameCause, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Deed {
    Check,
    Chase,
    Offer,
    Idle,
    /// Forbidden in itself, with no cycle.
    Foul,
}

/// Scripts depend on these names.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Remark {
    #[serde(rename = "move")]
    pub action: String,
    pub side: Side,
    #[serde(rename = "kind")]
    pub deed: Deed,
    #[serde(serialize_with = "crate::games::as_text")]
    pub why: GameCause,
    /// The attacks that `why` speaks of, after the move.
    #[serde(skip)]
    pub arrows: Vec<Path>,
}

impl Remark {
    /// One round of a cycle that went round several times alike, or else all of it.
    pub fn one_round(remarks: &[Remark]) -> &[Remark] {
        let repeats = |&length: &usize| remarks.chunks(length).all(|round| round == &remarks[..length]);
        &remarks[..(1..remarks.len()).find(repeats).unwrap_or(remarks.len())]
    }
}
