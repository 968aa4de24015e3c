//! Moves as PDN writes them: `11-15`, `24x15x6`, or `24x6` for short. Either sign is read for either kind.

use super::board::{Board, Move};
use super::cause::{Cause, Choices, Role};
use super::fen::read_square;
use crate::games::board::Refusal;

/// Enough to choose from, and few enough for one sentence.
const MOST_LISTED: usize = 8;

pub fn spell(step: Move) -> String {
    let numbers: Vec<String> = step.path().iter().map(|index| (index + 1).to_string()).collect();
    numbers.join(if step.captured == 0 { "-" } else { "x" })
}

fn list(moves: &[Move]) -> Choices {
    let listed: Vec<String> = moves.iter().copied().take(MOST_LISTED).map(spell).collect();
    Choices { more: moves.len() - listed.len(), listed }
}

fn passes(path: &[u8], squares: &[u8]) -> bool {
    let mut path = path.iter();
    squares.iter().all(|square| path.any(|visited| visited == square))
}

pub fn read(board: &Board, text: &str) -> Result<Move, Refusal> {
    let numbers = text.trim_end_matches(['!', '?', '*']).split(['-', 'x', 'X', ':', '×', '–']);
    let squares = numbers.map(|number| read_square(number.trim())).collect::<Option<Vec<u8>>>();
    let Some(&[from, ref between @ .., to]) = squares.as_deref() else {
        return Err(Refusal::Unreadable(Cause::Notation.into()));
    };
    let legal = board.moves();
    let those =
        |test: &dyn Fn(&Move) -> bool| legal.iter().copied().filter(|step| step.from() == from && test(step)).collect();
    let fitting: Vec<Move> = those(&|step| step.to() == to && passes(&step.path()[1..step.path().len() - 1], between));
    // A path in full is never short for a longer one.
    match (fitting.iter().find(|step| step.path().len() == between.len() + 2), &fitting[..]) {
        (Some(&step), _) | (_, &[step]) => return Ok(step),
        (_, []) => {}
        _ => return Err(Refusal::illegal(Cause::Ambiguous(list(&fitting)))),
    }
    let begun: Vec<Move> = those(&|step| passes(&step.path()[1..], &[between, &[to]].concat()));
    let role = if board.is_king(from) { Role::King } else { Role::Man };
    let square = from + 1;
    Err(Refusal::illegal(match board.owner(from) {
        None => Cause::EmptySquare(square),
        Some(owner) if owner != board.turn => Cause::OpponentsPiece { role, square, owner },
        _ if !begun.is_empty() => Cause::CaptureUnfinished(list(&begun)),
        _ if legal.iter().any(|step| step.captured != 0) => Cause::CaptureCompulsory(list(&legal)),
        _ => Cause::OutOfReach { role, square },
    }))
}
