//! The single games that a bot has played for practice.

use super::{BotId, GameId, Result, Store};
use crate::games::{GameResult, PerSide};

pub struct TrialRow {
    pub id: GameId,
    pub names: PerSide<String>,
    pub seed: u64,
    pub result: GameResult,
    pub plies: u32,
}

impl Store {
    /// The `count` newest.
    pub fn trial_games(&self, bot: BotId, count: u32) -> Result<Vec<TrialRow>> {
        let sql = "SELECT id FROM practice_leagues JOIN leagues ON id = league
                   WHERE bot = ? AND planned = 1 AND played = 1 ORDER BY id DESC LIMIT ?";
        let leagues = self.rows(sql, rusqlite::params![bot.0, count], |row| Ok(super::LeagueId(row.get(0)?)))?;
        let read = |league: super::LeagueId| {
            let id = league.game(1);
            let game = self.game_row(id)?.line;
            let seed = self.league_row(league)?.settings.seed;
            Ok(TrialRow { id, names: PerSide([game.first, game.second]), seed, result: game.result, plies: game.plies })
        };
        leagues.into_iter().map(read).collect()
    }
}
