//! Holds the lines that a UCI engine expects against the rules.

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Move, Position as _};

use crate::games::chess::Cause;
use crate::games::{GameCause, IllegalAction, Position};

const LONGEST_QUOTE: usize = 24;

/// With the move at which it shows.
#[derive(Clone, Debug, PartialEq)]
pub enum LineFlaw {
    Illegal(String),
    AfterRepetition(String),
    AfterFiftyMoves(String),
    AfterCheckmate(String),
    AfterStalemate(String),
    /// Than its score of a mate says.
    Shorter,
    Longer,
    NoMate,
}

fn coordinates(text: &str) -> Option<UciMove> {
    UciMove::from_ascii(text.as_bytes()).ok().filter(|written| written.is_normal())
}

/// UCI has only one way to write a move.
pub fn check_spelling(text: &str) -> Result<(), IllegalAction> {
    coordinates(text).map(drop).ok_or_else(|| IllegalAction::NotAMove {
        text: text.chars().take(LONGEST_QUOTE).collect(),
        hint: GameCause::Chess(Cause::Notation),
    })
}

pub fn first_move(line: &str) -> Option<&str> {
    line.split_ascii_whitespace().next().filter(|word| coordinates(word).is_some())
}

/// It has a board of its own, since a copy of the referee's for each line would cost more than the whole check.
pub struct LineChecker {
    /// The game's positions since its last capture or pawn move, and then those of the line under check.
    positions: Vec<Chess>,
    moves_known: usize,
}

impl LineChecker {
    /// `None` for another game.
    pub fn new(start: &dyn Position) -> Option<LineChecker> {
        let variant = start.as_board().map(|board| board.variant()).filter(|variant| variant.is_ucis_own)?;
        let fen: Fen = start.text().parse().ok()?;
        let start = fen.into_position(CastlingMode::from_chess960(variant.free_castling)).ok()?;
        Some(LineChecker { positions: vec![start], moves_known: 0 })
    }

    fn now(&self) -> &Chess {
        &self.positions[self.positions.len() - 1]
    }

    fn play(&mut self, step: Move) {
        let mut next = self.now().clone();
        next.play_unchecked(step);
        self.positions.push(next);
    }

    /// `moves` are all of the game so far.
    pub fn catch_up(&mut self, moves: &[String]) {
        for text in &moves[self.moves_known..] {
            if let Some(step) = coordinates(text).and_then(|written| written.to_move(self.now()).ok()) {
                self.play(step);
                if step.is_zeroing() {
                    self.positions.drain(..self.positions.len() - 1);
                }
            }
        }
        self.moves_known = moves.len();
    }

    /// `mate` is the number of moves in which the line must mate, or if negative be mated.
    pub fn check(&mut self, line: &str, mate: Option<i32>) -> Option<LineFlaw> {
        let known = self.positions.len();
        let flaw = self.follow(line).err().or_else(|| self.check_mate(self.positions.len() - known, mate?));
        self.positions.truncate(known);
        flaw
    }

    fn is_third_time(&self) -> bool {
        let now = self.now();
        let candidates = self.positions.iter().rev().take(now.halfmoves() as usize + 1).step_by(2).skip(1);
        candidates.filter(|&earlier| earlier == now).count() >= 2 && !now.is_insufficient_material()
    }

    fn follow(&mut self, line: &str) -> Result<(), LineFlaw> {
        for (word, written) in line.split_ascii_whitespace().map_while(|word| Some((word, coordinates(word)?))) {
            let now = self.now();
            let flaw: fn(String) -> LineFlaw = match written.to_move(now) {
                Err(_) if now.is_checkmate() => LineFlaw::AfterCheckmate,
                _ if now.halfmoves() >= 100 => LineFlaw::AfterFiftyMoves,
                _ if self.is_third_time() => LineFlaw::AfterRepetition,
                Err(_) if now.is_stalemate() => LineFlaw::AfterStalemate,
                Err(_) => LineFlaw::Illegal,
                Ok(step) => {
                    self.play(step);
                    continue;
                }
            };
            return Err(flaw(word.into()));
        }
        Ok(())
    }

    fn check_mate(&self, plies: usize, moves: i32) -> Option<LineFlaw> {
        let due = 2 * u64::from(moves.unsigned_abs()) - u64::from(moves > 0);
        match (plies as u64).cmp(&due) {
            _ if plies == 0 => None,
            std::cmp::Ordering::Less => Some(LineFlaw::Shorter),
            std::cmp::Ordering::Greater => Some(LineFlaw::Longer),
            std::cmp::Ordering::Equal => (!self.now().is_checkmate()).then_some(LineFlaw::NoMate),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Game, Setup};

    fn checker(fen: &str) -> LineChecker {
        let start = crate::games::chess::Chess.start(&Setup { position: Some(fen.into()), ..Setup::default() });
        LineChecker::new(&*start.unwrap()).unwrap()
    }

    #[test]
    fn each_flaw_of_a_line_is_named() {
        let mut checker = checker("7k/8/6K1/8/8/8/8/R7 w - - 96 80");
        for (line, mate, flaw) in [
            ("a1a8", Some(1), None),
            ("a1b2", None, Some(LineFlaw::Illegal("a1b2".into()))),
            ("a1a8 h8g8", None, Some(LineFlaw::AfterCheckmate("h8g8".into()))),
            ("a1b1 h8g8 b1c1 g8h8 c1d1", None, Some(LineFlaw::AfterFiftyMoves("c1d1".into()))),
            ("a1a8", Some(2), Some(LineFlaw::Shorter)),
            ("a1b1 h8g8 b1b8", Some(1), Some(LineFlaw::Longer)),
            ("a1b1", Some(1), Some(LineFlaw::NoMate)),
        ] {
            assert_eq!(checker.check(line, mate), flaw, "{line}");
        }
    }

    #[test]
    fn the_games_own_moves_count_towards_a_repetition() {
        let mut checker = checker("7k/8/6K1/8/8/8/8/Q7 b - - 0 1");
        let cycle = "h8g8 a1b1 g8h8 b1a1 h8g8";
        assert_eq!(checker.check(cycle, None), None);
        checker.catch_up(&["h8g8", "a1b1", "g8h8", "b1a1"].map(String::from));
        assert_eq!(checker.check(cycle, None), Some(LineFlaw::AfterRepetition("h8g8".into())));
        assert_eq!(checker.check("h8g8 a1b1 g8h8 b1b3 h8g8", None), Some(LineFlaw::AfterStalemate("h8g8".into())));
    }
}
