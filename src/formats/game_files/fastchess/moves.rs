use std::fmt::{self, Write};

use shakmaty::san::{San, SanPlus};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Position as _};

use super::FastchessStyle;
use crate::formats::game_files::{Stoppage, Style, fastchess_termination, stoppage};
use crate::formats::records::Figure;
use crate::protocols::{Score, Thought};
use crate::referee::{Record, Turn, printable};

const LINE_WIDTH: usize = 80;

/// From milliseconds.
struct Seconds(i64);

impl fmt::Display for Seconds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ms = self.0.unsigned_abs();
        write!(out, "{}{}.{:03}s", if self.0 < 0 { "-" } else { "" }, ms / 1000, ms % 1000)
    }
}

/// An engine's words, which must not end the comment.
fn quoted(text: &str) -> String {
    printable(text).replace('{', "(").replace('}', ")")
}

fn write_search(out: &mut String, own: &FastchessStyle, figures: &[Figure], turn: &Turn) -> fmt::Result {
    let silence = Thought::default();
    let thought = turn.thought.as_ref().unwrap_or(&silence);
    match thought.score {
        Some(Score::Centi(value)) => {
            let sign = ["-", "", "+"][(value.signum() + 1) as usize];
            write!(out, "{sign}{}.{:02}", value.unsigned_abs() / 100, value.unsigned_abs() % 100)?;
        }
        Some(Score::Mate(moves @ 1..)) => write!(out, "+M{}", 2 * i64::from(moves) - 1)?,
        Some(Score::Mate(moves)) => write!(out, "-M{}", -2 * i64::from(moves))?,
        None => {}
    }
    write!(out, "/{} {}", thought.depth.unwrap_or(0), Seconds(turn.ms as i64))?;
    let reported = turn.reported.as_deref();
    if figures.contains(&Figure::TimeLeft) {
        write!(out, ", tl={}", Seconds(turn.ms_left.unwrap_or(0) as i64))?;
    }
    if own.has_latency {
        let claimed = reported.map_or(0, |reported| reported.ms as i64);
        write!(out, ", latency={}", Seconds((turn.ms as i64).saturating_sub(claimed)))?;
    }
    let [selective_depth, hash_full, table_hits] = thought.figures.unwrap_or_default();
    for (figure, key, value) in [
        (Figure::Nodes, "n", thought.nodes.unwrap_or(0)),
        (Figure::SelDepth, "sd", selective_depth),
        (Figure::Nps, "nps", reported.map_or(0, |reported| reported.nps)),
        (Figure::HashFull, "hashfull", hash_full),
        (Figure::TbHits, "tbhits", table_hits),
    ] {
        if figures.contains(&figure) {
            write!(out, ", {key}={value}")?;
        }
    }
    if figures.contains(&Figure::Pv) {
        write!(out, ", pv=\"{}\"", quoted(&thought.line))?;
    }
    reported.iter().flat_map(|reported| &reported.lines).try_for_each(|line| write!(out, ", line=\"{}\"", quoted(line)))
}

/// Plays the move too.
fn write_move(out: &mut String, board: &mut Chess, action: &str, own: &FastchessStyle, style: &Style) -> Option<()> {
    let step = UciMove::from_ascii(action.as_bytes()).ok()?.to_move(board).ok()?;
    let mut written = SanPlus::from_move_and_play_unchecked(board, step);
    if own.in_long_notation
        && let San::Normal { file, rank, .. } = &mut written.san
    {
        *file = step.from().map(|from| from.file());
        *rank = step.from().map(|from| from.rank());
    } else if style.in_coordinates && !own.in_long_notation {
        out.push_str(action);
        return Some(());
    }
    written.append_to_string(out);
    Some(())
}

/// A move and its comment are never parted, and no comment stands alone. Ends in an empty line.
pub fn write(text: &mut String, own: &FastchessStyle, style: &Style, record: &Record, mut board: Chess) -> Option<()> {
    let mut width = 0;
    let mut add = |piece: &str| {
        if width > 0 {
            let fits = width + 1 + piece.len() <= LINE_WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            width = if fits { width + 1 } else { 0 };
        }
        text.push_str(piece);
        width += piece.len();
    };
    let turns = &record.sheet.turns;
    let mut piece = String::new();
    for (index, turn) in turns.iter().enumerate() {
        piece.clear();
        if board.turn().is_white() || index == 0 {
            write!(piece, "{}{} ", board.fullmoves(), board.turn().fold_wb(".", "...")).ok()?;
        }
        write_move(&mut piece, &mut board, &turn.action, own, style)?;
        if style.is_minimal {
            add(&piece);
            continue;
        }
        piece += " {";
        if turn.book {
            piece += "book";
        } else {
            write_search(&mut piece, own, &style.figures, turn).ok()?;
        }
        if index + 1 == turns.len() && !turn.book {
            write!(piece, ", {}", fastchess_termination(record)).ok()?;
            if let Some((_, Stoppage::Illegal(action))) = stoppage(record) {
                write!(piece, ": {}", quoted(action)).ok()?;
            }
        }
        piece += "}";
        add(&piece);
    }
    add(record.verdict.result.token());
    text.push_str("\n\n");
    Some(())
}
