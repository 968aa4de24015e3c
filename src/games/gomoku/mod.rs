//! Gomoku, renju and caro: five in a row.

mod board;
mod cause;
mod diagram;
mod grid;
mod notation;
mod openings;
mod renju;
mod rules;
mod search;
mod settings;
mod swap2;

#[cfg(test)]
mod tests;

pub use board::Board;
pub use cause::Cause;
pub use grid::{BLACK, Colour, Point, WHITE};
pub use rules::Rules;
pub use settings::{BOARD_SIZE, Gomoku, REQUIRED_SIZE, SWAP2, setup};
pub use swap2::Stage;

use super::board::{BoardGame, diagram_of};
use super::{
    Abilities, Ban, HouseBot, Input, OpeningSet, Position, Protocol, RecordStyle, Setting, Setup, Square, Surface,
    house_bot,
};

impl BoardGame for Gomoku {
    type Diagram = Board;

    const ID: &str = "gomoku";
    const TITLE: fn() -> &'static str = || say!("game-gomoku");
    const ABILITIES: &Abilities = &Abilities {
        protocols: &[Protocol::Piskvork],
        ban: Some(Ban::Foul),
        ..Abilities::basic(Input::PlaceStone, Surface::Lined(lines))
    };
    const RULE_SETS: &[&str] = <Rules as strum::VariantNames>::VARIANTS;
    const SETTINGS: &[Setting] = &[BOARD_SIZE, SWAP2];
    const OPENING_SETS: &[OpeningSet] = &[openings::THREE_STONES];
    const RECORD_STYLE: Option<&RecordStyle> = None;
    const HOUSE_BOTS: &[HouseBot] = &[
        house_bot!("Pebble", "gomoku/pebble.js"),
        house_bot!("Builder", "gomoku/builder.js"),
        house_bot!("Hunter", "gomoku/hunter.js"),
    ];
    const BOT_GUIDE: &str = include_str!("../../../docs/bots-gomoku.md");

    fn engine_trials() -> Vec<Setup> {
        vec![Setup::default(), setup(REQUIRED_SIZE, Rules::Freestyle, false)]
    }
}

fn lines((size, _): (u8, u8)) -> Vec<[Square; 2]> {
    let across = |rank| [0, size - 1].map(|file| Square { file, rank });
    let down = |file| [0, size - 1].map(|rank| Square { file, rank });
    (0..size).flat_map(|index| [across(index), down(index)]).collect()
}

/// `None` for a position of another game.
pub fn board_of(position: &dyn Position) -> Option<&Board> {
    diagram_of(position)
}
