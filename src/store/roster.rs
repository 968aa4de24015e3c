//! The rows that change when a league's players do.

use rusqlite::params;

use super::{LeagueId, LeagueRow, Result, Store};
use crate::competition::Seat;
use crate::games::to_json_text;
use crate::league::{Entrant, MAX_NAME_LENGTH};
use crate::players::Program;

/// What a player's name has in common with the one that it gets when a mended version takes a new seat.
pub fn name_stem(name: &str) -> String {
    let is_mark = |rest: &str| rest.strip_suffix(')').is_some_and(|number| number.parse::<u32>().is_ok());
    let own = name.rsplit_once(" (old ").filter(|(_, rest)| is_mark(rest)).map_or(name, |(own, _)| own);
    own.chars().take(MAX_NAME_LENGTH - 12).collect()
}

impl Store {
    /// Any run of the league notices that.
    pub fn raise_revision(&self, id: LeagueId) -> Result<()> {
        self.execute("UPDATE leagues SET revision = revision + 1 WHERE id = ?", [id.0]).map(drop)
    }

    /// The seat loses its author, who may then enter another player.
    pub fn mark_withdrawn(&self, league: &LeagueRow, seat: Seat) -> Result<()> {
        let sql = "UPDATE entrants SET withdrawn = 1, changed = ?, terms = json_remove(terms, '$.author') WHERE league = ? AND seat = ?";
        self.execute(sql, params![league.revision, league.id.0, seat as u32]).map(drop)
    }

    /// The seat's earlier versions are kept.
    pub fn replace_version(&self, league: &LeagueRow, seat: Seat, new: &Entrant) -> Result<()> {
        self.write(|| {
            let sql = "INSERT INTO replaced_programs
                SELECT ?1, ?2, (SELECT count(*) FROM replaced_programs WHERE league = ?1 AND seat = ?2), program
                FROM entrants WHERE league = ?1 AND seat = ?2";
            self.execute(sql, params![league.id.0, seat as u32])?;
            let program = self.program_id(&new.program)?;
            let sql = "UPDATE entrants SET program = ?, terms = ?, changed = ? WHERE league = ? AND seat = ?";
            self.execute(sql, params![program, to_json_text(&new.terms), league.revision, league.id.0, seat as u32])
                .map(drop)
        })
    }

    pub fn rename_seat(&self, id: LeagueId, seat: Seat, name: &str) -> Result<()> {
        self.execute("UPDATE entrants SET name = ? WHERE league = ? AND seat = ?", params![name, id.0, seat as u32])
            .map(drop)
    }

    /// If the player of this name has the `stored` program, it has had the `meant` one all along.
    pub fn correct_program(&self, id: LeagueId, name: &str, stored: &Program, meant: &Program) -> Result<()> {
        let sql = "UPDATE entrants SET program = ? WHERE league = ? AND name = ? AND program IN (SELECT id FROM programs WHERE hash = ?)";
        self.execute(sql, params![self.program_id(meant)?, id.0, name, stored.hash()]).map(drop)
    }
}
