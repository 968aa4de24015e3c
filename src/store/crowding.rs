use rusqlite::params;

use super::{LeagueId, Result, Store};
use crate::games::to_json_text;
use crate::league::Crowding;

impl Store {
    /// Adds to what a busy machine has done to the league before.
    pub fn note_crowding(&self, id: LeagueId, crowding: Crowding) -> Result<()> {
        self.write(|| {
            let mut known = self.league_row(id)?.crowding.unwrap_or_default();
            known.join(crowding);
            self.execute("UPDATE leagues SET crowding = ? WHERE id = ?", params![to_json_text(&known), id.0]).map(drop)
        })
    }
}
