//! What went wrong in a turn. These types are a stored format.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The opponent wins in so many moves of its own. With none, the move itself lost the game.
    AllowsWin {
        finish: Finish,
        moves: u32,
    },
    /// The better move is the first of these.
    MissedWin {
        finish: Finish,
        moves: u32,
    },
    /// With the piece, where one is the whole of it.
    LosesMaterial(Option<PieceKind>),
    MissedMaterial(Option<PieceKind>),
    AllowsDraw,
    LosesLead,
    Worsens,
    OwnStoneOut,
    /// The better shot takes two stones or more.
    MissedDouble,
    MissedStone,
    LeftExposed,
}

/// A cause without its details, to count how often it recurs. Scripts depend on these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    AllowsWin,
    MissedWin,
    LosesMaterial,
    MissedMaterial,
    AllowsDraw,
    LosesLead,
    Worsens,
    OwnStoneOut,
    MissedDouble,
    MissedStone,
    LeftExposed,
}

/// How a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    Mate,
    Five,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum PieceKind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    Soldier,
    Advisor,
    Elephant,
    Horse,
    Cannon,
    Chariot,
    Man,
    King,
}

impl Cause {
    pub fn kind(self) -> Kind {
        match self {
            Cause::AllowsWin { .. } => Kind::AllowsWin,
            Cause::MissedWin { .. } => Kind::MissedWin,
            Cause::LosesMaterial(_) => Kind::LosesMaterial,
            Cause::MissedMaterial(_) => Kind::MissedMaterial,
            Cause::AllowsDraw => Kind::AllowsDraw,
            Cause::LosesLead => Kind::LosesLead,
            Cause::Worsens => Kind::Worsens,
            Cause::OwnStoneOut => Kind::OwnStoneOut,
            Cause::MissedDouble => Kind::MissedDouble,
            Cause::MissedStone => Kind::MissedStone,
            Cause::LeftExposed => Kind::LeftExposed,
        }
    }
}
