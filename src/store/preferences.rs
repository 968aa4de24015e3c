//! The window's choices that outlast it.

use super::{Result, Store};

impl Store {
    pub fn preference(&self, key: &str) -> Result<Option<String>> {
        Ok(self.rows("SELECT value FROM preferences WHERE key = ?", [key], |row| row.get(0))?.pop())
    }

    /// Keys and values, in the order of the keys.
    pub fn preferences_beginning(&self, prefix: &str) -> Result<Vec<(String, String)>> {
        let sql = "SELECT key, value FROM preferences WHERE substr(key, 1, length(?1)) = ?1 ORDER BY key";
        self.rows(sql, [prefix], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn remove_preference(&self, key: &str) -> Result<()> {
        self.execute("DELETE FROM preferences WHERE key = ?", [key]).map(drop)
    }

    pub fn set_preference(&self, key: &str, value: &str) -> Result<()> {
        self.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", [key, value]).map(drop)
    }
}
