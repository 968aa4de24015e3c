//! Checkers as the arena sees it, and how a game ends.

use super::board::{self, Board, Move, index_of, square_of};
use super::search::CheckersNode;
use super::{Cause, Checkers, fen, notation};
use crate::games::board::search::mix;
use crate::games::board::{BoardCause, Diagram, Path, Progress, Refusal};
use crate::games::{Ending, Game, Piece, PositionError, Reason, Setup, Side, Square};

/// Forty moves by each side.
const MAX_KING_PLIES: usize = 80;

impl Diagram for Board {
    type Move = Move;
    type Node = CheckersNode;

    fn node(&self) -> CheckersNode {
        CheckersNode::new(*self)
    }

    fn size(&self) -> (u8, u8) {
        (8, 8)
    }

    fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        Checkers.rule_set(setup.rules.as_deref())?;
        setup.position.as_deref().map_or(Ok(Board::START), fen::read).map_err(PositionError)
    }

    fn to_setup(&self) -> Setup {
        Setup { position: Some(self.fen()), ..Setup::default() }
    }

    fn fen(&self) -> String {
        fen::write(self)
    }

    fn oneshot_line(&self) -> String {
        fen::write_line(self)
    }

    fn arranged(&self, pieces: &[(Square, Piece)], turn: Side) -> Option<String> {
        let mut board = Board::empty(turn);
        for &(square, piece) in pieces {
            index_of(square).inspect(|&index| board.put(index, piece.side, piece.role == 'K'));
        }
        Some(board.fen())
    }

    fn number_of(square: Square) -> Option<u8> {
        index_of(square).map(|index| index + 1)
    }

    fn side_tag(side: Side) -> &'static str {
        board::side_tag(side)
    }

    fn side_to_move(&self) -> Side {
        self.turn
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        let index = index_of(square)?;
        Some(Piece { side: self.owner(index)?, role: if self.is_king(index) { 'K' } else { 'M' } })
    }

    fn checked_square(&self) -> Option<Square> {
        None
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.moves()
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        notation::read(self, text)
    }

    fn spell(&self, step: Move) -> String {
        notation::spell(step)
    }

    fn key(&self) -> u64 {
        let [first, second] = self.pieces.0.map(u64::from);
        mix(mix((u64::from(self.kings) << 1) | self.turn as u64) ^ (first << 32) ^ second)
    }

    fn code_of(&self, step: Move) -> u16 {
        // Only long jumps can share both ends.
        let rivals = if step.path().len() > 2 { self.moves() } else { Vec::new() };
        let comes_before =
            |other: &&Move| other.from() == step.from() && other.to() == step.to() && other.path() < step.path();
        let place = rivals.iter().filter(comes_before).count().min(14) as u16;
        ((1 + place) << 10) | (u16::from(step.from()) << 5) | u16::from(step.to())
    }

    fn path_of(&self, step: Move) -> Path {
        step.path().iter().copied().map(square_of).collect()
    }

    fn is_capture(&self, step: Move) -> bool {
        step.captured != 0
    }

    fn is_irreversible(&self, step: Move) -> bool {
        self.is_capture(step) || !self.is_king(step.from())
    }

    fn after(&self, step: Move) -> Self {
        self.played(step)
    }

    fn ending(&self, earlier: &[Self]) -> Option<Ending> {
        if self.moves().is_empty() {
            let plight = if self.pieces[self.turn] == 0 { Cause::NoPieceLeft } else { Cause::NoLegalMove };
            Some(Ending::win(!self.turn, Reason::NoMoves, plight(self.turn)))
        } else if earlier.iter().filter(|&board| board == self).count() >= 2 {
            Some(Ending::draw(Reason::Repetition, BoardCause::Repetition { times: 3 }))
        } else if earlier.len() >= MAX_KING_PLIES {
            let cause =
                BoardCause::NoProgress { moves: MAX_KING_PLIES as u32 / 2, lacking: Progress::CaptureOrMansMove };
            Some(Ending::draw(Reason::NoProgress, cause))
        } else {
            None
        }
    }
}
