//! Counting pieces: what a line wins or loses, and how far a game has come.

use super::{Cause, Finish, Phase, PieceKind};
use crate::games::{PerSide, Piece, Position, Side, Square};

/// A line is followed this far, and then for as long as pieces are taken. Later moves say little about its first.
const FOLLOWED: usize = 6;
/// The worth of the least piece of any game.
const LEAST_PIECE: i32 = 2;
const OPENING_TURNS: usize = 20;
/// In a game without captures, the stones on the board when the opening and the middle game end.
const PLACED_BY_PHASE: [usize; 2] = [10, 30];

/// What the review must know of a board game.
pub struct Terms {
    /// Those that can be taken, the best first: the letter, the kind, and the worth in halves of the least.
    pub pieces: &'static [(char, PieceKind, i32)],
    pub finish: Finish,
}

/// How many each side has of each of [`Terms::pieces`].
#[derive(Clone)]
struct Count(PerSide<Vec<i32>>);

fn pieces(position: &dyn Position) -> Vec<Piece> {
    let Some(board) = position.as_board() else { return Vec::new() };
    let (files, ranks) = board.size();
    let squares = (0..files).flat_map(|file| (0..ranks).map(move |rank| Square { file, rank }));
    squares.filter_map(|square| board.piece_at(square)).collect()
}

/// An action that takes the piece which `action` has just moved.
fn recapture(before: &dyn Position, action: &str, after: &dyn Position) -> Option<String> {
    let square = before.as_board()?.path_of(action).pop()?;
    let board = after.as_board()?;
    after.legal_actions()?.into_iter().find(|reply| {
        let mut next = after.duplicate();
        let is_gone =
            |next: &dyn Position| next.as_board().is_some_and(|next| next.piece_at(square) != board.piece_at(square));
        next.play(reply).is_ok() && is_gone(&*next)
    })
}

impl Terms {
    fn count(&self, position: &dyn Position) -> Count {
        let all = pieces(position);
        let of = |side, role| all.iter().filter(|&&piece| piece == Piece { side, role }).count() as i32;
        Count(PerSide::from_fn(|side| self.pieces.iter().map(|&(role, ..)| of(side, role)).collect()))
    }

    fn worth(&self, count: &Count, side: Side) -> i32 {
        self.pieces.iter().zip(&count.0[side]).map(|((.., worth), number)| worth * number).sum()
    }

    fn lead(&self, count: &Count, side: Side) -> i32 {
        self.worth(count, side) - self.worth(count, !side)
    }

    /// What is left once the line's exchanges are over.
    fn count_after(&self, before: &dyn Position, line: &[String]) -> Count {
        let mut position = before.duplicate();
        for (index, action) in line.iter().enumerate() {
            let mut next = position.duplicate();
            if next.play(action).is_err() {
                break;
            }
            let is_capture = pieces(&*next).len() < pieces(&*position).len();
            if index >= FOLLOWED && !is_capture {
                break;
            }
            // A line that stops in the middle of an exchange would seem to win a piece.
            if is_capture
                && index + 1 == line.len()
                && let Some(reply) = recapture(&*position, action, &*next)
            {
                _ = next.play(&reply);
            }
            position = next;
        }
        self.count(&*position)
    }

    /// The piece that `loser` is down by, unless it got much in return or lost much more.
    fn piece_lost(&self, before: &Count, after: &Count, loser: Side) -> Option<PieceKind> {
        let gone = |side: Side, index: usize| before.0[side][index] - after.0[side][index];
        let index = (0..self.pieces.len()).find(|&index| gone(loser, index) > gone(!loser, index).max(0))?;
        let (_, kind, worth) = self.pieces[index];
        let loss = self.lead(before, loser) - self.lead(after, loser);
        ((loss - worth).abs() <= worth / 3).then_some(kind)
    }

    /// `None` if pieces do not explain why `better` is better.
    pub fn cause(&self, before: &dyn Position, played: &[String], better: &[String]) -> Option<Cause> {
        let side = before.side_to_move();
        let start = self.count(before);
        let after_played = self.count_after(before, played);
        let after_better = self.count_after(before, better);
        let lost = self.lead(&start, side) - self.lead(&after_played, side);
        let missed = self.lead(&after_better, side) - self.lead(&start, side);
        if lost + missed < LEAST_PIECE {
            None
        } else if lost >= missed {
            Some(Cause::LosesMaterial(self.piece_lost(&start, &after_played, side)))
        } else {
            Some(Cause::MissedMaterial(self.piece_lost(&start, &after_better, !side)))
        }
    }

    /// Of `position`, after so many turns of a game that usually begins with `usual_start`.
    pub fn phase(&self, position: &dyn Position, turns: usize, usual_start: &dyn Position) -> Phase {
        let total = |position| {
            let count = self.count(position);
            Side::BOTH.into_iter().map(|side| self.worth(&count, side)).sum::<i32>()
        };
        let (is_opening, is_end) = match total(usual_start) {
            0 => {
                let placed = pieces(position).len();
                (placed < PLACED_BY_PHASE[0], placed >= PLACED_BY_PHASE[1])
            }
            full => {
                let percent_left = 100 * total(position) / full;
                (turns < OPENING_TURNS && percent_left > 75, percent_left <= 45)
            }
        };
        match (is_opening, is_end) {
            (true, _) => Phase::Opening,
            (_, true) => Phase::End,
            _ => Phase::Middle,
        }
    }
}
