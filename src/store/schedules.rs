//! Which games a league has still to play, and the drawing of its next ones.

use rusqlite::params;

use super::columns::Json;
use super::{LeagueId, LeagueTable, PackedGame, Result, Store, StoreError};
use crate::competition::{Block, Fixture, Plan};
use crate::games::to_json_text;
use crate::league::MAX_GAMES;

impl Store {
    pub fn plan(&self, id: LeagueId) -> Result<Plan> {
        let blocks = self.rows("SELECT body FROM blocks WHERE league = ? ORDER BY place", [id.0], |row| {
            row.get(0).map(|Json(block)| block)
        })?;
        Ok(Plan { blocks })
    }

    pub fn write_block(&self, id: LeagueId, place: usize, block: &Block) -> Result<()> {
        self.execute(
            "INSERT OR REPLACE INTO blocks VALUES (?, ?, ?)",
            params![id.0, place as u32, to_json_text(block)],
        )?;
        match self.plan(id)?.total() {
            total if total > MAX_GAMES.into() => Err(StoreError::Refused(say!("store-league-full", most = MAX_GAMES))),
            _ => Ok(()),
        }
    }

    /// The drawn games that are neither played nor called off.
    pub fn unplayed<'a>(&self, table: &'a LeagueTable) -> Result<impl Iterator<Item = Fixture> + Send + use<'a>> {
        let mut played = vec![false; table.plan.total() as usize + 1];
        self.each_result(table.league.id, |number, _, _| {
            played.get_mut(number as usize).into_iter().for_each(|flag| *flag = true)
        })?;
        // After its decision, an SPRT still makes up for what was interrupted or is to be replayed.
        let last = match table.league.decision {
            Some(_) => played.iter().rposition(|&flag| flag).unwrap_or(0),
            None => played.len() - 1,
        };
        let fixtures =
            (1..=last).filter(move |&number| !played[number]).filter_map(|number| table.plan.fixture(number as u32));
        Ok(fixtures.filter(|fixture| !table.is_called_off(fixture)))
    }

    pub fn count_planned(&self, id: LeagueId) -> Result<()> {
        let table = self.table(id)?;
        let beyond =
            if table.league.is_imported { 0 } else { table.league.settings.games_beyond(&table.plan, &table.results) };
        let mut to_come = self.unplayed(&table)?.count() as u64 + beyond;
        if to_come == 0 && table.bracket.is_some() {
            to_come = table
                .league
                .settings
                .next_block(&table.plan, &table.results)
                .map_or(0, |tie_breaks| tie_breaks.total());
        }
        self.count_awaited(&table)?;
        self.keep_outline(&table, to_come == 0)?;
        self.execute("UPDATE leagues SET planned = played + ? WHERE id = ?", params![to_come as u32, id.0]).map(drop)
    }

    /// The next round, if all that was drawn has been played. A knockout with people does not wait for whole rounds.
    pub(super) fn block_to_draw(&self, table: &LeagueTable) -> Result<Option<Block>> {
        let LeagueTable { league, plan, results, .. } = table;
        let mut unplayed = self.unplayed(table)?;
        if table.bracket.is_some() && table.has_people() {
            let busy = Vec::from_iter(unplayed.flat_map(|fixture| fixture.seats.0));
            return Ok(league.settings.next_ties(plan, results, &busy));
        }
        Ok(if unplayed.next().is_none() { league.settings.next_block(plan, results) } else { None })
    }

    /// Draws what waits for no result. Returns the table after that.
    pub fn draw_next(&self, id: LeagueId) -> Result<LeagueTable> {
        self.write(|| {
            let mut table = self.table(id)?;
            while let Some(block) = self.block_to_draw(&table)? {
                self.write_block(id, table.plan.blocks.len(), &block)?;
                if table.bracket.is_none() || !table.has_people() {
                    break;
                }
                table = self.table(id)?;
            }
            self.count_planned(id)?;
            self.table(id)
        })
    }

    /// Stores those of a run's games whose players have not changed since `revision`, and says of each whether it did.
    /// Also returns whether the run should end and look at the league again.
    pub fn commit_run<'a>(
        &self,
        id: LeagueId,
        revision: i64,
        games: impl Iterator<Item = &'a PackedGame>,
    ) -> Result<(Vec<bool>, bool)> {
        self.write(|| {
            let sql = "SELECT revision, decision IS NULL AND settings ->> 'sprt' IS NOT NULL, planned FROM leagues WHERE id = ?";
            let (now, is_testing, planned): (i64, bool, u32) =
                self.connection.prepare_cached(sql)?.query_row([id.0], |row| row.try_into())?;
            let sql = "SELECT seat FROM entrants WHERE league = ? AND changed > ?";
            let changed = if now == revision {
                Vec::new()
            } else {
                self.rows(sql, [id.0, revision], |row| row.get::<_, u32>(0))?
            };
            let mut kept = Vec::new();
            for game in games {
                // Shards that overlap may both have played it.
                let is_new = self.rows("SELECT 1 FROM games WHERE id = ?", [game.row.line.id], |_| Ok(()))?.is_empty();
                let is_kept = is_new && game.row.seats.0.iter().all(|&seat| !changed.contains(&(seat as u32)));
                if is_kept {
                    self.commit_games(std::slice::from_ref(game))?;
                }
                kept.push(is_kept);
            }
            let sql = "SELECT played FROM leagues WHERE id = ?";
            // A level tie adds games, and the league must not look finished for a moment before they are drawn.
            if self.connection.prepare_cached(sql)?.query_row([id.0], |row| row.get::<_, u32>(0))? >= planned {
                self.count_planned(id)?;
            }
            let mut decision = None;
            if is_testing && kept.contains(&true) {
                let table = self.table(id)?;
                decision = table.league.settings.sprt.zip(table.llr()).and_then(|(sprt, llr)| sprt.decision(llr));
                self.execute(
                    "UPDATE leagues SET decision = ? WHERE id = ?",
                    params![decision.map(|found| found.to_string()), id.0],
                )?;
            }
            Ok((kept, now != revision || decision.is_some()))
        })
    }
}
