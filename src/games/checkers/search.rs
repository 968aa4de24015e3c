//! Checkers as the built-in search sees it. A man is 200, since one man up wins about as often as two pawns in chess.

use super::board::{Board, Move, SQUARES, crowns, square_of};
use crate::games::board::search::{Candidate, Node, mix};
use crate::games::{Side, Square};

const MAN: i32 = 200;
const KING: i32 = 270;
/// By rank, from a side's own. Men at home keep the other side from crowning.
const ADVANCE: [i32; 8] = [14, 0, 2, 5, 9, 16, 26, 0];
/// With no more pieces than this, the side that leads must go after the other.
const FEW_PIECES: u32 = 8;

pub struct CheckersNode {
    board: Board,
    moves: Vec<Move>,
}

fn squares(mut set: u32) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(square_of(index as u8))
    })
}

impl CheckersNode {
    pub fn new(board: Board) -> CheckersNode {
        CheckersNode { board, moves: board.moves() }
    }

    fn material(&self, side: Side) -> i32 {
        let own = self.board.pieces[side];
        MAN * own.count_ones() as i32 + (KING - MAN) * (own & self.board.kings).count_ones() as i32
    }

    fn placement(&self, side: Side) -> i32 {
        let inward = |line: u8| i32::from(line.min(7 - line));
        let man = |Square { file, rank }| {
            ADVANCE[usize::from(if side == Side::First { rank } else { 7 - rank })] + 3 * inward(file).min(2)
        };
        let king = |Square { file, rank }| 4 * (inward(file) + inward(rank));
        let own = self.board.pieces[side];
        squares(own & !self.board.kings).map(man).chain(squares(own & self.board.kings).map(king)).sum()
    }

    /// How far the kings of `side` are from their nearest prey, in all.
    fn distance_to_prey(&self, side: Side) -> i32 {
        let nearest = |king: Square| {
            let distance = |prey: Square| king.file.abs_diff(prey.file).max(king.rank.abs_diff(prey.rank));
            squares(self.board.pieces[!side]).map(distance).min().map_or(0, i32::from)
        };
        squares(self.board.pieces[side] & self.board.kings).map(nearest).sum()
    }
}

impl Node for CheckersNode {
    type Move = Move;

    const NODES_PER_MS: u64 = 1500;

    fn mover(&self) -> Side {
        self.board.turn
    }

    fn key(&self) -> u64 {
        let Board { turn, pieces, kings } = self.board;
        let rest = mix(u64::from(kings) << 1 | turn as u64);
        mix(rest ^ (u64::from(pieces.0[0]) << 32 | u64::from(pieces.0[1])))
    }

    /// A capture is compulsory.
    fn is_threatened(&self) -> bool {
        self.moves.first().is_none_or(|step| step.captured != 0)
    }

    fn candidates(&self, only_forcing: bool) -> Vec<Candidate<Move>> {
        let candidate = |&step: &Move| {
            let is_crowned = !self.board.is_king(step.from()) && crowns(self.board.turn, step.to());
            match KING * step.captured.count_ones() as i32 + (KING - MAN) * i32::from(is_crowned) {
                0 => (!only_forcing).then(|| Candidate::quiet(step, 0)),
                prize => Some(Candidate::capture(step, prize, 0)),
            }
        };
        self.moves.iter().filter_map(candidate).collect()
    }

    fn after(&self, step: Move) -> Option<Self> {
        Some(CheckersNode::new(self.board.played(step)))
    }

    fn evaluate(&self) -> i32 {
        let mover = self.board.turn;
        let pieces = (self.board.pieces[mover] | self.board.pieces[!mover]).count_ones();
        let lead = self.material(mover) - self.material(!mover);
        // The same lead counts for more among fewer pieces, so the side that has it trades.
        let mut score =
            lead + lead * (24 - pieces.min(24) as i32) / 32 + self.placement(mover) - self.placement(!mover);
        if pieces <= FEW_PIECES && lead.abs() >= MAN / 2 {
            score -= 4 * lead.signum() * self.distance_to_prey(if lead > 0 { mover } else { !mover });
        }
        score
    }

    fn likeness(step: Move) -> Option<usize> {
        Some(usize::from(step.from()) * usize::from(SQUARES) + usize::from(step.to()))
    }
}
