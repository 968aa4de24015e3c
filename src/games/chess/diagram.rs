//! Chess as the arena sees it, and how a game ends. Draws need no claim.

use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, File, Move, Position, Rank};

use super::colour::{color_name, side};
use super::search::ChessNode;
use super::settings::{CHESS960, STANDARD};
use super::{Cause, fen, notation};
use crate::games::board::search::mix;
use crate::games::board::{BoardCause, Diagram, MAX_QUIET_PLIES, Path, Progress, Refusal};
use crate::games::{Ending, Game, Piece, PositionError, Reason, Setup, Side, Square, Variant};

fn square(square: shakmaty::Square) -> Square {
    Square { file: square.file().into(), rank: square.rank().into() }
}

impl Diagram for Chess {
    type Move = Move;
    type Node = ChessNode;

    fn node(&self) -> ChessNode {
        ChessNode::new(self.clone())
    }

    fn size(&self) -> (u8, u8) {
        (8, 8)
    }

    fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        let mode = CastlingMode::from_chess960(super::Chess.rule_set(setup.rules.as_deref())? == CHESS960);
        match &setup.position {
            Some(text) => fen::read(text, mode),
            None if mode.is_chess960() => fen::read(&fen::chess960_from_seed(setup.seed), mode),
            None => Ok(Chess::default()),
        }
    }

    fn to_setup(&self) -> Setup {
        let rules = if self.castles().mode().is_chess960() { CHESS960 } else { STANDARD };
        Setup { position: Some(self.fen()), rules: Some(rules.into()), ..Setup::default() }
    }

    fn fen(&self) -> String {
        Fen::from_position(self, EnPassantMode::Legal).to_string()
    }

    fn variant(&self) -> Variant {
        let free_castling = self.castles().mode().is_chess960();
        Variant {
            xboard: if free_castling { "fischerandom" } else { "normal" },
            uci: "chess",
            free_castling,
            is_ucis_own: true,
            has_san: true,
            any_first_move: "a2a3",
            ..Variant::default()
        }
    }

    fn side_tag(side: Side) -> &'static str {
        color_name(Color::from_white(side == Side::First))
    }

    fn side_to_move(&self) -> Side {
        side(self.turn())
    }

    fn piece_at(&self, Square { file, rank }: Square) -> Option<Piece> {
        let piece =
            self.board().piece_at(shakmaty::Square::from_coords(File::new(file.into()), Rank::new(rank.into())))?;
        Some(Piece { side: side(piece.color), role: piece.role.upper_char() })
    }

    fn checked_square(&self) -> Option<Square> {
        self.board().king_of(self.turn()).filter(|_| self.is_check()).map(square)
    }

    fn legal_moves(&self) -> Vec<Move> {
        Position::legal_moves(self).to_vec()
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        notation::read(self, text)
    }

    fn spell(&self, step: Move) -> String {
        let mut text = String::with_capacity(8);
        step.to_uci(self.castles().mode()).append_to_string(&mut text);
        text
    }

    fn describe(&self, step: Move) -> String {
        SanPlus::from_move(self.clone(), step).to_string()
    }

    fn can_win(&self, side: Side) -> bool {
        !self.has_insufficient_material(Color::from_white(side == Side::First))
    }

    fn book_key(&self) -> Option<u64> {
        Some(self.zobrist_hash::<shakmaty::zobrist::Zobrist64>(EnPassantMode::PseudoLegal).0)
    }

    /// From the bitboards, which is several times as quick as Zobrist's walk over the pieces.
    fn key(&self) -> u64 {
        let board = self.board();
        let en_passant = self.legal_ep_square().map_or(0, |square| 1 + u64::from(square));
        let sets = [
            board.white(),
            board.pawns() | board.bishops() | board.queens(),
            board.knights() | board.bishops() | board.kings(),
            board.rooks() | board.queens() | board.kings(),
            self.castles().castling_rights(),
        ];
        sets.into_iter().fold(mix((en_passant << 1) | u64::from(self.turn().is_white())), |key, set| mix(key ^ set.0))
    }

    fn code_of(&self, step: Move) -> u16 {
        let promotion = step.promotion().map_or(0, |role| role as u16 % 4);
        (promotion << 12) | (step.from().map_or(0, u16::from) << 6) | u16::from(step.to())
    }

    fn path_of(&self, step: Move) -> Path {
        let written = step.to_uci(self.castles().mode());
        [written.from(), written.to()].map(|end| square(end.unwrap_or(step.to()))).into()
    }

    fn is_capture(&self, step: Move) -> bool {
        step.is_capture()
    }

    fn is_irreversible(&self, step: Move) -> bool {
        Position::is_irreversible(self, step)
    }

    fn after(&self, step: Move) -> Self {
        let mut next = self.clone();
        next.play_unchecked(step);
        next
    }

    fn ending(&self, earlier: &[Self]) -> Option<Ending> {
        let mover = self.side_to_move();
        if Position::legal_moves(self).is_empty() {
            Some(if self.is_check() {
                Ending::win(!mover, Reason::Checkmate, Cause::Checkmated(mover))
            } else {
                Ending::draw(Reason::Stalemate, Cause::Stalemated(mover))
            })
        } else if self.is_insufficient_material() {
            Some(Ending::draw(Reason::InsufficientMaterial, Cause::NoMatingMaterial))
        } else if earlier.iter().filter(|&diagram| diagram == self).count() >= 2 {
            Some(Ending::draw(Reason::Repetition, BoardCause::Repetition { times: 3 }))
        } else if self.halfmoves() >= MAX_QUIET_PLIES {
            let cause = BoardCause::NoProgress { moves: MAX_QUIET_PLIES / 2, lacking: Progress::CaptureOrPawnMove };
            Some(Ending::draw(Reason::NoProgress, cause))
        } else {
            None
        }
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        shakmaty::perft(self, depth)
    }
}
