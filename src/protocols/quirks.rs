use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// How a FEN spells the horse and the elephant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum PieceLetters {
    Nb,
    He,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TimeUnit {
    Seconds,
    Milliseconds,
}

/// Where engines differ without saying so. What is `None` here is found by trying the engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Quirks {
    /// In a game whose spelling varies, the number of the first side's back rank: 0 or 1.
    pub rank_base: Option<u8>,
    pub piece_letters: Option<PieceLetters>,
    /// Whether a FEN for such a game must leave out the two fields that are always `-`.
    pub short_fen: Option<bool>,
    /// Of UCCI's `go time`.
    pub time_unit: Option<TimeUnit>,
    /// How long it may take to start, or to answer anything off the clock. This one is never probed.
    pub patience_ms: Option<u64>,
}
