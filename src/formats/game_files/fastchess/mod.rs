//! A game of chess in the very shape of fastchess's PGN and EPD, which test frameworks read with regular expressions.

mod moves;
mod tags;

use serde::{Deserialize, Serialize};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

use super::{Entry, Kind, Style};
use crate::games::Position;

/// What an engine calls itself.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct EngineTags {
    /// Its name in the match.
    pub player: String,
    pub name: String,
    pub author: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FastchessStyle {
    pub event: String,
    /// Each meeting of two players is a round.
    pub games_per_round: u32,
    /// Of the match that this one carries on.
    pub earlier_rounds: u32,
    pub in_long_notation: bool,
    pub has_latency: bool,
    pub engines: Vec<EngineTags>,
}

/// `None` in another game.
fn board_of(position: &dyn Position) -> Option<Chess> {
    let variant = position.as_board().map(|board| board.variant()).filter(|variant| variant.is_ucis_own)?;
    position.text().parse::<Fen>().ok()?.into_position(CastlingMode::from_chess960(variant.free_castling)).ok()
}

/// In Chess960, each castling right is the file of its rook.
fn fen_fields(board: &Chess) -> Vec<String> {
    let fen = Fen::from_position(board, EnPassantMode::Legal).to_string();
    let mut fields: Vec<String> = fen.split(' ').map(String::from).collect();
    let rooks = board.castles().castling_rights();
    if board.castles().mode().is_chess960() && rooks.any() {
        let files_of = |pieces| (rooks & pieces).into_iter().rev().map(|rook: shakmaty::Square| rook.file());
        let white = files_of(board.board().white()).map(shakmaty::File::upper_char);
        fields[2] = white.chain(files_of(board.board().black()).map(shakmaty::File::char)).collect();
    }
    fields
}

impl FastchessStyle {
    /// `None` for a game that fastchess does not play.
    pub(super) fn write(&self, style: &Style, kind: Kind, game: &Entry<'_>) -> Option<String> {
        let sheet = &game.record.sheet;
        if kind == Kind::Epd {
            let fields = fen_fields(&board_of(&*sheet.end()?)?);
            return Some(format!("{} hmvc {}; fmvn {};\n", fields[..4].join(" "), fields[4], fields[5]));
        }
        let start = board_of(&*sheet.start().ok()?)?;
        let mut text = tags::write(self, style, game, &start);
        moves::write(&mut text, self, style, game.record, start)?;
        Some(text)
    }
}
