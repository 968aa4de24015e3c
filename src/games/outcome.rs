use serde::{Deserialize, Serialize};
use strum::{AsRefStr, Display, EnumString, VariantArray};

use super::{GameCause, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, AsRefStr, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    First,
    Second,
    Draw,
    /// Of an imported game that gives none. In JSON it is null.
    #[serde(untagged)]
    Unknown,
}

impl GameResult {
    pub fn win_for(side: Side) -> Self {
        match side {
            Side::First => GameResult::First,
            Side::Second => GameResult::Second,
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            GameResult::First => Some(Side::First),
            GameResult::Second => Some(Side::Second),
            GameResult::Draw | GameResult::Unknown => None,
        }
    }

    /// The `result` of `arena.simulate`.
    pub fn seen_by(self, side: Side) -> &'static str {
        match self.winner() {
            Some(winner) if winner == side => "win",
            Some(_) => "loss",
            None => "draw",
        }
    }

    /// As PGN and XBoard write it, such as `1/2-1/2`.
    pub fn token(self) -> &'static str {
        match self {
            GameResult::First => "1-0",
            GameResult::Second => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unknown => "*",
        }
    }

    /// The score as people write it, such as `1–0`.
    pub fn score(self) -> &'static str {
        match self {
            GameResult::First => "1–0",
            GameResult::Second => "0–1",
            GameResult::Draw => "½–½",
            GameResult::Unknown => "*",
        }
    }
}

/// Why a game ended. Scripts depend on these names.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, AsRefStr, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Wipeout,
    TurnLimit,
    Checkmate,
    Stalemate,
    NoMoves,
    Repetition,
    PerpetualCheck,
    PerpetualChase,
    NoProgress,
    InsufficientMaterial,
    Five,
    ForbiddenMove,
    BoardFull,
    Resignation,
    Agreement,
    Adjudication,
    Arbiter,
    Timeout,
    IllegalMove,
    Crash,
    FalseClaim,
    Restriction,
    Recorded,
}

impl Reason {
    /// Whether a player's fault ended the game, and not its play.
    pub fn is_forfeit(self) -> bool {
        matches!(self, Reason::Timeout | Reason::IllegalMove | Reason::Crash | Reason::FalseClaim | Reason::Restriction)
    }
}

/// The end of a game, before any player's name is put to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending<Cause = GameCause> {
    pub result: GameResult,
    pub reason: Reason,
    pub cause: Cause,
}

impl<Cause> Ending<Cause> {
    pub fn win(winner: Side, reason: Reason, cause: impl Into<Cause>) -> Self {
        Ending { result: GameResult::win_for(winner), reason, cause: cause.into() }
    }

    pub fn draw(reason: Reason, cause: impl Into<Cause>) -> Self {
        Ending { result: GameResult::Draw, reason, cause: cause.into() }
    }
}
