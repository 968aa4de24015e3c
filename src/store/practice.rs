//! Practice leagues: ordinary leagues that were played to improve a bot, and are listed apart.

use rusqlite::params;

use super::{BotId, LeagueId, LeagueTable, Result, Store};
use crate::league::League;

impl Store {
    /// `of` is the bot that practises.
    pub fn create_practice_league(&self, league: &League, of: Option<BotId>) -> Result<LeagueId> {
        self.write(|| {
            let id = self.create_league(league, None)?;
            self.mark_as_practice(id, of).map(|()| id)
        })
    }

    /// The newest test of the bot's newest version against another.
    pub fn comparison_of(&self, bot: BotId) -> Result<Option<LeagueTable>> {
        let sql = "SELECT id FROM practice_leagues AS practice JOIN leagues ON id = practice.league
            JOIN entrants ON entrants.league = id AND seat = 0
            WHERE bot = ?1 AND settings ->> 'sprt' IS NOT NULL
            AND program = (SELECT program FROM versions WHERE bot = ?1 ORDER BY number DESC LIMIT 1)
            ORDER BY id DESC LIMIT 1";
        self.rows(sql, [bot.0], |row| row.get(0))?.pop().map(|id| self.table(LeagueId(id))).transpose()
    }

    pub(super) fn mark_as_practice(&self, id: LeagueId, of: Option<BotId>) -> Result<()> {
        self.execute("INSERT INTO practice_leagues VALUES (?, ?)", params![id.0, of.map(|bot| bot.0)]).map(drop)
    }
}
