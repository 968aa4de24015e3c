use crate::games::Side;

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
