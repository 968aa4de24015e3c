//! Joins the leagues of another store with their copies here. Whatever cannot be joined is kept beside them, and named.

mod comparison;
mod conflict;
mod history;
mod roster;
mod schedule;

#[cfg(test)]
mod tests;

use std::collections::HashMap;

use comparison::{LeagueCopy, Union};
use conflict::{Conflict, Divergence};
use rusqlite::params;

use super::columns::Json;
use super::leagues::without_openings;
use super::{LeagueId, LeagueRow, Result, Store};
use crate::games::to_json_text;
use crate::league::Settings;

/// What came of one league.
#[derive(Clone, Debug, PartialEq)]
pub struct Merged {
    pub league: LeagueRow,
    /// How many games came in.
    pub added: usize,
    pub conflicts: Vec<Conflict>,
}

/// The leagues here that have the identity of one there, each with what joining them would give.
#[derive(Default)]
struct Candidates {
    fitting: Vec<(LeagueId, Union)>,
    diverged: Vec<(LeagueId, Divergence)>,
}

impl Store {
    /// All or nothing. Leagues that are two there stay two here.
    pub(super) fn take_leagues(&self, other: &Store, leagues: &[LeagueId]) -> Result<Vec<Merged>> {
        other.snapshot(|| {
            self.write(|| {
                // A league that shares a game with one here has the first claim to it.
                let mut claims = HashMap::new();
                let found =
                    leagues.iter().map(|&id| self.candidates(other, id, &mut claims)).collect::<Result<Vec<_>>>()?;
                let mut merged = Vec::new();
                for (&id, Candidates { fitting, diverged }) in leagues.iter().zip(found) {
                    let theirs = LeagueCopy::read(other, id)?;
                    let is_free = |here: &LeagueId| claims.get(here).is_none_or(|&claimant| claimant == id);
                    let best = fitting.into_iter().filter(|(here, _)| is_free(here)).min_by_key(
                        |(here, Union { games, .. })| (!games.is_related, games.disputed, games.repeated, *here),
                    );
                    let obstacle = diverged.into_iter().find(|(here, _)| is_free(here));
                    let (here, union) = best.map_or_else(|| self.begin_copy(&theirs, obstacle), Ok)?;
                    claims.insert(here, id);
                    merged.push(self.write_union(here, &theirs, union)?);
                }
                Ok(merged)
            })
        })
    }

    /// There are several only after a conflict, or where leagues with a derived identity began alike.
    fn candidates(&self, other: &Store, id: LeagueId, claims: &mut HashMap<LeagueId, LeagueId>) -> Result<Candidates> {
        let theirs = LeagueCopy::read(other, id)?;
        let sql = "SELECT id FROM leagues WHERE identity = ? ORDER BY created != ?, id";
        let mut found = Candidates::default();
        for here in self.rows(sql, params![other.identity(id)?, theirs.row.created], |row| row.get(0).map(LeagueId))? {
            if claims.contains_key(&here) {
                continue;
            }
            match LeagueCopy::read(self, here)?.join(&theirs)? {
                Ok(union) if union.games.is_related => {
                    claims.insert(here, id);
                    found.fitting = vec![(here, union)];
                    break;
                }
                Ok(union) => found.fitting.push((here, union)),
                Err(why) => found.diverged.push((here, why)),
            }
        }
        Ok(found)
    }

    /// A league without players or games yet, and all that it is to get.
    fn begin_copy(
        &self,
        theirs: &LeagueCopy<'_>,
        obstacle: Option<(LeagueId, Divergence)>,
    ) -> Result<(LeagueId, Union)> {
        let LeagueRow { id, settings, file, created, is_imported, .. } = &theirs.row;
        self.execute(
            "INSERT INTO leagues (name, settings, file, created, planned, imported, identity) VALUES (?, ?, ?, ?, 0, ?, ?)",
            params![settings.name, without_openings(settings), file, created, is_imported, theirs.store.identity(*id)?],
        )?;
        let kept_as = LeagueId(self.connection.last_insert_rowid());
        if theirs.row.is_practice {
            self.mark_as_practice(kept_as, None)?;
        }
        self.execute(
            "INSERT INTO openings VALUES (?, ?)",
            params![kept_as.0, to_json_text(&theirs.settings.openings)],
        )?;
        let conflict = obstacle.map(|(here, why)| Conflict::KeptApart { here, kept_as, why });
        Ok((kept_as, Union { conflicts: conflict.into_iter().collect(), ..theirs.whole() }))
    }

