//! Chess as the built-in search sees it.

use shakmaty::{Chess, EnPassantMode, Move, Position, Role};

use super::colour::side;
use super::evaluation::{self, worth};
use crate::games::Side;
use crate::games::board::MAX_QUIET_PLIES;
use crate::games::board::search::{Candidate, Node, Outcome, mix};

pub struct ChessNode {
    chess: Chess,
    key: u64,
    is_check: bool,
}

impl ChessNode {
    pub fn new(chess: Chess) -> ChessNode {
        let board = chess.board();
        let sets = [
            board.white(),
            board.pawns(),
            board.knights(),
            board.bishops(),
            board.rooks(),
            board.queens(),
            board.kings(),
            chess.castles().castling_rights(),
        ];
        let passed = chess.ep_square(EnPassantMode::PseudoLegal).map_or(0, |square| square as u64);
        let start = mix(2 * passed + u64::from(chess.turn().is_white()));
        let key = sets.into_iter().fold(start, |key, set| mix(key ^ set.0));
        ChessNode { key, is_check: chess.is_check(), chess }
    }

    /// A capture of a guarded piece by a dearer one counts as quiet, so that only the full search tries it.
    fn candidate(&self, step: Move) -> Candidate<Move> {
        let crowning = if step.promotion() == Some(Role::Queen) { worth(Role::Queen) } else { 0 };
        let prize = step.capture().map_or(0, worth) + crowning;
        if prize == 0 {
            return Candidate::quiet(step, 0);
        }
        let taker = worth(step.role());
        let board = self.chess.board();
        let occupied = step.from().map_or(board.occupied(), |from| board.occupied().without(from));
        if taker > prize + worth(Role::Pawn) / 2 && board.attacks_to(step.to(), !self.chess.turn(), occupied).any() {
            return Candidate::quiet(step, prize);
        }
        Candidate::capture(step, prize, taker)
    }
}

impl Node for ChessNode {
    type Move = Move;

    const NODES_PER_MS: u64 = 1200;
    const QUIET_MARGIN: Option<i32> = Some(150);

    fn mover(&self) -> Side {
        side(self.chess.turn())
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn is_threatened(&self) -> bool {
        self.is_check
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_stale = self.chess.halfmoves() >= MAX_QUIET_PLIES && !self.chess.is_checkmate();
        let is_bare = self.chess.board().pawns().is_empty() && self.chess.is_insufficient_material();
        (is_stale || is_bare).then_some(Outcome::Drawn)
    }

    fn outcome_without_moves(&self) -> Outcome {
        if self.is_check { Outcome::Lost } else { Outcome::Drawn }
    }

    fn candidates(&self, only_forcing: bool) -> Vec<Candidate<Move>> {
        let moves = self.chess.legal_moves();
        let mut candidates = Vec::with_capacity(moves.len());
        for &step in &moves {
            if !only_forcing || step.is_capture() || step.is_promotion() {
                let candidate = self.candidate(step);
                if !only_forcing || candidate.gain.is_some() {
                    candidates.push(candidate);
                }
            }
        }
        candidates
    }

    fn after(&self, step: Move) -> Option<Self> {
        let mut next = self.chess.clone();
        next.play_unchecked(step);
        Some(ChessNode::new(next))
    }

    fn after_passing(&self) -> Option<Self> {
        let board = self.chess.board();
        let officers = self.chess.us() & !board.pawns() & !board.kings();
        officers.more_than_one().then(|| self.chess.clone().swap_turn().ok())?.map(ChessNode::new)
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(self.chess.board(), self.chess.turn())
    }

    fn likeness(step: Move) -> Option<usize> {
        Some(64 * step.from()? as usize + step.to() as usize)
    }
}
