//! The rows that only a league with people in it needs.

use rusqlite::params;

use super::{LeagueId, LeagueTable, Result, Store};
use crate::competition::Seat;

impl Store {
    /// Keeps what [`super::LeagueRow`] tells of the awaited results.
    pub(super) fn count_awaited(&self, table: &LeagueTable) -> Result<()> {
        let id = table.league.id;
        if !table.has_people() {
            return self.execute("DELETE FROM people_leagues WHERE league = ?", [id.0]).map(drop);
        }
        let is_held_up = !table.awaited.is_empty()
            && self.unplayed(table)?.all(|fixture| table.has_person_in(&fixture))
            && self.block_to_draw(table)?.is_none();
        let values = params![id.0, table.awaited.len() as u32, is_held_up];
        self.execute("INSERT OR REPLACE INTO people_leagues VALUES (?, ?, ?)", values).map(drop)
    }

    /// Whether any game from this number on has been played, even if a replay has set it aside.
    pub fn has_games_from(&self, id: LeagueId, number: u32) -> Result<bool> {
        let sql = "SELECT id FROM games WHERE id BETWEEN ?1 AND ?2
                   UNION ALL SELECT game FROM rulings WHERE game BETWEEN ?1 AND ?2 LIMIT 1";
        Ok(!self.rows(sql, [id.game(number).0, id.game_ids()[1]], |_| Ok(()))?.is_empty())
    }

    /// Only for a block in which nothing has been played.
    pub fn remove_block(&self, id: LeagueId, place: usize) -> Result<()> {
        self.execute("DELETE FROM blocks WHERE league = ? AND place = ?", params![id.0, place as u32]).map(drop)
    }

    /// A run stores none of the games that these players have begun, and looks at the schedule again.
    pub fn interrupt_games_of(&self, id: LeagueId, seats: impl IntoIterator<Item = Seat>) -> Result<()> {
        let sql = "UPDATE entrants SET changed = (SELECT revision FROM leagues WHERE id = ?1) WHERE league = ?1 AND seat = ?2";
        self.write(|| {
            self.raise_revision(id)?;
            seats.into_iter().try_for_each(|seat| self.execute(sql, params![id.0, seat as u32]).map(drop))
        })
    }
}
