//! One text about moves, in each of a game's notations.

use std::collections::BTreeMap;

use crate::games::Game;

/// Empty if the game has only one. The first is the usual one.
pub fn notations(game: &dyn Game) -> &'static [&'static str] {
    game.record_style().map_or(&[], |style| style.notations)
}

/// For text that is made before its reader has chosen a notation.
#[derive(Clone, Debug, PartialEq)]
pub struct Spellings {
    pub usual: String,
    /// By notation, where it differs from the usual one.
    pub others: BTreeMap<&'static str, String>,
}

impl Spellings {
    pub fn of(game: &dyn Game, write: impl Fn(Option<&str>) -> String) -> Spellings {
        let usual = write(None);
        let others = notations(game).iter().skip(1).map(|&notation| (notation, write(Some(notation))));
        let others = others.filter(|(_, text)| *text != usual).collect();
        Spellings { usual, others }
    }

    pub fn in_notation(&self, notation: Option<&str>) -> &str {
        notation.and_then(|notation| self.others.get(notation)).unwrap_or(&self.usual)
    }
}
