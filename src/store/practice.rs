//! Practice leagues: ordinary leagues that were played to improve a bot, and are listed apart.

use rusqlite::params;

use super::{BotId, LeagueId, Result, Store};
use crate::league::League;

impl Store {
    /// `of` is the bot that practises.
    pub fn create_practice_league(&self, league: &League, of: Option<BotId>) -> Result<LeagueId> {
        self.write(|| {
            let id = self.create_league(league, None)?;
            self.mark_as_practice(id, of).map(|()| id)
        })
    }

    pub(super) fn mark_as_practice(&self, id: LeagueId, of: Option<BotId>) -> Result<()> {
        self.execute("INSERT INTO practice_leagues VALUES (?, ?)", params![id.0, of.map(|bot| bot.0)]).map(drop)
    }
}
