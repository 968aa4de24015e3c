//! Xiangqi as the built-in search sees it.

use super::board::{Board, FILES, Move, Piece, Point, RANKS, Role};
use super::evaluation::{self, worth};
use crate::games::Side;
use crate::games::board::MAX_QUIET_PLIES;
use crate::games::board::search::{Candidate, Node, Outcome, mix};

const SECOND_TO_MOVE: u64 = 0x5bd1_e995_7f4a_7c15;

pub struct XiangqiNode {
    board: Board,
    quiet_plies: u32,
    key: u64,
    is_check: bool,
}

fn number(point: Point) -> usize {
    (point.rank * FILES + point.file) as usize
}

fn key_of(piece: Piece, point: Point) -> u64 {
    mix((16 * number(point) + 2 * piece.role as usize + piece.side as usize) as u64)
}

impl Board {
    pub fn visit_pieces(&self, mut visit: impl FnMut(Point, Piece)) {
        for rank in 0..RANKS {
            for file in 0..FILES {
                if let Some(piece) = self.grid[rank as usize][file as usize] {
                    visit(Point { file, rank }, piece);
                }
            }
        }
    }
}

impl XiangqiNode {
    pub fn new(board: Board, quiet_plies: u32) -> XiangqiNode {
        let mut key = if board.turn == Side::Second { SECOND_TO_MOVE } else { 0 };
        board.visit_pieces(|point, piece| key ^= key_of(piece, point));
        XiangqiNode { board, quiet_plies, key, is_check: board.is_in_check(board.turn) }
    }
}

impl Node for XiangqiNode {
    type Move = Move;

    const NODES_PER_MS: u64 = 800;
    const PERPETUAL_THREAT_LOSES: bool = true;
    const QUIET_MARGIN: Option<i32> = Some(150);

    fn mover(&self) -> Side {
        self.board.turn
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn is_threatened(&self) -> bool {
        self.is_check
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.quiet_plies >= MAX_QUIET_PLIES && !self.board.legal_moves().is_empty()).then_some(Outcome::Drawn)
    }

    fn candidates(&self, only_forcing: bool) -> Vec<Candidate<Move>> {
        let board = &self.board;
        let mut candidates = Vec::with_capacity(if only_forcing { 8 } else { 64 });
        board.visit_pieces(|from, piece| {
            if piece.side == board.turn {
                board.visit_targets(from, piece, |to| match board[to] {
                    Some(prey) => {
                        candidates.push(Candidate::capture(Move { from, to }, worth(prey, to), worth(piece, from)))
                    }
                    None if only_forcing => {}
                    None => candidates.push(Candidate::quiet(Move { from, to }, 0)),
                });
            }
        });
        candidates
    }

    fn after(&self, step: Move) -> Option<Self> {
        let piece = self.board[step.from]?;
        let prey = self.board[step.to];
        let board = self.board.after(step);
        if board.is_in_check(self.board.turn) {
            return None;
        }
        let moved = key_of(piece, step.from) ^ key_of(piece, step.to) ^ prey.map_or(0, |prey| key_of(prey, step.to));
        Some(XiangqiNode {
            board,
            quiet_plies: if prey.is_some() { 0 } else { self.quiet_plies.saturating_add(1) },
            key: self.key ^ moved ^ SECOND_TO_MOVE,
            is_check: board.is_in_check(board.turn),
        })
    }

    fn after_passing(&self) -> Option<Self> {
        let mut officers = 0;
        self.board.visit_pieces(|_, Piece { side, role }| {
            officers += u8::from(side == self.board.turn && matches!(role, Role::Chariot | Role::Cannon | Role::Horse));
        });
        let board = Board { turn: !self.board.turn, ..self.board };
        (officers > 1).then_some(XiangqiNode { board, key: self.key ^ SECOND_TO_MOVE, is_check: false, ..*self })
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(&self.board)
    }

    fn likeness(step: Move) -> Option<usize> {
        Some(number(step.from) * (FILES * RANKS) as usize + number(step.to))
    }
}
