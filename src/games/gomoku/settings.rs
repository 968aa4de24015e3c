//! The game, and what a league may choose in it.

use super::rules::Rules;
use crate::games::{Setting, Setup};

pub const BOARD_SIZE: Setting = Setting {
    key: "board_size",
    label: "Board size",
    title: || say!("game-setting-board-size"),
    range: 5..=26,
    default: 15,
};
pub const SWAP2: Setting =
    Setting { key: "swap2", label: "Open with Swap2", title: || say!("game-setting-swap2"), range: 0..=1, default: 0 };

/// The one size that the Gomocup protocol demands of a brain.
pub const REQUIRED_SIZE: u8 = 20;

pub struct Gomoku;

/// For an empty board.
pub fn setup(size: u8, rules: Rules, has_swap2: bool) -> Setup {
    let settings = [(BOARD_SIZE.key.into(), size.into())].into_iter().chain(has_swap2.then(|| (SWAP2.key.into(), 1)));
    Setup { rules: Some(rules.name().into()), settings: settings.collect(), ..Setup::default() }
}
