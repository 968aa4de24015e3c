//! ECCO codes and names. ECCO names an opening by the moves that each side has chosen and by which came first, so a
//! game is compared with the moves of each line, and not with its position.

mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::board::{Board, FILES, Move, Point};
use super::fen::{Fen, START};
use crate::games::{OpeningName, OpeningNames, Setup};
use crate::system::language::Language;
use table::{Entry, Line};

pub const NAMES: OpeningNames = OpeningNames { tag: "ECCO", longest_plies: 20, find, name_in_notation };

static USUAL: LazyLock<Board> = LazyLock::new(|| Fen::read(START).expect("the usual start is a position").board);

/// In the order of their codes. The first is for a game that fits no line.
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(table::entries);

/// Those that need the most moves come first, and of these the shortest.
static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let mut lines: Vec<Line> = ENTRIES.iter().flat_map(|entry| entry.lines(*USUAL)).collect();
    lines.sort_by_key(|line| (Reverse(line.needs.len()), line.moves.len()));
    lines
});

fn name_in_notation(code: &str, notation: &str) -> Option<&'static str> {
    let reads_chinese = Language::current().code().split('-').next() == Some("zh");
    (reads_chinese || notation.eq_ignore_ascii_case("Chinese")).then_some(())?;
    ENTRIES.binary_search_by_key(&code, |entry| entry.opening.code).ok().map(|index| ENTRIES[index].chinese)
}

fn find(setup: &Setup, moves: &[&str]) -> Option<OpeningName> {
    let is_usual = |fen: &str| fen == START || Fen::read(fen).is_ok_and(|fen| fen.board == *USUAL);
    if !setup.position.as_deref().is_none_or(is_usual) || moves.is_empty() {
        return None;
    }
    let moves: Vec<Move> = moves.iter().map_while(|text| read(text)).collect();
    // No first move is in the table together with its mirror image.
    let line = follow(&moves).or_else(|| follow(&Vec::from_iter(moves.iter().copied().map(mirrored))));
    Some(line.map_or(ENTRIES[0].opening, |line| line.opening))
}

/// A canonical move.
fn read(text: &str) -> Option<Move> {
    let point = |file: u8, rank: u8| Point { file: file.wrapping_sub(b'a') as i8, rank: rank.wrapping_sub(b'0') as i8 };
    let &[from_file, from_rank, to_file, to_rank] = text.as_bytes() else { return None };
    Some(Move { from: point(from_file, from_rank), to: point(to_file, to_rank) })
        .filter(|step| step.from.is_on_board() && step.to.is_on_board())
}

fn mirrored(Move { from, to }: Move) -> Move {
    let mirror = |point: Point| Point { file: FILES - 1 - point.file, ..point };
    Move { from: mirror(from), to: mirror(to) }
}

/// The first line that a game completes names it. After that, only a line that has all of that one's needed moves
/// can name it anew, so a later move never takes it into another family.
fn follow(moves: &[Move]) -> Option<&'static Line> {
    let first = moves.first()?;
    let mut completed: Vec<(usize, &Line)> = LINES
        .iter()
        .filter(|line| line.moves[0] == *first)
        .filter_map(|line| Some((completed_at(line, moves)?, line)))
        .collect();
    completed.sort_by_key(|(ply, _)| *ply);
    completed.chunk_by(|a, b| a.0 == b.0).fold(None, |so_far: Option<&Line>, together| {
        let keeps =
            |line: &&Line| so_far.is_none_or(|known| known.needs.iter().all(|need| line.moves.contains(&need.step)));
        together.iter().map(|(_, line)| *line).find(keeps).or(so_far)
    })
}

/// The ply at which the game has made all the moves that the line needs, if it makes them in time.
fn completed_at(line: &Line, moves: &[Move]) -> Option<usize> {
    // A line's last moves are its rarest, so most lines fail at once.
    line.needs.iter().rev().try_fold(0, |last, need| {
        Some(moves.iter().take(need.latest_ply + 1).position(|&step| step == need.step)?.max(last))
    })
}
