//! Positions and moves as XQF and DhtmlXQ have them: a slot for each piece of a full set, and pairs of squares.

use crate::games::{PerSide, Position, PositionError, Side, Square};

const FILES: u8 = 9;
pub const RANKS: u8 = 10;
const PIECES: &[u8; 32] = b"RNBAKABNRCCPPPPPrnbakabnrccppppp";

/// Where each of `PIECES` stands, unless it is absent.
pub type Slots = [Option<Square>; 32];
/// From and to. In a damaged file they may lie off the board.
pub type Step = [Square; 2];

pub fn is_on_board(square: Square) -> bool {
    square.file < FILES && square.rank < RANKS
}

fn name_of(square: Square) -> String {
    format!("{}{}", char::from(b'a' + square.file), square.rank)
}

pub fn action_of(step: Step) -> Option<String> {
    step.into_iter().map(|square| is_on_board(square).then(|| name_of(square))).collect()
}

pub fn step_of(action: &str) -> Result<Step, PositionError> {
    let &[from @ b'a'..=b'i', from_rank @ b'0'..=b'9', to @ b'a'..=b'i', to_rank @ b'0'..=b'9'] = action.as_bytes()
    else {
        return Err(PositionError(say!("files-xiangqi-unwritable-move", action)));
    };
    Ok([(from, from_rank), (to, to_rank)].map(|(file, rank)| Square { file: file - b'a', rank: rank - b'0' }))
}

/// The first field of a FEN.
pub fn board_text(slots: &Slots) -> Result<String, String> {
    let mut grid = [[None; FILES as usize]; RANKS as usize];
    for (slot, &letter) in slots.iter().zip(PIECES) {
        let Some(square) = *slot else { continue };
        if !is_on_board(square) {
            return Err(say!("files-xiangqi-piece-off-board").into());
        }
        if grid[usize::from(square.rank)][usize::from(square.file)].replace(char::from(letter)).is_some() {
            return Err(say!("files-xiangqi-two-pieces", point = name_of(square)));
        }
    }
    let row_text = |row: &[Option<char>; FILES as usize]| -> String {
        let runs = row.chunk_by(|left, right| left.is_none() && right.is_none());
        runs.map(|run| run[0].unwrap_or(char::from(b'0' + run.len() as u8))).collect()
    };
    Ok(grid.iter().rev().map(row_text).collect::<Vec<_>>().join("/"))
}

/// Like pieces take their slots from their side's right, as in the files of other programs.
pub fn slots_of(position: &dyn Position) -> Result<Slots, PositionError> {
    let mut slots = [None; 32];
    for side in Side::BOTH {
        let files = (0..FILES).map(|from_right| PerSide([FILES - 1 - from_right, from_right])[side]);
        for square in files.flat_map(|file| (0..RANKS).map(move |rank| Square { file, rank })) {
            let piece = position.as_board().and_then(|board| board.piece_at(square));
            let Some(piece) = piece.filter(|piece| piece.side == side) else { continue };
            let is_free = |&slot: &usize| char::from(PIECES[slot]) == piece.letter() && slots[slot].is_none();
            let slot = (0..PIECES.len())
                .find(is_free)
                .ok_or_else(|| PositionError(say!("files-xiangqi-too-many-pieces").into()))?;
            slots[slot] = Some(square);
        }
    }
    Ok(slots)
}
