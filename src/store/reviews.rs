//! The reviews of stored games, and what else tells why a player loses.

use rusqlite::params;

use super::columns::Word;
use super::{BotVersion, GameId, LeagueId, Result, Store, StoreError};
use crate::analysis::review::Review;
use crate::competition::Seat;
use crate::games::{Reason, to_json_text};
use crate::referee::Scoresheet;

/// A player of the library as a judge, with its time for a position in milliseconds.
pub type Reviewer = (BotVersion, u64);

/// Of bot ?2 at version ?3, or at its newest.
const PROGRAM: &str =
    "(SELECT program FROM versions WHERE bot = ?2 AND number = coalesce(?3, number) ORDER BY number DESC LIMIT 1)";

/// A player's losses for one reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Losses {
    pub reason: Reason,
    pub count: u32,
    /// The first of them.
    pub example: GameId,
}

impl Store {
    /// One that cannot be read, as when a newer Ringside wrote it, is as good as none: it can be made again.
    fn read_review(&self, sql: &str, values: impl rusqlite::Params) -> Result<Option<Review>> {
        let body = self.rows(sql, values, |row| row.get::<_, String>(0))?.pop();
        Ok(body.and_then(|body| serde_json::from_str(&body).ok()))
    }

    /// By whichever judge made it.
    pub fn review(&self, game: GameId) -> Result<Option<Review>> {
        self.read_review("SELECT body FROM reviews WHERE game = ?", [game.0])
    }

    pub fn review_by(&self, game: GameId, (judge, ms): Reviewer) -> Result<Option<Review>> {
        let sql = format!("SELECT body FROM reviews WHERE game = ?1 AND program = {PROGRAM} AND ms = ?4");
        self.read_review(&sql, params![game.0, judge.bot.0, judge.number, ms as i64])
    }

    /// Does nothing if the game has been deleted or played again since `sheet` was read.
    pub fn save_review(&self, game: GameId, sheet: &Scoresheet, by: Option<Reviewer>, review: &Review) -> Result<()> {
        let actions = |sheet: &Scoresheet| sheet.turns.iter().map(|turn| turn.action.clone()).collect::<Vec<_>>();
        self.write(|| {
            let stored = match self.game(game) {
                Err(StoreError::Refused(_)) => return Ok(()),
                found => found?.1.sheet,
            };
            if stored.setup != sheet.setup || actions(&stored) != actions(sheet) {
                return Ok(());
            }
            let bot = by.map(|(judge, _)| judge.bot.0);
            let version = by.and_then(|(judge, _)| judge.number);
            let values = params![game.0, bot, version, by.map(|(_, ms)| ms as i64), to_json_text(review)];
            self.execute(&format!("INSERT OR REPLACE INTO reviews VALUES (?1, {PROGRAM}, ?4, ?5)"), values).map(drop)
        })
    }

    pub fn reviewed_games(&self, league: LeagueId, seat: Seat) -> Result<Vec<GameId>> {
        let sql = "SELECT game FROM reviews CROSS JOIN games ON id = game
            WHERE game BETWEEN ? AND ? AND ? IN (first, second) ORDER BY game";
        let [low, high] = league.game_ids();
        self.rows(sql, params![low, high, seat as u32], |row| row.get(0).map(GameId))
    }

    /// The most common reason first.
    pub fn losses_by_reason(&self, league: LeagueId, seat: Seat) -> Result<Vec<Losses>> {
        let sql = "SELECT reason, count(*), min(id) FROM (
                SELECT id, reason FROM games INDEXED BY games_by_first
                WHERE id / 10000000 = ?1 AND first = ?2 AND result = 'second'
                UNION ALL SELECT id, reason FROM games INDEXED BY games_by_second
                WHERE id / 10000000 = ?1 AND second = ?2 AND result = 'first')
            GROUP BY reason ORDER BY 2 DESC, 3";
        self.rows(sql, params![league.0, seat as u32], |row| {
            let (Word(reason), count, example) = row.try_into()?;
            Ok(Losses { reason, count, example: GameId(example) })
        })
    }
}
