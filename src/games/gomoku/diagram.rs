//! Gomoku as the arena sees it.

use serde_json::{Map, Value, json};

use super::board::{Board, Finish};
use super::cause::Cause;
use super::grid::{Colour, Point, colour_name};
use super::search::GomokuNode;
use super::swap2::{Stage, Step};
use super::{BLACK, BOARD_SIZE, Gomoku, Rules, SWAP2, WHITE, notation};
use crate::games::board::search::mix;
use crate::games::board::{Diagram, Path, Refusal};
use crate::games::{Deed, Ending, Game, Piece, PositionError, Reason, Remark, Setup, Side, Square};

fn stone(colour: Colour) -> Piece {
    Piece { side: colour, role: 'S' }
}

fn number(point: Point) -> u16 {
    (u16::from(point.x) << 6) | u16::from(point.y)
}

impl Diagram for Board {
    type Move = Step;
    type Node = GomokuNode;

    fn node(&self) -> GomokuNode {
        GomokuNode::new(self)
    }

    fn size(&self) -> (u8, u8) {
        (self.grid.size(), self.grid.size())
    }

    fn rank_number(&self, rank: u8) -> u8 {
        self.grid.size() - rank
    }

    fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        let rules: Rules = Gomoku.rule_set(setup.rules.as_deref())?.parse().unwrap_or(Rules::Freestyle);
        let empty = Board::empty(setup.value_of(&BOARD_SIZE)? as u8, rules, setup.value_of(&SWAP2)? == 1);
        notation::read(empty, setup.position.as_deref().unwrap_or_default()).map_err(PositionError)
    }

    fn to_setup(&self) -> Setup {
        Setup { position: Some(self.fen()), ..super::setup(self.grid.size(), self.rules, self.has_swap2) }
    }

    fn fen(&self) -> String {
        notation::write(self)
    }

    fn arranged(&self, pieces: &[(Square, Piece)], turn: Side) -> Option<String> {
        let mut stones: Vec<(Point, Colour)> =
            pieces.iter().map(|&(square, piece)| (self.grid.point_of(square), piece.side)).collect();
        stones.sort_by_key(|(point, _)| (point.y, point.x));
        Some(self.set_up(&stones, turn).fen())
    }

    fn side_tag(side: Side) -> &'static str {
        colour_name(side)
    }

    fn side_to_move(&self) -> Side {
        self.stage.player_of(self.colour)
    }

    fn colour_of(&self, player: Side) -> Option<Side> {
        let Stage::Settled { black } = self.stage else { return None };
        Some(if player == black { BLACK } else { WHITE })
    }

    fn choices(&self) -> Vec<(Step, &'static str)> {
        let label =
            |step: Step| if step == Step::Swap { say!("gomoku-take-black") } else { say!("gomoku-place-two-more") };
        self.stage.choices().iter().map(|&step| (step, label(step))).collect()
    }

    fn move_numbers(&self) -> Vec<(Square, usize)> {
        self.played().map(|point| self.grid.square_of(point)).zip(1..).collect()
    }

    fn deciding_rows(&self) -> Vec<[Square; 2]> {
        let rows = match &self.finish {
            Some(Finish::Five { row, .. }) => std::slice::from_ref(row),
            Some(Finish::Forbidden { foul, .. }) => &foul.rows,
            Some(Finish::Full) | None => &[],
        };
        rows.iter().map(|ends| ends.map(|end| self.grid.square_of(end))).collect()
    }

    fn bot_facts(&self) -> Map<String, Value> {
        let facts = [
            ("size", json!(self.grid.size())),
            ("rules", json!(self.rules.name())),
            ("myStone", json!(stone(self.colour).letter())),
        ];
        facts.into_iter().map(|(key, value)| (key.into(), value)).collect()
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.grid.at(self.grid.point_of(square)).map(stone)
    }

    fn checked_square(&self) -> Option<Square> {
        None
    }

    fn legal_moves(&self) -> Vec<Step> {
        self.grid.empty_points().map(Step::Stone).chain(self.stage.choices().iter().copied()).collect()
    }

    fn read(&self, text: &str) -> Result<Step, Refusal> {
        notation::read_step(self, text)
    }

    fn spell(&self, step: Step) -> String {
        notation::spell(step)
    }

    /// By the colours of the stones, whichever player has them.
    fn key(&self) -> u64 {
        let stage = match self.stage {
            Stage::FirstThree | Stage::Settled { .. } => 0,
            Stage::SecondChooses => 1,
            Stage::TwoMore => 2,
            Stage::FirstChooses => 3,
        };
        let empty = mix(!((u64::from(self.grid.size()) << 8) | (stage << 1) | self.colour as u64));
        self.stones().fold(empty, |key, (point, colour)| key ^ mix((u64::from(number(point)) << 1) | colour as u64))
    }

    fn code_of(&self, step: Step) -> u16 {
        match step {
            Step::Swap => 1,
            Step::AddTwo => 2,
            Step::Stone(point) => 3 + number(point),
        }
    }

    fn path_of(&self, step: Step) -> Path {
        if let Step::Stone(point) = step { vec![self.grid.square_of(point)] } else { Vec::new() }
    }

    fn is_capture(&self, _: Step) -> bool {
        false
    }

    fn is_irreversible(&self, _: Step) -> bool {
        true
    }

    fn after(&self, step: Step) -> Self {
        let mut board = self.clone();
        board.take(step);
        board
    }

    fn ending(&self, _: &[Self]) -> Option<Ending> {
        Some(match self.finish.as_ref()? {
            &Finish::Five { colour, row: [from, to] } => {
                let cause = Cause::Row { colour, from, to };
                Ending::win(self.stage.player_of(colour), Reason::Five, cause)
            }
            Finish::Forbidden { point, foul } => {
                let cause = Cause::Forbidden { point: *point, kind: foul.kind };
                Ending::win(self.stage.player_of(WHITE), Reason::ForbiddenMove, cause)
            }
            Finish::Full => {
                let cause = Cause::BoardFull { stones: self.stones().count() };
                Ending::draw(Reason::BoardFull, cause)
            }
        })
    }

    fn remarks(&self, _: &[Self]) -> Vec<Remark> {
        let Some(Finish::Forbidden { point, foul }) = &self.finish else { return Vec::new() };
        let why = Cause::Foul { kind: foul.kind, rows: foul.rows.clone() }.into();
        vec![Remark { action: point.to_string(), side: BLACK, deed: Deed::Foul, why, arrows: Vec::new() }]
    }

    fn banned_moves(&self, _: &[Self]) -> Vec<Step> {
        self.forbidden_points().into_iter().map(Step::Stone).collect()
    }
}
