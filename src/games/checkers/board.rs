//! The 32 dark squares, and how pieces move on them. A square's index is its number less one.

use crate::games::{PerSide, Side, Square};

pub const SQUARES: u8 = 32;
/// A piece can jump only nine squares of the board, so a move visits ten at most.
const LONGEST_PATH: usize = 10;

pub fn side_tag(side: Side) -> &'static str {
    PerSide(["Black", "White"])[side]
}

/// Black's near row holds 4, 3, 2 and 1, from its left.
pub const fn square_of(index: u8) -> Square {
    let rank = index / 4;
    Square { file: 6 + rank % 2 - 2 * (index % 4), rank }
}

/// `None` for a light square, and off the board.
pub const fn index_of(Square { file, rank }: Square) -> Option<u8> {
    if file < 8 && rank < 8 && (file + rank).is_multiple_of(2) { Some(rank * 4 + 3 - file / 2) } else { None }
}

/// From each square: two ways towards Black's row, then two towards White's. Each pair has the lower number first.
const NEIGHBOURS: [[Option<u8>; 4]; SQUARES as usize] = {
    let mut table = [[None; 4]; SQUARES as usize];
    let mut entry = 0;
    while entry < 4 * SQUARES as usize {
        let Square { file, rank } = square_of((entry / 4) as u8);
        let way = entry % 4;
        let across = if way % 2 == 0 { 1 } else { -1 };
        let along = if way < 2 { -1 } else { 1 };
        let next = Square { file: file.wrapping_add_signed(across), rank: rank.wrapping_add_signed(along) };
        table[entry / 4][way] = index_of(next);
        entry += 1;
    }
    table
};

pub fn crowns(side: Side, index: u8) -> bool {
    index / 4 == PerSide([7, 0])[side]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    squares: [u8; LONGEST_PATH],
    length: u8,
    /// A bit for each square.
    pub captured: u32,
}

impl Move {
    fn starting_at(index: u8) -> Move {
        Move { squares: [index; LONGEST_PATH], length: 1, captured: 0 }
    }

    fn then(mut self, index: u8, captured: u32) -> Move {
        self.squares[usize::from(self.length)] = index;
        Move { length: self.length + 1, captured: self.captured | captured, ..self }
    }

    pub fn path(&self) -> &[u8] {
        &self.squares[..self.length.into()]
    }

    pub fn from(self) -> u8 {
        self.squares[0]
    }

    pub fn to(self) -> u8 {
        self.squares[usize::from(self.length) - 1]
    }
}

/// Each set has a bit for each square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub turn: Side,
    pub pieces: PerSide<u32>,
    pub kings: u32,
}

impl Board {
    pub const START: Board = Board { turn: Side::First, pieces: PerSide([0xfff, 0xfff << 20]), kings: 0 };

    pub fn empty(turn: Side) -> Board {
        Board { turn, pieces: PerSide([0, 0]), kings: 0 }
    }

    pub fn put(&mut self, index: u8, side: Side, is_king: bool) {
        self.pieces[side] |= 1 << index;
        self.kings |= u32::from(is_king) << index;
    }

    pub fn owner(&self, index: u8) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side] >> index & 1 == 1)
    }

    pub fn is_king(&self, index: u8) -> bool {
        self.kings >> index & 1 == 1
    }

    fn ways(&self, from: u8) -> std::ops::Range<usize> {
        match self.turn {
            _ if self.is_king(from) => 0..4,
            Side::First => 2..4,
            Side::Second => 0..2,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        let own = || (0..SQUARES).filter(|&index| self.pieces[self.turn] >> index & 1 == 1);
        let mut moves = Vec::with_capacity(16);
        own().for_each(|from| self.add_captures(Move::starting_at(from), &mut moves));
        if moves.is_empty() {
            for from in own() {
                let free = NEIGHBOURS[usize::from(from)][self.ways(from)].iter().flatten();
                moves.extend(
                    free.filter(|&&to| self.owner(to).is_none()).map(|&to| Move::starting_at(from).then(to, 0)),
                );
            }
        }
        moves
    }

    /// A man keeps a man's ways throughout, so crowning ends its move.
    fn add_captures(&self, so_far: Move, moves: &mut Vec<Move>) {
        let before = moves.len();
        let prey = self.pieces[!self.turn] & !so_far.captured;
        for way in self.ways(so_far.from()) {
            if let Some(over) = NEIGHBOURS[usize::from(so_far.to())][way].filter(|&over| prey >> over & 1 == 1)
                && let Some(to) = NEIGHBOURS[usize::from(over)][way]
                && (self.owner(to).is_none() || to == so_far.from())
            {
                self.add_captures(so_far.then(to, 1 << over), moves);
            }
        }
        if moves.len() == before && so_far.captured != 0 {
            moves.push(so_far);
        }
    }

    pub fn played(&self, step: Move) -> Board {
        let gone = step.captured | 1 << step.from();
        let mut next = Board {
            turn: !self.turn,
            pieces: PerSide(self.pieces.0.map(|set| set & !gone)),
            kings: self.kings & !gone,
        };
        next.put(step.to(), self.turn, self.is_king(step.from()) || crowns(self.turn, step.to()));
        next
    }
}
