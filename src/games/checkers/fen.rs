//! Positions as PDN's FEN, `B:W21,K30:B1,2`, and as the 34 characters that one-shot programs get.

use super::board::{Board, SQUARES, crowns, side_tag};
use crate::games::board::clip;
use crate::games::{PerSide, Side};

const MOST_PIECES: u32 = 12;
const LETTERS: PerSide<char> = PerSide(['B', 'W']);
const MARKS: PerSide<char> = PerSide(['X', 'O']);

fn side_of(letters: PerSide<char>, letter: char) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| letters[side].eq_ignore_ascii_case(&letter))
}

pub fn write(board: &Board) -> String {
    let list = |side: Side| {
        let own = (0..SQUARES).filter(|&index| board.owner(index) == Some(side));
        own.map(|index| format!("{}{}", if board.is_king(index) { "K" } else { "" }, index + 1))
            .collect::<Vec<_>>()
            .join(",")
    };
    format!("{}:W{}:B{}", LETTERS[board.turn], list(Side::Second), list(Side::First))
}

pub fn write_line(board: &Board) -> String {
    let mark = |index: u8| match board.owner(index) {
        Some(side) if board.is_king(index) => MARKS[side],
        Some(side) => MARKS[side].to_ascii_lowercase(),
        None => '.',
    };
    (0..SQUARES).map(mark).chain([',', MARKS[board.turn]]).collect()
}

pub fn read(text: &str) -> Result<Board, String> {
    let text: String = text.chars().filter(|letter| !letter.is_whitespace() && *letter != '"').collect();
    let board = if text.contains(':') { read_fen(&text) } else { read_line(&text) };
    board.and_then(validate).map_err(|why| say!("checkers-fen-unusable", why))
}

fn read_line(text: &str) -> Result<Board, String> {
    let marks: Vec<char> = text.chars().collect();
    let (squares, turn) = match &marks[..] {
        [squares @ .., ',', turn] if squares.len() == usize::from(SQUARES) => (squares, *turn),
        _ => return Err(say!("checkers-fen-shape").into()),
    };
    let mut board = Board::empty(side_of(MARKS, turn).ok_or_else(|| say!("checkers-fen-turn-mark"))?);
    for (index, &mark) in (0..).zip(squares).filter(|(_, mark)| **mark != '.') {
        let side = side_of(MARKS, mark)
            .ok_or_else(|| say!("checkers-fen-unknown-mark", square = index + 1, mark = format!("{mark:?}")))?;
        board.put(index, side, mark.is_uppercase());
    }
    Ok(board)
}

fn read_fen(text: &str) -> Result<Board, String> {
    let text = text.trim_end_matches('.').to_ascii_uppercase();
    let mut fields = text.split(':');
    let turn = fields.next().and_then(|turn| side_of(LETTERS, turn.parse().ok()?));
    let mut board = Board::empty(turn.ok_or_else(|| say!("checkers-fen-turn-letter"))?);
    // PDN 3.0 adds the halfmove clock and the move number.
    for field in fields.filter(|field| !field.is_empty() && !field.starts_with(['H', 'F'])) {
        let side = field.chars().next().and_then(|letter| side_of(LETTERS, letter));
        let side = side.ok_or_else(|| say!("checkers-fen-list", list = clip(field)))?;
        for item in field[1..].split(',').filter(|item| !item.is_empty()) {
            let numbers = item.trim_start_matches('K');
            let (low, high) = numbers.split_once('-').unwrap_or((numbers, numbers));
            let ends = read_square(low).zip(read_square(high)).filter(|(low, high)| low <= high);
            let (low, high) = ends.ok_or_else(|| say!("checkers-fen-no-square", text = clip(item)))?;
            for index in low..=high {
                if board.owner(index).is_some() {
                    return Err(say!("checkers-fen-square-twice", square = index + 1));
                }
                board.put(index, side, item.starts_with('K'));
            }
        }
    }
    Ok(board)
}

pub fn read_square(number: &str) -> Option<u8> {
    number.parse::<u8>().ok().filter(|number| (1..=SQUARES).contains(number)).map(|number| number - 1)
}

fn validate(board: Board) -> Result<Board, String> {
    for side in Side::BOTH {
        let is_uncrowned =
            |&index: &u8| board.owner(index) == Some(side) && crowns(side, index) && !board.is_king(index);
        if let Some(index) = (0..SQUARES).find(is_uncrowned) {
            return Err(say!("checkers-fen-uncrowned", side = side_tag(side), square = index + 1));
        }
        if board.pieces[side].count_ones() > MOST_PIECES {
            return Err(say!("checkers-fen-too-many", side = side_tag(side), most = MOST_PIECES));
        }
    }
    if board.pieces[!board.turn] == 0 {
        return Err(say!("checkers-fen-no-piece", side = side_tag(!board.turn)));
    }
    Ok(board)
}
