//! Moves and positions as text.
//!
//! A position is its moves, as in `h8i9g7` or `h8i9g7 swap j10`. One that was set up is Black's stones, White's
//! stones and the colour to move, as in `f8g8/e8 b`. Gomocup's offsets from the centre, `0,0, 1,1`, are read too.

use super::board::Board;
use super::cause::Cause;
use super::grid::{BLACK, Colour, Grid, Point, WHITE};
use super::swap2::Step;
use crate::games::board::{Refusal, clip};

const SWAP: &str = "swap";
const ADD_TWO: &str = "two";

pub fn spell(step: Step) -> String {
    match step {
        Step::Stone(point) => point.to_string(),
        Step::Swap => SWAP.into(),
        Step::AddTwo => ADD_TWO.into(),
    }
}

fn read_point(grid: &Grid, text: &str) -> Result<Point, Refusal> {
    let mut letters = text.chars();
    let column = letters.next().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase() as i32);
    let row = Some(letters.as_str()).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()));
    let (column, row) = column
        .zip(row.and_then(|digits| digits.parse::<i32>().ok()))
        .ok_or_else(|| Refusal::Unreadable(Cause::Notation.into()))?;
    grid.point(column - 'a' as i32, row - 1).ok_or_else(|| off_the_board(grid))
}

fn off_the_board(grid: &Grid) -> Refusal {
    Refusal::illegal(Cause::OffTheBoard { size: grid.size() })
}

pub fn read_step(board: &Board, text: &str) -> Result<Step, Refusal> {
    match [Step::Swap, Step::AddTwo].into_iter().find(|&choice| spell(choice).eq_ignore_ascii_case(text)) {
        Some(choice) if board.stage.choices().contains(&choice) => Ok(choice),
        Some(_) => Err(Refusal::illegal(Cause::ChoiceNotOpen)),
        None => match read_point(&board.grid, text)? {
            point if board.grid.at(point).is_some() => Err(Refusal::illegal(Cause::PointTaken)),
            point => Ok(Step::Stone(point)),
        },
    }
}

pub fn write(board: &Board) -> String {
    if board.is_set_up {
        let stones_of = |colour: Colour| -> String {
            board.stones().filter(|&(_, own)| own == colour).map(|(point, _)| point.to_string()).collect()
        };
        return format!("{}/{} {}", stones_of(BLACK), stones_of(WHITE), if board.colour == BLACK { 'b' } else { 'w' });
    }
    let word =
        |&step: &Step| if let Step::Stone(point) = step { point.to_string() } else { format!(" {} ", spell(step)) };
    board.steps.iter().map(word).collect::<String>().trim_end().into()
}

/// Moves need nothing between them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let spaced = text.split(|letter: char| letter.is_whitespace() || letter == ',' || letter == ';');
    spaced.flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let digits = rest.find(|letter: char| letter.is_ascii_digit()).unwrap_or(rest.len());
            let end =
                rest[digits..].find(|letter: char| !letter.is_ascii_digit()).map_or(rest.len(), |more| digits + more);
            let word;
            (word, rest) = rest.split_at(end);
            Some(word).filter(|word| !word.is_empty())
        })
    })
}

/// The moves of a position that is not set up.
pub fn moves_in(grid: &Grid, text: &str) -> Result<Vec<String>, String> {
    if !text.trim_start().starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
        return Ok(words(text).map(str::to_owned).collect());
    }
    let numbers = text.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty());
    let offsets =
        numbers.map(|word| word.parse::<i8>().map_err(|_| say!("gomoku-position-no-offset", text = clip(word))));
    let offsets = offsets.collect::<Result<Vec<i8>, _>>()?;
    let (pairs, []) = offsets.as_chunks() else { return Err(say!("gomoku-position-half-offset").into()) };
    let centre = i32::from(grid.size() / 2);
    let point = |&[across, down]: &[i8; 2]| {
        let point = grid.point(centre + i32::from(across), centre + i32::from(down));
        point
            .map(|point| point.to_string())
            .ok_or_else(|| off_the_board(grid).of(&format!("{across},{down}")).to_string())
    };
    pairs.iter().map(point).collect()
}

/// `board` is empty, and gives the size and the rules.
pub fn read(mut board: Board, text: &str) -> Result<Board, String> {
    if let Some((black, rest)) = text.split_once('/') {
        return read_arrangement(&board, black, rest);
    }
    for word in moves_in(&board.grid, text)? {
        // A diagram of a renju problem may be built through shapes that would have been forbidden.
        if matches!(board.finish, Some(super::board::Finish::Five { .. })) {
            return Err(say!("gomoku-position-over", action = clip(&word)));
        }
        board.take(read_step(&board, &word).map_err(|refusal| refusal.of(&word).to_string())?);
    }
    Ok(board)
}

fn read_arrangement(board: &Board, black: &str, rest: &str) -> Result<Board, String> {
    let rest = rest.trim_end();
    let colour = match rest.chars().last() {
        Some('b' | 'B') => BLACK,
        Some('w' | 'W') => WHITE,
        _ => return Err(say!("gomoku-position-no-colour").into()),
    };
    let mut stones: Vec<(Point, Colour)> = Vec::new();
    for (list, colour) in [(black, BLACK), (&rest[..rest.len() - 1], WHITE)] {
        for word in words(list) {
            let point = read_point(&board.grid, word).map_err(|refusal| refusal.of(word).to_string())?;
            if stones.iter().any(|&(taken, _)| taken == point) {
                return Err(say!("gomoku-position-two-stones", point));
            }
            stones.push((point, colour));
        }
    }
    Ok(board.set_up(&stones, colour))
}
