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
