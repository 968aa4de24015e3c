//! Those who have joined a night.

use rusqlite::params;

use super::{NightId, Upload};
use crate::games::to_json_text;
use crate::league::name_key;
use crate::league::night::LeftOut;
use crate::store::columns::Json;
use crate::store::{Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntrantId(pub i64);

#[derive(Clone, Debug, PartialEq)]
pub struct NightEntrant {
    pub id: EntrantId,
    pub night: NightId,
    pub name: String,
    pub is_approved: bool,
    pub is_from_folder: bool,
    pub newest: Option<Upload>,
    /// The newest that is ready.
    pub playing: Option<Upload>,
    pub left_out: Option<LeftOut>,
}

impl Store {
    pub fn add_night_entrant(
        &self,
        night: NightId,
        name: &str,
        is_approved: bool,
        folder_item: Option<&str>,
    ) -> Result<EntrantId> {
        self.write(|| {
            let sql = "INSERT INTO night_entrants (night, name, is_approved, folder_item) VALUES (?, ?, ?, ?)";
            self.execute(sql, params![night.0, name, is_approved, folder_item])?;
            Ok(EntrantId(self.connection.last_insert_rowid()))
        })
    }

    fn select_entrants(&self, column: &str, value: i64) -> Result<Vec<NightEntrant>> {
        let sql = format!(
            "SELECT id, night, name, is_approved, folder_item IS NOT NULL, coalesce(left_out, 'null')
             FROM night_entrants WHERE {column} = ? AND NOT is_removed ORDER BY id"
        );
        self.snapshot(|| {
            let rows = self.rows(&sql, [value], |row| row.try_into())?;
            let mut entrants = Vec::new();
            for (id, night, name, is_approved, is_from_folder, Json(left_out)) in rows {
                let id = EntrantId(id);
                let night = NightId(night);
                let newest = self.newest_upload(id)?;
                let playing = self.playing_upload(id)?;
                entrants.push(NightEntrant { id, night, name, is_approved, is_from_folder, newest, playing, left_out });
            }
            Ok(entrants)
        })
    }

    /// In the order in which they joined, without those who were removed.
    pub fn night_entrants(&self, night: NightId) -> Result<Vec<NightEntrant>> {
        self.select_entrants("night", night.0)
    }

    /// `None` once it has been removed.
    pub fn night_entrant(&self, id: EntrantId) -> Result<Option<NightEntrant>> {
        Ok(self.select_entrants("id", id.0)?.pop())
    }

    pub fn entrant_names(&self, night: NightId) -> Result<Vec<(EntrantId, String)>> {
        let sql = "SELECT id, name FROM night_entrants WHERE night = ? AND NOT is_removed ORDER BY id";
        self.rows(sql, [night.0], |row| Ok((EntrantId(row.get(0)?), row.get(1)?)))
    }

    pub fn entrant_with_token_hash(&self, night: NightId, hash: &str) -> Result<Option<EntrantId>> {
        let sql = "SELECT id FROM night_entrants WHERE token_hash = ? AND night = ? AND NOT is_removed";
        Ok(self.rows(sql, params![hash, night.0], |row| row.get(0).map(EntrantId))?.pop())
    }

    /// The newest for this item of the watched folder, even if it has been removed.
    pub fn entrant_of_folder_item(&self, night: NightId, item: &str) -> Result<Option<EntrantId>> {
        let sql = "SELECT id FROM night_entrants WHERE night = ? AND name_key(coalesce(folder_item, '')) = ?
            AND folder_item IS NOT NULL ORDER BY id";
        Ok(self.rows(sql, params![night.0, name_key(item)], |row| row.get(0).map(EntrantId))?.pop())
    }

    pub fn set_token_hash(&self, id: EntrantId, hash: &str) -> Result<()> {
        self.execute("UPDATE night_entrants SET token_hash = ? WHERE id = ?", params![hash, id.0]).map(drop)
    }

    pub fn approve_entrant(&self, id: EntrantId) -> Result<()> {
        self.execute("UPDATE night_entrants SET is_approved = 1 WHERE id = ? AND NOT is_approved", [id.0]).map(drop)
    }

    pub fn rename_entrant(&self, id: EntrantId, name: &str) -> Result<()> {
        self.execute("UPDATE night_entrants SET name = ? WHERE id = ?", params![name, id.0]).map(drop)
    }

    pub fn set_left_out(&self, id: EntrantId, why: Option<&LeftOut>) -> Result<()> {
        self.execute("UPDATE night_entrants SET left_out = ? WHERE id = ?", params![to_json_text(&why), id.0]).map(drop)
    }

    /// Its token and its files go.
    pub fn remove_entrant(&self, id: EntrantId) -> Result<()> {
        self.write(|| {
            for table in ["night_files", "night_trials"] {
                let sql =
                    format!("DELETE FROM {table} WHERE upload IN (SELECT id FROM night_uploads WHERE entrant = ?)");
                self.execute(&sql, [id.0])?;
            }
            self.execute("UPDATE night_entrants SET is_removed = 1, token_hash = NULL WHERE id = ?", [id.0]).map(drop)
        })
    }
}
