//! Xiangqi as the arena sees it, and how a game ends.

use super::board::{self, Board, FILES, Move, Point, RANKS, Role};
use super::fen::{Fen, START};
use super::repetition::Repetition;
use super::search::XiangqiNode;
use super::{Cause, REPETITIONS, Xiangqi, cycle, notation};
use crate::games::board::search::mix;
use crate::games::board::{BoardCause, Diagram, MAX_QUIET_PLIES, Path, Progress, Refusal};
use crate::games::{Ending, Game, GameResult, Piece, PositionError, Reason, Remark, Setup, Side, Square, Variant};

#[derive(Clone)]
pub struct XiangqiDiagram {
    fen: Fen,
    repetition: Repetition,
}

fn square(point: Point) -> Square {
    Square { file: point.file as u8, rank: point.rank as u8 }
}

fn number(point: Point) -> u16 {
    (point.rank * FILES + point.file) as u16
}

fn newest_first(earlier: &[XiangqiDiagram]) -> impl Iterator<Item = &Board> + Clone {
    earlier.iter().rev().map(XiangqiDiagram::board)
}

impl XiangqiDiagram {
    fn board(&self) -> &Board {
        &self.fen.board
    }
}

impl Diagram for XiangqiDiagram {
    type Move = Move;
    type Node = XiangqiNode;

    fn node(&self) -> XiangqiNode {
        XiangqiNode::new(*self.board(), self.fen.quiet_plies)
    }

    fn size(&self) -> (u8, u8) {
        (FILES as u8, RANKS as u8)
    }

    fn rank_number(&self, rank: u8) -> u8 {
        rank
    }

    fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        let rules = Xiangqi.rule_set(setup.rules.as_deref())?.parse().expect("the names are those of RuleSet");
        let fen =
            Fen::read(setup.position.as_deref().unwrap_or(START)).map_err(|error| PositionError(error.to_string()))?;
        Ok(XiangqiDiagram { fen, repetition: Repetition { rules, occurrences: setup.value_of(&REPETITIONS)? } })
    }

    fn to_setup(&self) -> Setup {
        Setup {
            position: Some(self.fen()),
            rules: Some(self.repetition.rules.to_string()),
            settings: [(REPETITIONS.key.into(), self.repetition.occurrences)].into(),
            ..Setup::default()
        }
    }

    fn fen(&self) -> String {
        self.fen.to_string()
    }

    fn variant(&self) -> Variant {
        Variant {
            xboard: "xiangqi",
            uci: "xiangqi",
            spelling_varies: true,
            repetition_is_disputed: true,
            any_first_move: "a3a4",
            ..Variant::default()
        }
    }

    fn side_tag(side: Side) -> &'static str {
        board::side_tag(side)
    }

    fn side_to_move(&self) -> Side {
        self.board().turn
    }

    fn piece_at(&self, Square { file, rank }: Square) -> Option<Piece> {
        let piece = self.board()[Point { file: file as i8, rank: rank as i8 }]?;
        Some(Piece { side: piece.side, role: piece.role.letter() })
    }

    fn checked_square(&self) -> Option<Square> {
        let board = self.board();
        board.is_in_check(board.turn).then(|| square(board.generals[board.turn]))
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.board().legal_moves()
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        notation::read(self.board(), text)
    }

    fn spell(&self, step: Move) -> String {
        notation::spell(step)
    }

    fn write(&self, step: Move, notation: &str) -> String {
        notation::write(self.board(), step, notation)
    }

    fn key(&self) -> u64 {
        let mut key = mix(!(self.side_to_move() as u64));
        self.board().visit_pieces(|point, piece| {
            key ^= mix((u64::from(number(point)) << 16) | (u64::from(piece.role.letter()) << 1) | piece.side as u64);
        });
        key
    }

    fn code_of(&self, step: Move) -> u16 {
        (number(step.from) << 7) | number(step.to)
    }

    fn path_of(&self, step: Move) -> Path {
        vec![square(step.from), square(step.to)]
    }

    fn is_capture(&self, step: Move) -> bool {
        self.board()[step.to].is_some()
    }

    fn is_irreversible(&self, step: Move) -> bool {
        let is_soldier = self.board()[step.from].is_some_and(|piece| piece.role == Role::Soldier);
        self.is_capture(step) || (is_soldier && step.from.rank != step.to.rank)
    }

    fn after(&self, step: Move) -> Self {
        let fen = Fen {
            board: self.board().after(step),
            quiet_plies: if self.is_capture(step) { 0 } else { self.fen.quiet_plies.saturating_add(1) },
            move_number: self.fen.move_number.saturating_add((self.side_to_move() == Side::Second).into()),
        };
        XiangqiDiagram { fen, repetition: self.repetition }
    }

    fn ending(&self, earlier: &[Self]) -> Option<Ending> {
        let board = self.board();
        if board.legal_moves().is_empty() {
            let (reason, cause) = if board.is_in_check(board.turn) {
                (Reason::Checkmate, Cause::Checkmated(board.turn))
            } else {
                (Reason::NoMoves, Cause::NoLegalMove(board.turn))
            };
            Some(Ending::win(!board.turn, reason, cause))
        } else if let Some(ending) = self.repetition.judge(board, newest_first(earlier)) {
            Some(ending)
        } else if !Side::BOTH.iter().any(|&side| self.can_win(side)) {
            Some(Ending::draw(Reason::InsufficientMaterial, Cause::NothingCrossesRiver))
        } else if self.fen.quiet_plies >= MAX_QUIET_PLIES {
            let cause = BoardCause::NoProgress { moves: MAX_QUIET_PLIES / 2, lacking: Progress::Capture };
            Some(Ending::draw(Reason::NoProgress, cause))
        } else {
            None
        }
    }

    fn can_win(&self, side: Side) -> bool {
        self.board().grid.iter().flatten().flatten().any(|piece| piece.side == side && piece.role.crosses_river())
    }

    fn remarks(&self, earlier: &[Self]) -> Vec<Remark> {
        let boards = self.repetition.cycle(self.board(), newest_first(earlier)).unwrap_or_default();
        let remark = |step: &cycle::Step<'_>| {
            let (deed, why, captures) = step.deed();
            let arrows = captures.into_iter().map(|capture| self.path_of(capture)).collect();
            Remark { action: self.spell(step.played), side: step.side, deed, why: why.into(), arrows }
        };
        cycle::steps(&boards).iter().map(remark).collect()
    }

    fn banned_moves(&self, earlier: &[Self]) -> Vec<Move> {
        if !self.repetition.is_possible_in(earlier.len() + 1) {
            return Vec::new();
        }
        let loss = GameResult::win_for(!self.side_to_move());
        let mut moves = self.legal_moves();
        moves.retain(|&step| {
            let next = self.board().after(step);
            let ending = self.repetition.judge(&next, std::iter::once(self.board()).chain(newest_first(earlier)));
            ending.is_some_and(|ending| ending.result == loss)
        });
        moves
    }
}