    fn write_union(&self, id: LeagueId, theirs: &LeagueCopy<'_>, union: Union) -> Result<Merged> {
        let Union { members, plan, games_per_pair, games, mut conflicts } = union;
        let members_before = self.members(id)?;
        let has_new_plan = plan != self.plan(id)?;
        if has_new_plan || members != members_before || !games.to_take.is_empty() {
            let settings = Settings { games_per_pair, ..self.league_row(id)?.settings };
            let sql = "UPDATE leagues SET revision = revision + 1, settings = ? WHERE id = ?";
            self.execute(sql, params![without_openings(&settings), id.0])?;
        }
        self.write_members(id, &members_before, &members)?;
        if has_new_plan {
            self.execute("DELETE FROM blocks WHERE league = ?", [id.0])?;
            plan.blocks.iter().enumerate().try_for_each(|(place, block)| self.write_block(id, place, block))?;
        }
        let added = self.take_games(id, theirs, &games.to_take, &mut conflicts)?;
        self.take_findings(id, theirs)?;
        self.take_casual_people(id, theirs.store, theirs.row.id)?;
        self.take_variations(id, theirs.store, theirs.row.id)?;
        self.count_planned(id)?;
        Ok(Merged { league: self.league_row(id)?, added, conflicts })
    }

    /// Returns how many playings came in.
    fn take_games(
        &self,
        id: LeagueId,
        theirs: &LeagueCopy<'_>,
        numbers: &[u32],
        conflicts: &mut Vec<Conflict>,
    ) -> Result<usize> {
        let mut programs = HashMap::new();
        let mut added = 0;
        for &number in numbers {
            let game = id.game(number);
            let before = self.history(game)?;
            let mut joined = before.join(&theirs.store.history(theirs.row.id.game(number))?, game)?;
            if let Some(playing) = joined.history.playing.as_mut().filter(|_| joined.is_playing_theirs) {
                for program in playing.programs.iter_mut().flatten() {
                    let here =
                        programs.get(program).copied().map_or_else(|| self.take_program(theirs.store, *program), Ok)?;
                    programs.insert(*program, here);
                    *program = here;
                }
                added += 1;
            }
            self.write_history(game, &before, &joined.history)?;
            conflicts.append(&mut joined.conflicts);
        }
        if !numbers.is_empty() {
            self.recount_league(id)?;
        }
        Ok(added)
    }

    /// Its hash is worked out anew, so that a file cannot pass one program off as another.
    fn take_program(&self, other: &Store, id: i64) -> Result<i64> {
        let Json(program) =
            other.connection.query_row("SELECT body FROM programs WHERE id = ?", [id], |row| row.get(0))?;
        self.program_id(&program)
    }

    /// What the other copy has noted about the league as a whole.
    fn take_findings(&self, id: LeagueId, theirs: &LeagueCopy<'_>) -> Result<()> {
        let LeagueCopy { store: other, row, .. } = theirs;
        let sql = "SELECT decision, crowding FROM leagues WHERE id = ?";
        let (decision, crowding): (Option<String>, Option<String>) =
            other.connection.query_row(sql, [row.id.0], |row| row.try_into())?;
        let sql = "UPDATE leagues SET decision = coalesce(decision, ?), crowding = coalesce(crowding, ?) WHERE id = ?";
        self.execute(sql, params![decision, crowding, id.0])?;
        for digest in
            other.rows("SELECT digest FROM imports WHERE league = ?", [row.id.0], |row| row.get::<_, String>(0))?
        {
            self.execute("INSERT OR IGNORE INTO imports VALUES (?, ?)", params![digest, id.0])?;
        }
        row.protection.clone().map_or(Ok(()), |protection| self.note_protection(id, protection))
    }
}
