//! Moves as players say them: a piece, its file, a direction and a number. In Chinese `炮二平五`, and in WXF `C2.5`.

use super::board::{Board, FILES, Move, Piece, Point, RANKS, Role, forward};
use super::cause::Cause;
use crate::games::board::Refusal;
use crate::games::{PerSide, Side};

/// For each role: WXF's letter, Red's character and Black's, then other spellings.
const ROLES: [(Role, &str); 7] = [
    (Role::General, "K帅将帥將"),
    (Role::Advisor, "A仕士G"),
    (Role::Elephant, "E相象BM"),
    (Role::Horse, "H马马馬傌㐷N"),
    (Role::Chariot, "R车车車俥伡"),
    (Role::Cannon, "C炮炮砲包"),
    (Role::Soldier, "P兵卒S"),
];
/// WXF's sign and the character, then other spellings: forwards, sideways and backwards.
const WAYS: [&str; 3] = ["+进進", ".平=", "-退"];
/// The same for the front, the middle and the rear of pieces on one file.
const PLACES: [&str; 3] = ["+前", ".中=", "-后後"];
/// Red's numbers, Black's, and plain ones.
const NUMBERS: [&str; 3] = ["一二三四五六七八九", "１２３４５６７８９", "123456789"];

/// Each side counts the files from its own right.
fn file_number(side: Side, point: Point) -> usize {
    PerSide([FILES - point.file, point.file + 1])[side] as usize
}

/// An index into `WAYS`, and the number that follows it.
fn course(piece: Piece, Move { from, to }: Move) -> (usize, usize) {
    let advance = (to.rank - from.rank) * forward(piece.side);
    let number = if from.file == to.file { advance.unsigned_abs().into() } else { file_number(piece.side, to) };
    ((1 - advance.signum()) as usize, number)
}

/// The like pieces on a file, from the front.
fn column(board: &Board, piece: Piece, file: i8) -> Vec<Point> {
    let mut points: Vec<Point> =
        (0..RANKS).map(|rank| Point { file, rank }).filter(|&point| board[point] == Some(piece)).collect();
    points.sort_by_key(|point| -point.rank * forward(piece.side));
    points
}

/// The files with several such pieces, from the side's right.
fn crowded(board: &Board, piece: Piece) -> Vec<Vec<Point>> {
    let mut columns: Vec<_> =
        (0..FILES).map(|file| column(board, piece, file)).filter(|points| points.len() > 1).collect();
    columns.sort_by_key(|points| file_number(piece.side, points[0]));
    columns
}

/// An index into `PLACES`.
fn place(board: &Board, piece: Piece, from: Point) -> Option<usize> {
    match column(board, piece, from.file)[..] {
        [front, _, ..] if front == from => Some(0),
        [_, middle, _] if middle == from => Some(1),
        [_, .., rear] if rear == from => Some(2),
        _ => None,
    }
}

/// Soldiers on crowded files are also numbered: from the right, and on each file from the front.
fn ordinal(board: &Board, piece: Piece, from: Point) -> Option<usize> {
    crowded(board, piece).concat().iter().position(|&point| point == from).map(|index| index + 1)
}

pub fn write(board: &Board, step: Move, in_chinese: bool) -> Option<String> {
    let piece = board[step.from]?;
    let script = usize::from(in_chinese);
    let number = |number: usize| NUMBERS[if in_chinese { piece.side as usize } else { 2 }].chars().nth(number - 1);
    let role = ROLES.iter().find(|(role, _)| *role == piece.role)?.1.chars().nth(script * (1 + piece.side as usize))?;
    let file = number(file_number(piece.side, step.from))?;
    let (way, distance) = course(piece, step);
    let mark = || PLACES[place(board, piece, step.from)?].chars().nth(script);
    let who = match column(board, piece, step.from.file).len() {
        // Of two advisors or elephants on a file, only one can go each way.
        count if count == 1 || !piece.role.crosses_river() => [role, file],
        4.. if in_chinese => [NUMBERS[0].chars().nth(ordinal(board, piece, step.from)? - 1)?, role],
        4.. => [role, char::from(b'a' - 1 + ordinal(board, piece, step.from)? as u8)],
        _ if crowded(board, piece).len() > 1 => [mark()?, file],
        _ if in_chinese => [mark()?, role],
        _ => [role, mark()?],
    };
    Some(who.into_iter().chain([WAYS[way].chars().nth(script)?, number(distance)?]).collect())
}

/// `None` if the text is not in this notation at all.
pub fn read(board: &Board, text: &str) -> Option<Result<Move, Refusal>> {
    let mut letters = text.chars();
    let [first, second, way, distance] = [letters.next()?, letters.next()?, letters.next()?, letters.next()?];
    if !matches!(letters.as_str(), "" | "+" | "#") {
        return None;
    }
    let index_in = |table: &[&str], sign: char| table.iter().position(|signs| signs.contains(sign));
    let number =
        |sign: char| NUMBERS.iter().find_map(|signs| signs.chars().position(|own| own == sign)).map(|index| index + 1);
    let role_of =
        |sign: char| ROLES.iter().find(|(_, signs)| signs.contains(sign.to_ascii_uppercase())).map(|(role, _)| *role);
    let wanted = (index_in(&WAYS, way)?, number(distance)?);
    let mark = index_in(&PLACES, first).or(index_in(&PLACES, second));
    let (role, file, nth) = match (role_of(first), role_of(second)) {
        (Some(Role::Soldier), _) if matches!(second, 'a'..='e') => {
            (Role::Soldier, None, Some(second as usize + 1 - 'a' as usize))
        }
        (Some(role), _) | (_, Some(role)) if mark.is_some() => (role, None, None),
        (Some(role), _) => (role, Some(number(second)?), None),
        (_, Some(role)) => (role, None, Some(number(first)?)),
        _ => (Role::Soldier, Some(mark.and(number(first).or(number(second)))?), None),
    };
    let piece = Piece { side: board.turn, role };
    let is_meant = |&from: &Point| {
        board[from] == Some(piece)
            && file.is_none_or(|file| file == file_number(piece.side, from))
            && (mark.is_none() || mark == place(board, piece, from))
            && (nth.is_none() || nth == ordinal(board, piece, from))
    };
    // Trying only the named piece's moves is much quicker than listing all the legal ones.
    let mut outcome = Err(Cause::NoneFits(role));
    for from in (0..RANKS).flat_map(|rank| (0..FILES).map(move |file| Point { file, rank })).filter(is_meant) {
        board.visit_targets(from, piece, |to| {
            let step = Move { from, to };
            if course(piece, step) == wanted && !board.after(step).is_in_check(board.turn) {
                outcome =
                    if matches!(outcome, Err(Cause::NoneFits(_))) { Ok(step) } else { Err(Cause::SeveralFit(role)) };
            }
        });
    }
    Some(outcome.map_err(Refusal::illegal))
}
