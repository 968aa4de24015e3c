//! Chess and Chess960, on the move generator of shakmaty.

mod cause;
mod colour;
mod diagram;
mod eco;
mod evaluation;
mod fen;
mod notation;
mod openings;
mod search;
mod settings;

#[cfg(test)]
mod tests;

pub use cause::Cause;
pub use settings::Chess;

use super::board::BoardGame;
use super::{
    Abilities, HouseBot, Input, OpeningNames, OpeningSet, Protocol, RecordStyle, Setting, Surface, TablebaseKind,
    house_bot,
};
use settings::{CHESS960, STANDARD};

impl BoardGame for Chess {
    type Diagram = shakmaty::Chess;

    const ID: &str = "chess";
    const TITLE: fn() -> &'static str = || say!("game-chess");
    const ABILITIES: &Abilities = &Abilities {
        protocols: &[Protocol::Uci, Protocol::XBoard],
        tablebases: Some(TablebaseKind::Syzygy),
        ..Abilities::basic(Input::MovePiece, Surface::Chequered)
    };
    const RULE_SETS: &[&str] = &[STANDARD, CHESS960];
    const SETTINGS: &[Setting] = &[];
    const OPENING_SETS: &[OpeningSet] = &[openings::BALANCED];
    const OPENING_NAMES: Option<&OpeningNames> = Some(&eco::NAMES);
    const RECORD_STYLE: Option<&RecordStyle> = Some(&RecordStyle {
        format: "pgn",
        tags: &[],
        variants: &[
            ("Standard", STANDARD),
            ("normal", STANDARD),
            ("chess", STANDARD),
            ("From Position", STANDARD),
            ("Chess960", CHESS960),
            ("fischerandom", CHESS960),
            ("Fischer Random", CHESS960),
        ],
        notations: &[],
    });
    const HOUSE_BOTS: &[HouseBot] = &[house_bot!("Pawn", "chess/pawn.js"), house_bot!("Knight", "chess/knight.js")];
    const BOT_GUIDE: &str = include_str!("../../../docs/bots-chess.md");
}
