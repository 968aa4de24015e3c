//! The window's choices that outlast it.

use super::{Result, Store};

impl Store {
    pub fn preference(&self, key: &str) -> Result<Option<String>> {
        Ok(self.rows("SELECT value FROM preferences WHERE key = ?", [key], |row| row.get(0))?.pop())
    }

    pub fn set_preference(&self, key: &str, value: &str) -> Result<()> {
        self.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", [key, value]).map(drop)
    }
}
