//! Starting positions: from a FEN, or one of the 960 from a seed.

use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{CastlingMode, Chess, PositionErrorKinds as Kinds};

use crate::games::PositionError;
use crate::games::random::{Random, Stream};

fn impossible(kinds: Kinds) -> PositionError {
    let faults = [
        (Kinds::MISSING_KING, say!("chess-fen-missing-king")),
        (Kinds::TOO_MANY_KINGS, say!("chess-fen-many-kings")),
        (Kinds::PAWNS_ON_BACKRANK, say!("chess-fen-pawn-on-back-rank")),
        (Kinds::TOO_MUCH_MATERIAL, say!("chess-fen-too-much-material")),
        (Kinds::INVALID_CASTLING_RIGHTS, say!("chess-fen-unfit-castling")),
        (Kinds::INVALID_EP_SQUARE, say!("chess-fen-unfit-en-passant")),
        (Kinds::OPPOSITE_CHECK, say!("chess-fen-opposite-check")),
        (Kinds::IMPOSSIBLE_CHECK, say!("chess-fen-impossible-check")),
    ];
    let first = faults.into_iter().find(|(kind, _)| kinds.contains(*kind));
    PositionError(first.map_or(say!("chess-fen-other-game"), |(_, fault)| fault).into())
}

fn unreadable(error: ParseFenError) -> PositionError {
    let fault = match error {
        ParseFenError::InvalidBoard | ParseFenError::InvalidPocket => say!("chess-fen-board"),
        ParseFenError::InvalidTurn => say!("chess-fen-turn"),
        ParseFenError::InvalidCastling => say!("chess-fen-castling"),
        ParseFenError::InvalidEpSquare => say!("chess-fen-en-passant"),
        ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidRemainingChecks => say!("chess-fen-halfmove-clock"),
        ParseFenError::InvalidFullmoves => say!("chess-fen-move-number"),
        ParseFenError::InvalidFen => say!("chess-fen-fields"),
    };
    PositionError(fault.into())
}

/// Castling rights that only Chess960 has make it a game of Chess960, whatever `mode` says.
pub fn read(text: &str, mode: CastlingMode) -> Result<Chess, PositionError> {
    let fen: Fen = text.split_whitespace().collect::<Vec<_>>().join(" ").parse().map_err(unreadable)?;
    let position = fen
        .clone()
        .into_position(mode)
        .or_else(|_| fen.into_position(CastlingMode::Chess960).map_err(|error| error.kinds()));
    position.map_err(impossible)
}

pub fn chess960_from_seed(seed: u64) -> String {
    chess960((Random::new(seed, Stream::Layout).word() % 960) as usize)
}

/// By Scharnagl's numbering, in which 518 is the usual start.
pub fn chess960(number: usize) -> String {
    const KNIGHTS_AND_REST: [&str; 10] =
        ["NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"];
    let mut white = KNIGHTS_AND_REST[number / 96].to_owned();
    white.insert(number / 16 % 6, 'Q');
    let light = number % 4 * 2 + 1;
    let dark = number / 4 % 4 * 2;
    white.insert(light.min(dark), 'B');
    white.insert(light.max(dark), 'B');
    format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1", white.to_ascii_lowercase())
}
