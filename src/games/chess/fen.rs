//! Starting positions: from a FEN, or one of the 960 from a seed.

use shakmaty::fen::{Fen, ParseFenError};
use shakmaty::{CastlingMode, Chess, PositionErrorKinds as Kinds};

use crate::games::PositionError;
use crate::games::random::{Random, Stream};

const FAULTS: [(Kinds, &str); 8] = [
    (Kinds::MISSING_KING, "board needs a king for each side"),
    (Kinds::TOO_MANY_KINGS, "board has more than one king for a side"),
    (Kinds::PAWNS_ON_BACKRANK, "board has a pawn on the first or last rank"),
    (Kinds::TOO_MUCH_MATERIAL, "board has more pieces than promotions could give"),
    (Kinds::INVALID_CASTLING_RIGHTS, "castling rights do not fit where the kings and rooks stand"),
    (Kinds::INVALID_EP_SQUARE, "en passant square is not behind a pawn that has just moved two squares"),
    (Kinds::OPPOSITE_CHECK, "side to move could take the other king"),
    (Kinds::IMPOSSIBLE_CHECK, "board has a check that no move could have given"),
];

fn fault(clause: &str) -> PositionError {
    PositionError(format!("the FEN's {clause}"))
}

fn unreadable(error: ParseFenError) -> PositionError {
    fault(match error {
        ParseFenError::InvalidBoard | ParseFenError::InvalidPocket => {
            "board is not 8 ranks of 8 squares, in the letters KQRBNP"
        }
        ParseFenError::InvalidTurn => "side to move is not w or b",
        ParseFenError::InvalidCastling => "castling rights are not -, letters of KQkq, or the files of rooks",
        ParseFenError::InvalidEpSquare => "en passant square is not - or a square",
        ParseFenError::InvalidHalfmoveClock | ParseFenError::InvalidRemainingChecks => {
            "halfmove clock is not a whole number"
        }
        ParseFenError::InvalidFullmoves => "move number is not a whole number",
        ParseFenError::InvalidFen => "fields are not a board and up to five more",
    })
}

/// Castling rights that only Chess960 has make it a game of Chess960, whatever `mode` says.
pub fn read(text: &str, mode: CastlingMode) -> Result<Chess, PositionError> {
    let fen: Fen = text.split_whitespace().collect::<Vec<_>>().join(" ").parse().map_err(unreadable)?;
    let position = fen
        .clone()
        .into_position(mode)
        .or_else(|_| fen.into_position(CastlingMode::Chess960).map_err(|error| error.kinds()));
    position.map_err(|kinds| {
        fault(
            FAULTS
                .iter()
                .find(|(kind, _)| kinds.contains(*kind))
                .map_or("board is not one of chess", |(_, clause)| clause),
        )
    })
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
