//! The window's choices that outlast it.

use super::{Result, Store};
use crate::games::Game;

impl Store {
    pub fn preference(&self, key: &str) -> Result<Option<String>> {
        Ok(self.rows("SELECT value FROM preferences WHERE key = ?", [key], |row| row.get(0))?.pop())
    }

    /// Keys and values, in the order of the keys.
    pub fn preferences_beginning(&self, prefix: &str) -> Result<Vec<(String, String)>> {
        let sql = "SELECT key, value FROM preferences WHERE substr(key, 1, length(?1)) = ?1 ORDER BY key";
        self.rows(sql, [prefix], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The notation that the user has chosen for this game's moves, unless that is the usual one.
    pub fn notation(&self, game: &dyn Game) -> Result<Option<&'static str>> {
        let chosen = self.preference(&format!("notation {}", game.id()))?;
        let others = game.record_style().into_iter().flat_map(|style| style.notations.iter().skip(1));
        Ok(others.copied().find(|&name| Some(name) == chosen.as_deref()))
    }

    pub fn set_notation(&self, game: &dyn Game, notation: Option<&str>) -> Result<()> {
        self.set_preference(&format!("notation {}", game.id()), notation.unwrap_or_default())
    }

    pub fn remove_preference(&self, key: &str) -> Result<()> {
        self.execute("DELETE FROM preferences WHERE key = ?", [key]).map(drop)
    }

    pub fn set_preference(&self, key: &str, value: &str) -> Result<()> {
        self.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", [key, value]).map(drop)
    }
}
