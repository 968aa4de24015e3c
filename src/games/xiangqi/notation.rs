//! Moves as coordinates: `h2e2`, or ICCS's `H2-E2`. Some engines also write `Che2`, as in chess.

use std::fmt;

use super::board::{Board, Move, Point};
use super::cause::Cause;
use crate::games::board::Refusal;

impl Point {
    fn read(file: u8, rank: u8) -> Option<Point> {
        let file = file.to_ascii_lowercase();
        (matches!(file, b'a'..=b'i') && rank.is_ascii_digit())
            .then(|| Point { file: (file - b'a') as i8, rank: (rank - b'0') as i8 })
    }

    fn letters(self) -> [char; 2] {
        [b'a' + self.file as u8, b'0' + self.rank as u8].map(char::from)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [file, rank] = self.letters();
        write!(formatter, "{file}{rank}")
    }
}

pub fn spell(step: Move) -> String {
    step.from.letters().into_iter().chain(step.to.letters()).collect()
}

pub const NOTATIONS: [&str; 3] = ["ICCS", "WXF", "Chinese"];

pub fn write(board: &Board, step: Move, notation: &str) -> String {
    let traditional =
        (notation != NOTATIONS[0]).then(|| super::traditional::write(board, step, notation == NOTATIONS[2]));
    traditional.flatten().unwrap_or_else(|| format!("{}-{}", step.from, step.to).to_uppercase())
}

fn parse(text: &str) -> Option<Move> {
    let (&[from_file, from_rank, to_file, to_rank] | &[from_file, from_rank, b'-', to_file, to_rank]) = text.as_bytes()
    else {
        return None;
    };
    Some(Move { from: Point::read(from_file, from_rank)?, to: Point::read(to_file, to_rank)? })
}

/// The one legal move that fits a piece's letter, a file or rank of origin, and a target.
fn parse_algebraic(board: &Board, text: &str) -> Option<Move> {
    let letters: Vec<u8> = text.bytes().filter(|letter| !b"x+#".contains(letter)).collect();
    let (rest, &[file, rank]) = letters.split_last_chunk()?;
    let (role, origin) = match rest.split_first() {
        Some((b'H', origin)) => ('N', origin),
        Some((b'E', origin)) => ('B', origin),
        Some((&role, origin)) if role.is_ascii_uppercase() => (char::from(role), origin),
        _ => ('P', rest),
    };
    let to = Point::read(file, rank)?;
    let mut fitting = board.legal_moves().into_iter().filter(|step| {
        let is_role = board[step.from].is_some_and(|piece| piece.role.letter() == role);
        step.to == to && is_role && origin.iter().all(|&hint| step.from.letters().contains(&char::from(hint)))
    });
    fitting.next().filter(|_| fitting.next().is_none())
}

pub fn read(board: &Board, text: &str) -> Result<Move, Refusal> {
    let text = text.trim_end_matches(['!', '?']);
    if let Some(outcome) = super::traditional::read(board, text) {
        return outcome;
    }
    let step = parse(text.trim_end_matches(['+', '#']))
        .or_else(|| parse_algebraic(board, text))
        .ok_or_else(|| Refusal::Unreadable(Cause::Notation.into()))?;
    let square = step.from;
    let piece = board[step.from].ok_or_else(|| Refusal::illegal(Cause::EmptySquare(square)))?;
    let role = piece.role;
    if piece.side != board.turn {
        return Err(Refusal::illegal(Cause::OpponentsPiece { role, square, owner: piece.side }));
    }
    let mut in_reach = false;
    board.visit_targets(step.from, piece, |to| in_reach |= to == step.to);
    if !in_reach {
        return Err(Refusal::illegal(Cause::OutOfReach { role, square }));
    }
    let next = board.after(step);
    if next.generals_face() {
        Err(Refusal::illegal(Cause::GeneralsFace))
    } else if next.is_in_check(board.turn) {
        Err(Refusal::illegal(Cause::LeavesCheck))
    } else {
        Ok(step)
    }
}
