//! The game, and what a league may choose in it.

use crate::games::Setting;

pub const REPETITIONS: Setting = Setting {
    key: "repetitions",
    label: "Repetitions before a ruling",
    title: || say!("game-setting-repetitions"),
    range: 2..=10,
    default: 4,
};

pub struct Xiangqi;
