//! Positions as text.

use std::fmt::{self, Write};

use super::board::{Board, FILES, Grid, Piece, Point, RANKS, Role, side_tag};
use crate::games::board::clip;
use crate::games::{PerSide, Side};

pub const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

#[derive(Debug, thiserror::Error)]
pub enum FenError {
    #[error("{}", say!("xiangqi-fen-ranks", ranks = RANKS, count = _0))]
    Ranks(usize),
    #[error("{}", say!("xiangqi-fen-width", rank = _0, files = FILES))]
    Width(i8),
    #[error("{}", say!("xiangqi-fen-letter", letter = format!("{:?}", _0)))]
    Letter(char),
    #[error("{}", say!("xiangqi-fen-misplaced", side, role, point))]
    Misplaced { side: &'static str, role: &'static str, point: Point },
    #[error("{}", say!("xiangqi-fen-generals", side = _0))]
    Generals(&'static str),
    #[error("{}", say!("xiangqi-fen-facing"))]
    Facing,
    #[error("{}", say!("xiangqi-fen-turn", text = _0))]
    Turn(String),
    #[error("{}", say!("xiangqi-fen-opposite-check", side = _0))]
    OppositeCheck(&'static str),
    #[error("{}", say!("xiangqi-fen-halfmove-clock", text = _0))]
    HalfmoveClock(String),
    #[error("{}", say!("xiangqi-fen-move-number", text = _0))]
    MoveNumber(String),
    #[error("{}", say!("xiangqi-fen-surplus"))]
    Surplus,
}

#[derive(Clone, Copy)]
pub struct Fen {
    pub board: Board,
    /// Single moves since the last capture.
    pub quiet_plies: u32,
    pub move_number: u32,
}

impl Role {
    pub fn letter(self) -> char {
        match self {
            Role::General => 'K',
            Role::Advisor => 'A',
            Role::Elephant => 'B',
            Role::Horse => 'N',
            Role::Chariot => 'R',
            Role::Cannon => 'C',
            Role::Soldier => 'P',
        }
    }
}

fn read_piece(letter: char) -> Result<Piece, FenError> {
    let role = match letter.to_ascii_uppercase() {
        'K' => Role::General,
        'A' => Role::Advisor,
        'B' | 'E' => Role::Elephant,
        'N' | 'H' => Role::Horse,
        'R' => Role::Chariot,
        'C' => Role::Cannon,
        'P' => Role::Soldier,
        _ => return Err(FenError::Letter(letter)),
    };
    Ok(Piece { side: if letter.is_ascii_uppercase() { Side::First } else { Side::Second }, role })
}

fn read_board(text: &str) -> Result<Board, FenError> {
    let rows = text.split_terminator('/');
    if rows.clone().count() != RANKS as usize {
        return Err(FenError::Ranks(rows.count()));
    }
    let mut grid = Grid::default();
    let mut generals: PerSide<Vec<Point>> = PerSide::default();
    for (rank, row) in (0..RANKS).rev().zip(rows) {
        let mut point = Point { file: 0, rank };
        for letter in row.chars() {
            if !point.is_on_board() {
                return Err(FenError::Width(rank));
            }
            if let Some(empty @ 1..) = letter.to_digit(10) {
                point.file += empty as i8;
                continue;
            }
            let piece = read_piece(letter)?;
            if !piece.may_stand_on(point) {
                return Err(FenError::Misplaced { side: side_tag(piece.side), role: piece.role.name(), point });
            }
            if piece.role == Role::General {
                generals[piece.side].push(point);
            }
            grid[rank as usize][point.file as usize] = Some(piece);
            point.file += 1;
        }
        if point.file != FILES {
            return Err(FenError::Width(rank));
        }
    }
    let general = |side: Side| match generals[side][..] {
        [point] => Ok(point),
        _ => Err(FenError::Generals(side_tag(side))),
    };
    Ok(Board { turn: Side::First, generals: PerSide([general(Side::First)?, general(Side::Second)?]), grid })
}

fn read_count(text: Option<&str>, fault: fn(String) -> FenError) -> Result<u32, FenError> {
    match text {
        None | Some("-") => Ok(0),
        Some(text) => text.parse().map_err(|_| fault(clip(text))),
    }
}

impl Fen {
    pub fn read(text: &str) -> Result<Fen, FenError> {
        let mut fields = text.split_whitespace();
        let mut board = read_board(fields.next().unwrap_or_default())?;
        board.turn = match fields.next().unwrap_or_default() {
            "w" | "W" | "r" | "R" => Side::First,
            "b" | "B" => Side::Second,
            other => return Err(FenError::Turn(clip(other))),
        };
        // Some programs leave out the two fields that only chess uses, and go straight on to the counts.
        let mut fields = fields.peekable();
        for _ in 0..2 {
            fields.next_if_eq(&"-");
        }
        let quiet_plies = read_count(fields.next(), FenError::HalfmoveClock)?;
        let move_number = read_count(fields.next(), FenError::MoveNumber)?.max(1);
        if fields.next().is_some() {
            Err(FenError::Surplus)
        } else if board.generals_face() {
            Err(FenError::Facing)
        } else if board.is_in_check(!board.turn) {
            Err(FenError::OppositeCheck(side_tag(!board.turn)))
        } else {
            Ok(Fen { board, quiet_plies, move_number })
        }
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (rank, row) in self.board.grid.iter().enumerate().rev() {
            for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
                out.write_char(match run[0] {
                    Some(Piece { side: Side::First, role }) => role.letter(),
                    Some(Piece { side: Side::Second, role }) => role.letter().to_ascii_lowercase(),
                    None => char::from(b'0' + run.len() as u8),
                })?;
            }
            out.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        write!(out, "{} - - {} {}", PerSide(['w', 'b'])[self.board.turn], self.quiet_plies, self.move_number)
    }
}
