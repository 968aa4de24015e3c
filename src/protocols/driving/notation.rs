//! Moves and positions as one engine spells them.

use crate::games::{BoardPosition, Piece, Side, Square};
use crate::protocols::PieceLetters;

#[derive(Clone, Copy, Debug)]
pub struct Notation {
    pub rank_base: u8,
    pub letters: PieceLetters,
    pub short_fen: bool,
}

impl Notation {
    /// For the games that the quirks do not concern.
    pub fn fit_to(self, board: &dyn BoardPosition) -> Notation {
        if board.variant().spelling_varies {
            self
        } else {
            Notation { rank_base: 0, letters: PieceLetters::Nb, short_fen: false }
        }
    }

    pub fn letter(self, letter: char) -> char {
        match (self.letters, letter) {
            (PieceLetters::He, 'N') => 'H',
            (PieceLetters::He, 'n') => 'h',
            (PieceLetters::He, 'B') => 'E',
            (PieceLetters::He, 'b') => 'e',
            _ => letter,
        }
    }

    pub fn fen(self, board: &dyn BoardPosition) -> String {
        let text = if board.variant().free_castling { with_rook_files(board) } else { board.text() };
        if self.letters == PieceLetters::Nb && !self.short_fen {
            return text;
        }
        let (placement, rest) = text.split_once(' ').unwrap_or((&text, ""));
        let rest = if self.short_fen { rest.replace(" - -", "") } else { rest.to_owned() };
        format!("{} {rest}", placement.chars().map(|letter| self.letter(letter)).collect::<String>())
    }

    pub fn write(self, moves: &str) -> String {
        shift_ranks(moves, self.rank_base.into())
    }

    pub fn read(self, moves: &str) -> String {
        shift_ranks(moves, -i32::from(self.rank_base))
    }
}

/// The FEN with each castling right as the file of its rook. `K` and `Q` stand for the outermost ones.
fn with_rook_files(board: &dyn BoardPosition) -> String {
    let (files, ranks) = board.size();
    let file_of = |right: char| {
        let side = if right.is_ascii_uppercase() { Side::First } else { Side::Second };
        let (rank, first_file) = if side == Side::First { (0, b'A') } else { (ranks - 1, b'a') };
        let mut rooks =
            (0..files).filter(|&file| board.piece_at(Square { file, rank }) == Some(Piece { side, role: 'R' }));
        let file = match right.to_ascii_uppercase() {
            'K' => rooks.next_back(),
            'Q' => rooks.next(),
            _ => None,
        };
        file.map_or(right, |file| char::from(first_file + file))
    };
    let mut fields: Vec<String> = board.text().split(' ').map(str::to_owned).collect();
    if let Some(rights) = fields.get_mut(2) {
        *rights = rights.chars().map(file_of).collect();
    }
    fields.join(" ")
}

/// Adds `by` to each number that follows a file's letter.
fn shift_ranks(text: &str, by: i32) -> String {
    if by == 0 {
        return text.to_owned();
    }
    let mut shifted = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
        let end =
            rest[start..].find(|letter: char| !letter.is_ascii_digit()).map_or(rest.len(), |length| start + length);
        let follows_file = rest[..start].ends_with(|letter: char| letter.is_ascii_alphabetic());
        match rest[start..end].parse::<u8>() {
            Ok(rank) if follows_file => shifted += &format!("{}{}", &rest[..start], i32::from(rank) + by),
            _ => shifted += &rest[..end],
        }
        rest = &rest[end..];
    }
    shifted + rest
}
