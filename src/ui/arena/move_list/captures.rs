//! What a move took off the board.

use crate::games::{Piece, Position, Square};

pub enum Captures {
    /// The opponent's.
    Pieces(Vec<Piece>),
    /// The opponent's that went out, and the mover's own.
    Stones { won: u32, lost: u32 },
}

pub fn pieces_taken(before: &dyn Position, after: &dyn Position) -> Captures {
    let Some((old, new)) = before.as_board().zip(after.as_board()) else { return Captures::Pieces(Vec::new()) };
    let (files, ranks) = old.size();
    let squares = (0..files).flat_map(|file| (0..ranks).map(move |rank| Square { file, rank }));
    let taken = |square: Square| {
        old.piece_at(square).filter(|&piece| piece.side != before.side_to_move() && new.piece_at(square) != Some(piece))
    };
    Captures::Pieces(squares.filter_map(taken).collect())
}
