//! A game in progress, as the rest of the arena sees it.

use std::any::Any;

use serde_json::Value;

use super::board::Path;
use super::{Ending, IllegalAction, Lookahead, Piece, Remark, Side, Square, Variant, Work};

/// An action that the rules accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// The action in the game's one canonical spelling.
    pub action: String,
    /// What came of it, where a later correction of the rules could compute something else.
    pub effect: Option<String>,
}

/// A game in progress, with as much of its history as its rules need.
pub trait Position: Any + Send + Sync {
    fn side_to_move(&self) -> Side;

    /// The side whose name and pieces this player has. `None` while the players have yet to choose.
    fn colour_of(&self, player: Side) -> Option<Side> {
        Some(player)
    }

    /// In the notation that [`super::Setup::position`] takes.
    fn text(&self) -> String;

    /// The `position` of JSON output.
    fn to_json(&self) -> Value {
        Value::String(self.text())
    }

    fn ending(&self) -> Option<Ending>;

    /// Every legal action, or `None` where they cannot be counted.
    fn legal_actions(&self) -> Option<Vec<String>>;

    /// Leaves the position unchanged on an error.
    fn play(&mut self, action: &str) -> Result<Played, IllegalAction>;

    /// Repeats a recorded action, and trusts its recorded effect over today's rules.
    fn replay(&mut self, action: &str, _effect: Option<&str>) -> Result<(), IllegalAction> {
        self.play(action).map(drop)
    }

    /// A canonical action, as a move list shows it.
    fn describe(&self, action: &str) -> String;

    /// The same in one of the game's [`super::RecordStyle::notations`], if one is chosen.
    fn label(&self, action: &str, notation: Option<&str>) -> String {
        self.as_board()
            .zip(notation)
            .map_or_else(|| self.describe(action), |(board, notation)| board.write_move(action, notation))
    }

    /// The `state` of the bot contract, as JSON text.
    fn bot_state(&self, viewer: Side) -> String;

    /// For a game without squares: the paths by which an action led to `after`, as JSON that a web page can animate.
    fn motion(&self, _action: &str, _after: &dyn Position) -> Option<Value> {
        None
    }

    fn duplicate(&self) -> Box<dyn Position>;

    fn as_board(&self) -> Option<&dyn BoardPosition> {
        None
    }
}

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

    /// The same for positions that are alike, whatever moves led to them. The index of positions stores it.
    fn key(&self) -> u64;

    /// Tells the last move from the others that were legal in its place. It is 0 at the start, and below 2^14.
    fn last_move_code(&self) -> u16;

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

    /// The built-in search, from here.
    fn lookahead(&self, work: Work) -> Box<dyn Lookahead>;

    /// What engines must be told to play this position.
    fn variant(&self) -> Variant;
}
