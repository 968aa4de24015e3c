//! How the pieces move, and when a general is in check.

use super::board::{Board, FILES, Move, Piece, Point, RANKS, Role, forward};
use crate::games::Side;

const STRAIGHT: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];

/// Room for the moves of nearly any position, so that the list does not grow.
const USUAL_MOVES: usize = 96;

impl Board {
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(USUAL_MOVES);
        for rank in 0..RANKS {
            for file in 0..FILES {
                let from = Point { file, rank };
                if let Some(piece) = self[from]
                    && piece.side == self.turn
                {
                    self.visit_targets(from, piece, |to| moves.push(Move { from, to }));
                }
            }
        }
        let in_check = self.is_in_check(self.turn);
        moves.retain(|&step| !(in_check || self.may_expose_general(step)) || !self.after(step).is_in_check(self.turn));
        moves
    }

    /// Where the piece on `from` could go if checks did not matter.
    pub fn visit_targets(&self, from: Point, piece: Piece, mut visit: impl FnMut(Point)) {
        let mut offer = |to: Point| {
            if to.is_on_board() && piece.may_stand_on(to) && self[to].is_none_or(|other| other.side != piece.side) {
                visit(to);
            }
        };
        match piece.role {
            Role::General => STRAIGHT.into_iter().for_each(|way| offer(from + way)),
            Role::Advisor => DIAGONAL.into_iter().for_each(|way| offer(from + way)),
            Role::Elephant => {
                for way in DIAGONAL {
                    if self[from + way].is_none() {
                        offer(from + way + way);
                    }
                }
            }
            Role::Horse => {
                for way @ (files, ranks) in STRAIGHT {
                    if self[from + way].is_none() {
                        offer(from + way + way + (ranks, files));
                        offer(from + way + way + (-ranks, -files));
                    }
                }
            }
            Role::Chariot | Role::Cannon => {
                for way in STRAIGHT {
                    let mut to = from + way;
                    while to.is_on_board() && self[to].is_none() {
                        offer(to);
                        to = to + way;
                    }
                    offer(if piece.role == Role::Cannon { self.next_piece(to, way) } else { to });
                }
            }
            Role::Soldier => {
                offer(from + (0, forward(piece.side)));
                if !from.is_in_half_of(piece.side) {
                    offer(from + (1, 0));
                    offer(from + (-1, 0));
                }
            }
        }
    }

    /// Facing the other general counts as check.
    pub fn is_in_check(&self, side: Side) -> bool {
        let general = self.generals[side];
        let enemy = |point: Point, role: Role| self[point] == Some(Piece { side: !side, role });
        for way in STRAIGHT {
            let first = self.next_piece(general, way);
            if enemy(first, Role::Chariot)
                || enemy(first, Role::General)
                || enemy(self.next_piece(first, way), Role::Cannon)
            {
                return true;
            }
        }
        for way @ (files, ranks) in DIAGONAL {
            let leg = general + way;
            if self[leg].is_none() && (enemy(leg + (files, 0), Role::Horse) || enemy(leg + (0, ranks), Role::Horse)) {
                return true;
            }
        }
        [(0, forward(side)), (1, 0), (-1, 0)].into_iter().any(|way| enemy(general + way, Role::Soldier))
    }

    pub fn generals_face(&self) -> bool {
        self.next_piece(self.generals[Side::First], (0, 1)) == self.generals[Side::Second]
    }

    /// A move can only do so by opening a line, freeing a horse's leg, or giving a cannon its screen.
    fn may_expose_general(&self, Move { from, to }: Move) -> bool {
        let general = self.generals[self.turn];
        let in_line = |point: Point| point.file == general.file || point.rank == general.rank;
        in_line(from) || in_line(to) || ((from.file - general.file).abs() == 1 && (from.rank - general.rank).abs() == 1)
    }

    /// The first point beyond `from` that is taken or off the board.
    fn next_piece(&self, from: Point, way: (i8, i8)) -> Point {
        let mut point = from + way;
        while point.is_on_board() && self[point].is_none() {
            point = point + way;
        }
        point
    }
}
