use std::collections::HashMap;

use crate::games::{Piece, Side, Square};
use crate::protocols::serving::course::side_letter;
use crate::protocols::serving::{Course, Refusal};

/// The board between `edit` and the `.` that ends it.
pub struct Editor {
    pieces: HashMap<Square, Piece>,
    size: (u8, u8),
    /// The number of the nearest rank.
    rank_base: u8,
    colour: Side,
    to_move: Side,
}

impl Editor {
    pub fn new(course: &Course) -> Editor {
        let board = course.position().as_board();
        let (files, ranks) = board.map_or((0, 0), |board| board.size());
        let squares = (0..files).flat_map(|file| (0..ranks).map(move |rank| Square { file, rank }));
        let pieces = squares.filter_map(|square| Some((square, board?.piece_at(square)?))).collect();
        let rank_base = board.map_or(0, |board| board.rank_number(0));
        let to_move = course.side_to_move();
        Editor { pieces, size: (files, ranks), rank_base, colour: Side::First, to_move }
    }

    pub fn change(&mut self, line: &str) -> Result<(), Refusal> {
        match *line.as_bytes() {
            [] => {}
            [b'#'] => self.pieces.clear(),
            [b'c'] => self.colour = !self.colour,
            [role, file, rank] if role.is_ascii_alphabetic() => {
                let square = Square { file: file.wrapping_sub(b'a'), rank: rank.wrapping_sub(b'0' + self.rank_base) };
                if square.file >= self.size.0 || square.rank >= self.size.1 {
                    return Err("no such square".into());
                }
                match role.to_ascii_uppercase() {
                    b'X' => self.pieces.remove(&square),
                    role => self.pieces.insert(square, Piece { side: self.colour, role: role.into() }),
                };
            }
            _ => return Err("not a piece and a square".into()),
        }
        Ok(())
    }

    pub fn fen(&self) -> String {
        let rows: Vec<String> = (0..self.size.1).rev().map(|rank| self.row(rank)).collect();
        format!("{} {} {} - 0 1", rows.join("/"), side_letter(self.to_move), self.castling())
    }

    fn row(&self, rank: u8) -> String {
        let pieces: Vec<_> = (0..self.size.0).map(|file| self.pieces.get(&Square { file, rank })).collect();
        let runs = pieces.chunk_by(|left, right| left.is_none() && right.is_none());
        runs.map(|run| run[0].map_or_else(|| run.len().to_string(), |piece| letter(*piece).into())).collect()
    }

    /// The protocol has no way to say, so a king and rook at home may castle.
    fn castling(&self) -> String {
        let mut rights = String::new();
        for (side, rank) in [(Side::First, 0), (Side::Second, 7)] {
            let stands = |role, file| self.pieces.get(&Square { file, rank }) == Some(&Piece { side, role });
            for (wing, file) in [('K', 7), ('Q', 0)] {
                if self.size == (8, 8) && stands('K', 4) && stands('R', file) {
                    rights.push(letter(Piece { side, role: wing }));
                }
            }
        }
        if rights.is_empty() { "-".into() } else { rights }
    }
}

fn letter(Piece { side, role }: Piece) -> char {
    if side == Side::First { role } else { role.to_ascii_lowercase() }
}
