//! What games of pieces on squares have in common, beyond [`Position`].
//!
//! A canonical move is its squares, then any promotion, in lower case: `e2e4`, `e7e8q`, `h2e2`, `24x15x6`.

mod bot_state;
mod cause;
mod diagram;
mod game;
mod history;
mod past;
mod refusal;
mod remark;

#[cfg(test)]
pub(super) mod tests;

pub use cause::{BoardCause, Progress};
pub(super) use diagram::{Diagram, MAX_QUIET_PLIES};
pub(super) use game::BoardGame;
pub(super) use history::diagram_of;
pub(super) use refusal::{Refusal, clip};
pub use remark::{Deed, Remark};

use super::{IllegalAction, Position, Side};

/// From 0, as the first side sees the board: file 0 is on its left and rank 0 is nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub file: u8,
    pub rank: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    /// The upper-case letter that the game's FEN has for it.
    pub role: char,
}

impl Piece {
    /// In capitals for the first side.
    pub fn letter(self) -> char {
        if self.side == Side::First { self.role } else { self.role.to_ascii_lowercase() }
    }
}

/// The squares that a move visits, first to last.
pub type Path = Vec<Square>;

pub trait BoardPosition: Position {
    /// Files, then ranks.
    fn size(&self) -> (u8, u8);

    fn piece_at(&self, square: Square) -> Option<Piece>;

    /// The number that the game's notation has for a rank.
    fn rank_number(&self, rank: u8) -> u8;

    /// In a game that numbers its squares.
    fn number_of(&self, square: Square) -> Option<u8>;

    /// What a one-shot program is given.
    fn oneshot_line(&self) -> String;

    /// The FEN of any arrangement, in a game whose FEN does not list the board rank by rank.
    fn arranged(&self, pieces: &[(Square, Piece)], turn: Side) -> Option<String>;

    /// The canonical form of a legal move, written in any notation that the game knows.
    fn read_move(&self, text: &str) -> Result<String, IllegalAction>;

    /// A legal move in one of the game's [`super::RecordStyle::notations`], or else as people usually write it.
    fn write_move(&self, action: &str, notation: &str) -> String;

    /// One for each of the last moves, if the position has stood often enough for them to be judged as a cycle.
    fn remarks(&self) -> Vec<Remark>;

    /// Legal moves that touch no square, each with its words on a button.
    fn choices(&self) -> Vec<(String, &'static str)>;

    /// In a game whose pieces never move: the number of the move that placed each.
    fn move_numbers(&self) -> Vec<(Square, usize)>;

    /// The two ends of each row of pieces that ended the game.
    fn deciding_rows(&self) -> Vec<[Square; 2]>;

    /// Whether any series of legal moves could let this side win.
    fn can_win(&self, side: Side) -> bool;

    /// Whether the last move was neither a capture nor any other that cannot be taken back.
    fn was_quiet(&self) -> bool;

    /// What a Polyglot book knows the position by.
    fn book_key(&self) -> Option<u64>;

    /// Of a canonical move that is legal here.
    fn path_of(&self, action: &str) -> Path;

    /// Where the side to move is in check.
    fn checked_square(&self) -> Option<Square>;

    /// Legal moves that would lose at once, for the game's [`super::Ban`].
    fn banned_moves(&self) -> Vec<String>;

    /// How many of the last moves came after the last capture.
    fn moves_since_capture(&self) -> usize;

    /// How many lines of `depth` legal moves start here. As is usual for perft, draws do not cut a line short.
    fn count_leaves(&self, depth: u32) -> u64;

    /// What engines must be told to play this position.
    fn variant(&self) -> Variant;
}

/// A game and rule set, as UCI and XBoard know it. The default is for a game that they do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    /// For XBoard's `variant`.
    pub xboard: &'static str,
    /// For UCI's option `UCI_Variant`.
    pub uci: &'static str,
    /// Whether a UCI engine that names no variant plays this one.
    pub is_ucis_own: bool,
    /// Chess960: castling is written as the king taking its own rook, or `O-O` under XBoard.
    pub free_castling: bool,
    /// Whether an engine's quirks of spelling apply.
    pub spelling_varies: bool,
    /// Whether its moves have a form in standard algebraic notation.
    pub has_san: bool,
    /// Whether rule books differ on when a repetition ends the game.
    pub repetition_is_disputed: bool,
    /// A move from the usual start, which hands the turn to the second side.
    pub any_first_move: &'static str,
}
