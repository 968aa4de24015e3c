//! A board's squares: what stands on them, and what they are called.

use crate::games::{BoardPosition, Piece, Position, Square};

pub fn board_of(position: &dyn Position) -> &dyn BoardPosition {
    position.as_board().expect("this view is given only board games")
}

pub fn pieces_of(board: &dyn BoardPosition) -> impl Iterator<Item = (Square, Piece)> {
    let (files, ranks) = board.size();
    let squares = (0..ranks).flat_map(move |rank| (0..files).map(move |file| Square { file, rank }));
    squares.filter_map(|square| Some((square, board.piece_at(square)?)))
}

pub fn file_letter(file: u8) -> char {
    char::from(b'a' + file)
}

pub fn square_name(position: &dyn BoardPosition, square: Square) -> String {
    format!("{}{}", file_letter(square.file), position.rank_number(square.rank))
}

pub fn has_numbers(position: &dyn BoardPosition) -> bool {
    position.number_of(Square { file: 0, rank: 0 }).is_some()
}
