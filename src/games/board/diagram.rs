//! What a board game must say about one arrangement of its pieces.

use super::search::Node;
use super::{Path, Piece, Refusal, Remark, Square, Variant};
use crate::games::{Ending, PositionError, Setup, Side};

/// Fifty moves by each side.
pub const MAX_QUIET_PLIES: u32 = 100;

/// All that a FEN holds, and the rules in force. It knows nothing of the moves that led to it.
pub trait Diagram: Clone + Send + Sync + 'static {
    type Move: Copy + PartialEq + Send;
    type Node: Node<Move = Self::Move>;

    /// For the built-in search.
    fn node(&self) -> Self::Node;

    /// Files, then ranks.
    fn size(&self) -> (u8, u8);

    fn rank_number(&self, rank: u8) -> u8 {
        rank + 1
    }

    fn from_setup(setup: &Setup) -> Result<Self, PositionError>;

    /// From which [`Diagram::from_setup`] makes this diagram again.
    fn to_setup(&self) -> Setup;

    fn fen(&self) -> String;

    /// What a one-shot program is given.
    fn oneshot_line(&self) -> String {
        self.fen()
    }

    /// The FEN of any arrangement, in a game whose FEN does not list the board rank by rank.
    fn arranged(&self, _pieces: &[(Square, Piece)], _turn: Side) -> Option<String> {
        None
    }

    /// In a game that numbers its squares.
    fn number_of(_square: Square) -> Option<u8> {
        None
    }

    fn variant(&self) -> Variant {
        Variant::default()
    }

    fn side_tag(side: Side) -> &'static str;

    fn side_to_move(&self) -> Side;

    fn colour_of(&self, player: Side) -> Option<Side> {
        Some(player)
    }

    fn choices(&self) -> Vec<(Self::Move, &'static str)> {
        Vec::new()
    }

    fn move_numbers(&self) -> Vec<(Square, usize)> {
        Vec::new()
    }

    fn deciding_rows(&self) -> Vec<[Square; 2]> {
        Vec::new()
    }

    /// More keys for the `state` that a bot sees.
    fn bot_facts(&self) -> serde_json::Map<String, serde_json::Value> {
        serde_json::Map::new()
    }

    fn piece_at(&self, square: Square) -> Option<Piece>;

    fn checked_square(&self) -> Option<Square>;

    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Gives only legal moves.
    fn read(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// The canonical form.
    fn spell(&self, step: Self::Move) -> String;

    /// The form for people.
    fn describe(&self, step: Self::Move) -> String {
        self.spell(step)
    }

    fn write(&self, step: Self::Move, _notation: &str) -> String {
        self.describe(step)
    }

    fn can_win(&self, _side: Side) -> bool {
        true
    }

    fn book_key(&self) -> Option<u64> {
        None
    }

    /// Of the pieces, the turn and the rights, without any counter. Stores hold keys and codes, so a change to
    /// either needs a new edition of their index.
    fn key(&self) -> u64;

    /// Another for each legal move, above 0 and below 2^14.
    fn code_of(&self, step: Self::Move) -> u16;

    /// The squares of the canonical form.
    fn path_of(&self, step: Self::Move) -> Path;

    fn is_capture(&self, step: Self::Move) -> bool;

    /// Whether no position before the move can come again.
    fn is_irreversible(&self, step: Self::Move) -> bool;

    fn after(&self, step: Self::Move) -> Self;

    /// `earlier` holds the diagrams since the last irreversible move, oldest first, without this one.
    fn ending(&self, earlier: &[Self]) -> Option<Ending>;

    fn remarks(&self, _earlier: &[Self]) -> Vec<Remark> {
        Vec::new()
    }

    /// Legal moves that would lose at once.
    fn banned_moves(&self, _earlier: &[Self]) -> Vec<Self::Move> {
        Vec::new()
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => self.legal_moves().into_iter().map(|step| self.after(step).count_leaves(depth - 1)).sum(),
        }
    }
}
