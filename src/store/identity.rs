//! What tells a league in every store and file that it travels to.
//!
//! A league begins with a random identity. Where separate data folders must arrive at the same one, as the shards of
//! a league file must, it is derived from how the league began, which no later change alters.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::roster::name_stem;
use super::{LeagueId, Result, Store};
use crate::competition::{Block, Format};
use crate::players::files::hexadecimal;

impl Store {
    pub(super) fn identity(&self, id: LeagueId) -> Result<String> {
        Ok(self.connection.query_row("SELECT identity FROM leagues WHERE id = ?", [id.0], |row| row.get(0))?)
    }

    /// No other league has it.
    pub fn draw_identity(&self, id: LeagueId) -> Result<()> {
        self.execute("UPDATE leagues SET identity = lower(hex(randomblob(16))) WHERE id = ?", [id.0]).map(drop)
    }

    /// Every league that began in the same way has it. Old files depend on what goes in, so that never changes.
    pub fn derive_identity(&self, id: LeagueId) -> Result<()> {
        let league = self.league_row(id)?;
        let settings = &league.settings;
        let founders = match self.plan(id)?.blocks.first() {
            None => 0,
            Some(Block::Cycles(cycles)) => cycles.seats.len(),
            Some(Block::Round(_)) if settings.format == Format::Knockout => league.players as usize,
            Some(Block::Round(round)) => 2 * round.pairs.len() + usize::from(round.bye.is_some()),
        };
        let sql = "SELECT name FROM entrants WHERE league = ? AND seat < ? ORDER BY seat";
        let names = self.rows(sql, [id.0, founders as i64], |row| Ok(name_stem(&row.get::<_, String>(0)?)))?;
        let beginning = json!([settings.name, settings.game.id(), league.format(), settings.seed, names]);
        let identity = hexadecimal(&Sha256::digest(beginning.to_string())[..16]);
        self.execute("UPDATE leagues SET identity = ? WHERE id = ?", rusqlite::params![identity, id.0]).map(drop)
    }

    /// For the leagues of format 1, whose copies must still find each other.
    pub(super) fn identify_old_leagues(&self) -> Result<()> {
        for id in self.rows("SELECT id FROM leagues WHERE identity = ''", [], |row| row.get(0).map(LeagueId))? {
            // One league that cannot be read must not lock the user out of the others.
            self.derive_identity(id).or_else(|_| self.draw_identity(id))?;
        }
        Ok(())
    }
}
