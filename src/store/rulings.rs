//! A human arbiter's rulings. None destroys what it sets aside.

use rusqlite::params;

use super::columns::{Json, Word};
use super::games::unpack;
use super::{GameId, LeagueId, Result, Store, StoreError};
use crate::games::{GameResult, Reason, to_json_text};
use crate::referee::{Record, Ruling, Verdict};

/// A league's rows of `tallies` and `pairs`, made anew from its games. Of two twins, only the later always knows the other.
const RECOUNT_LEAGUE: [&str; 5] = [
    "DELETE FROM tallies WHERE league = ?1",
    "INSERT INTO tallies SELECT ?1, first, second, sum(result = 'first'), sum(result = 'draw'), sum(result = 'second'),
        sum(plies), sum(first_plies) FROM games WHERE id / 10000000 = ?1 GROUP BY first, second",
    "DELETE FROM pairs WHERE league = ?1",
    "INSERT INTO pairs SELECT ?1, min(a.first, a.second), max(a.first, a.second), a.halves + b.halves, count(*)
     FROM games a JOIN games b ON b.id = a.twin WHERE a.id / 10000000 = ?1 AND a.id > b.id GROUP BY 2, 3, 4",
    "UPDATE leagues SET played = (SELECT count(*) FROM games WHERE id / 10000000 = ?1) WHERE id = ?1",
];

/// The same for one pair.
const RECOUNT: [&str; 3] = [
    "
    UPDATE tallies SET (wins, draws, losses, plies, first_plies) = (
        SELECT count(*) FILTER (WHERE result = 'first'), count(*) FILTER (WHERE result = 'draw'),
               count(*) FILTER (WHERE result = 'second'), coalesce(sum(plies), 0), coalesce(sum(first_plies), 0)
        FROM games WHERE id / 10000000 = ?1 AND first = ?2 AND second = ?3)
    WHERE league = ?1 AND first = ?2 AND second = ?3",
    "DELETE FROM pairs WHERE league = ?1 AND low = min(?2, ?3) AND high = max(?2, ?3)",
    "INSERT INTO pairs SELECT ?1, min(?2, ?3), max(?2, ?3), a.halves + b.halves, count(*)
     FROM games a JOIN games b ON b.id = a.twin
     WHERE a.id / 10000000 = ?1 AND a.first IN (?2, ?3) AND a.second IN (?2, ?3) AND a.id > b.id GROUP BY 4",
];

impl Store {
    /// Without a `result`, the game goes back among those that its league has still to play.
    pub fn add_ruling(&self, id: GameId, result: Option<GameResult>, note: &str) -> Result<()> {
        let league = id.league();
        self.write(|| {
            let (row, record) = self.game(id)?;
            let word = result.map(|result| result.to_string());
            let overruled = to_json_text(&Verdict { forfeit: None, ..record.verdict.clone() });
            let sql = "INSERT INTO rulings VALUES (NULL, ?1, ?2, ?3, ?4, unixepoch(), ?5,
                (SELECT body FROM records WHERE game = ?2 AND ?3 IS NULL),
                (SELECT coalesce(max(replays + (result IS NULL)), 0) FROM rulings WHERE game = ?2),
                (SELECT coalesce(max(step), 0) + 1 FROM rulings WHERE game = ?2))";
            self.execute(sql, params![league.0, id.0, word, note, overruled])?;
            if let Some(result) = result {
                self.set_ruled_verdict(id, &record, result, note)?;
            } else {
                self.execute("DELETE FROM games WHERE id = ?", [id.0])?;
                self.execute(
                    "UPDATE leagues SET played = played - 1, revision = revision + 1 WHERE id = ?",
                    [league.0],
                )?;
            }
            let [first, second] = row.seats.0.map(|seat| seat as u32);
            RECOUNT.iter().try_for_each(|sql| self.execute(sql, params![league.0, first, second]).map(drop))?;
            self.count_planned(league)
        })
    }

    pub(super) fn set_ruled_verdict(&self, id: GameId, record: &Record, result: GameResult, note: &str) -> Result<()> {
        let winner = result.winner().map(|winner| record.sheet.names[winner].clone());
        let detail = crate::referee::Explanation::Ruled { winner, note: note.into() }.pack().0;
        let values = params![result.as_ref(), Reason::Arbiter.as_ref(), detail, id.0];
        self.execute("UPDATE games SET result = ?, reason = ?, detail = ? WHERE id = ?", values).map(drop)
    }

    pub(super) fn recount_league(&self, id: LeagueId) -> Result<()> {
        RECOUNT_LEAGUE.iter().try_for_each(|sql| self.execute(sql, [id.0]).map(drop))
    }

    pub fn rulings(&self, id: GameId) -> Result<Vec<Ruling>> {
        self.rows("SELECT result, note, made, overruled FROM rulings WHERE game = ? ORDER BY id", [id.0], |row| {
            let (result, note, made, Json(overruled)): (Option<Word<_>>, _, _, _) = row.try_into()?;
            Ok(Ruling { result: result.map(|word| word.0), note, made, overruled })
        })
    }

    /// A game as it went before a replay was ordered. The first is attempt 1.
    pub fn attempt(&self, id: GameId, number: u32) -> Result<Record> {
        // Two copies of a league may each have set the same playing aside.
        let sql = "SELECT body FROM rulings WHERE game = ? AND body IS NOT NULL
                   GROUP BY replays + (step = 0), body ORDER BY min(id) LIMIT 1 OFFSET ?";
        let body = self.rows(sql, params![id.0, number.saturating_sub(1)], |row| row.get::<_, Vec<u8>>(0))?.pop();
        let body = body.ok_or_else(|| StoreError::Refused(say!("store-no-attempt", game = id.0, number)))?;
        Ok(Record { rulings: self.rulings(id)?, ..unpack(id, &body)? })
    }
}
