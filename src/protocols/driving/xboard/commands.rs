//! The lines that set up a game, a clock or a move.

use super::features::Features;
use crate::games::{BoardPosition, Side, Square};
use crate::protocols::driving::notation::Notation;
use crate::protocols::driving::search::board_of;
use crate::protocols::driving::{Budget, Outbox, Search};

/// Stands for "no clock", which XBoard cannot say: a day, in milliseconds.
const AMPLE_TIME: u64 = 24 * 3600 * 1000;

/// Leaves the engine in force mode at the start of `search`.
pub fn set_up(search: &Search, features: &Features, notation: Notation, ponder: bool, out: &mut Outbox) {
    let start = board_of(&*search.start);
    let variant = search.variant().xboard;
    out.push("new".into());
    out.extend((variant != "normal").then(|| format!("variant {variant}")));
    out.extend(["force", "post", if ponder { "hard" } else { "easy" }].map(String::from));
    out.push(time_control(search.budget));
    out.extend(search.depth.map(|depth| format!("sd {depth}")));
    if search.is_usual_start {
    } else if features.setboard {
        let fen = notation.fen(start);
        // A period begins at this position, and some engines count its moves by the FEN's number.
        let has_periods = matches!(search.budget, Budget::Clocks { moves: Some(_), .. });
        out.push(match fen.rsplit_once(' ').filter(|_| has_periods) {
            Some((unnumbered, _)) => format!("setboard {unnumbered} 1"),
            None => format!("setboard {fen}"),
        });
    } else {
        edit(start, features, notation, out);
    }
}

pub fn time_control(budget: Budget) -> String {
    let level = |moves: u32, base: u64, increment: u64| {
        let seconds = (base / 1000).max(1);
        let base = if seconds.is_multiple_of(60) {
            (seconds / 60).to_string()
        } else {
            format!("{}:{:02}", seconds / 60, seconds % 60)
        };
        format!("level {moves} {base} {}", increment as f64 / 1000.0)
    };
    match budget {
        Budget::Unlimited => level(0, AMPLE_TIME, 0),
        Budget::PerMove(ms) if ms.is_multiple_of(1000) => format!("st {}", ms / 1000),
        // `st` takes whole seconds. A period of one move says the same, and `time` gives its exact length.
        Budget::PerMove(ms) => level(1, ms, 0),
        Budget::Clocks { own, base, moves, .. } => level(moves.unwrap_or(0), base, own.increment),
    }
}

pub fn clocks(budget: Budget, out: &mut Outbox) {
    let (own, other) = match budget {
        Budget::Unlimited => (AMPLE_TIME, AMPLE_TIME),
        Budget::PerMove(ms) => (ms, ms),
        Budget::Clocks { own, other, .. } => (own.left, other.left),
    };
    out.extend([format!("time {}", (own / 10).max(1)), format!("otim {}", (other / 10).max(1))]);
}

fn edit(board: &dyn BoardPosition, features: &Features, notation: Notation, out: &mut Outbox) {
    let variant = board.variant();
    if board.side_to_move() == Side::Second {
        // `edit` keeps the side to move, so a pawn's step hands it over.
        let step = notation.write(variant.any_first_move);
        // A pawn's step in SAN is the square that it goes to.
        let step = if features.san && variant.has_san { &step[step.len() / 2..] } else { &step };
        out.push(user_move(features, step));
    }
    out.extend(["edit", "#"].map(String::from));
    let (files, ranks) = board.size();
    for side in Side::BOTH {
        for square in (0..ranks).flat_map(|rank| (0..files).map(move |file| Square { file, rank })) {
            if let Some(piece) = board.piece_at(square).filter(|piece| piece.side == side) {
                let rank = board.rank_number(square.rank) + notation.rank_base;
                out.push(format!("{}{}{rank}", notation.letter(piece.role), char::from(b'a' + square.file)));
            }
        }
        out.push(if side == Side::First { "c" } else { "." }.into());
    }
}

fn user_move(features: &Features, text: &str) -> String {
    if features.usermove { format!("usermove {text}") } else { text.to_owned() }
}

/// The moves of `search` from index `first` on, each as a command.
pub fn moves(search: &Search, first: usize, features: &Features, notation: Notation) -> Vec<String> {
    let variant = search.variant();
    let mut texts: Vec<String> = search.moves[first..].iter().map(|action| notation.write(action)).collect();
    if variant.has_san && (features.san || variant.free_castling) {
        search.walk(search.moves.len(), |index, before| {
            let Some(text) = index.checked_sub(first).map(|offset| &mut texts[offset]) else { return };
            let described = before.describe(&search.moves[index]);
            if features.san || described.starts_with("O-O") {
                *text = if features.san { described } else { described.trim_end_matches(['+', '#']).into() };
            }
        });
    }
    texts.iter().map(|text| user_move(features, text)).collect()
}
