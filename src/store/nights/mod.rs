//! Club nights.

mod entrants;
mod seats;
mod uploads;

use std::path::{Path, PathBuf};

pub use entrants::{EntrantId, NightEntrant};
use rusqlite::params;
pub use seats::NightSeat;
pub use uploads::{Checked, Upload, UploadId, UploadState};

use super::columns::Json;
pub use super::locks::Lock;
use super::{LeagueId, Result, Store, refused};
use crate::games::to_json_text;
use crate::league::night::{HostTable, NightRules};
use crate::league::{Entrant, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NightId(pub i64);

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub id: NightId,
    pub settings: Settings,
    pub rules: NightRules,
    pub code: String,
    pub ladder: Option<LeagueId>,
    /// With a ladder, this is the final.
    pub league: Option<LeagueId>,
    /// Seconds since 1970.
    pub opened: i64,
}

/// The league file that a night came from.
pub struct NightFile {
    pub path: PathBuf,
    /// As it was last read.
    pub host: HostTable,
}

/// Differs whenever a night's rules, players or uploads have changed, and once its deadline has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NightRevision(i64, bool);

fn no_such_night(id: NightId) -> super::StoreError {
    refused(say!("store-no-night", number = id.0))
}

impl Store {
    pub fn create_night(&self, settings: &Settings, rules: &NightRules, code: &str) -> Result<NightId> {
        self.write(|| {
            let sql = "INSERT INTO nights (opened, code, rules, settings) VALUES (unixepoch(), ?, ?, ?)";
            self.execute(sql, params![code, to_json_text(rules), to_json_text(settings)])?;
            Ok(NightId(self.connection.last_insert_rowid()))
        })
    }

    fn select_nights(&self, condition: &str, values: impl rusqlite::Params) -> Result<Vec<Night>> {
        let sql = format!("SELECT id, settings, rules, code, ladder, league, opened FROM nights WHERE {condition}");
        self.rows(&sql, values, |row| {
            Ok(Night {
                id: NightId(row.get(0)?),
                settings: row.get::<_, Json<_>>(1)?.0,
                rules: row.get::<_, Json<_>>(2)?.0,
                code: row.get(3)?,
                ladder: row.get::<_, Option<i64>>(4)?.map(LeagueId),
                league: row.get::<_, Option<i64>>(5)?.map(LeagueId),
                opened: row.get(6)?,
            })
        })
    }

    pub fn night(&self, id: NightId) -> Result<Night> {
        self.select_nights("id = ?", [id.0])?.pop().ok_or_else(|| no_such_night(id))
    }

    /// The newest first, without those of an unknown game.
    pub fn nights(&self) -> Result<Vec<Night>> {
        self.select_nights("is_known_game(settings ->> 'game') ORDER BY id DESC", [])
    }

    /// The night whose league or ladder this is.
    pub fn night_of_league(&self, league: LeagueId) -> Result<Option<NightId>> {
        let sql = "SELECT id FROM nights WHERE ?1 IN (league, ladder) ORDER BY id";
        Ok(self.rows(sql, [league.0], |row| row.get(0).map(NightId))?.pop())
    }

    pub fn night_revision(&self, id: NightId) -> Result<NightRevision> {
        let sql = "SELECT revision, coalesce(rules ->> 'deadline' <= ?, 0) FROM nights WHERE id = ?";
        let values = [jiff::Timestamp::now().as_second(), id.0];
        let found = self.rows(sql, values, |row| Ok(NightRevision(row.get(0)?, row.get(1)?)))?.pop();
        found.ok_or_else(|| no_such_night(id))
    }

    pub fn set_night_ladder(&self, id: NightId, ladder: LeagueId) -> Result<()> {
        self.execute("UPDATE nights SET ladder = ? WHERE id = ?", [ladder.0, id.0]).map(drop)
    }

    pub fn set_night_league(&self, id: NightId, league: LeagueId) -> Result<()> {
        self.execute("UPDATE nights SET league = ? WHERE id = ?", [league.0, id.0]).map(drop)
    }

    pub fn set_night_rules(&self, id: NightId, rules: &NightRules) -> Result<()> {
        self.execute("UPDATE nights SET rules = ? WHERE id = ?", params![to_json_text(rules), id.0]).map(drop)
    }

    pub fn set_night_settings(&self, id: NightId, settings: &Settings) -> Result<()> {
        self.execute("UPDATE nights SET settings = ? WHERE id = ?", params![to_json_text(settings), id.0]).map(drop)
    }

    pub fn set_night_code(&self, id: NightId, code: &str) -> Result<()> {
        self.execute("UPDATE nights SET code = ? WHERE id = ?", params![code, id.0]).map(drop)
    }

    pub fn night_file(&self, id: NightId) -> Result<Option<NightFile>> {
        let sql = "SELECT file, host_table FROM nights WHERE id = ? AND file IS NOT NULL";
        let read = |row: &rusqlite::Row<'_>| {
            Ok(NightFile { path: row.get::<_, String>(0)?.into(), host: row.get::<_, Json<_>>(1)?.0 })
        };
        Ok(self.rows(sql, [id.0], read)?.pop())
    }

    pub fn set_night_file(&self, id: NightId, path: &Path, host: &HostTable) -> Result<()> {
        let values = params![path.to_string_lossy(), to_json_text(host), id.0];
        self.execute("UPDATE nights SET file = ?, host_table = ? WHERE id = ?", values).map(drop)
    }

    /// The organizer's own, as they were last set.
    pub fn night_players(&self, id: NightId) -> Result<Vec<Entrant>> {
        let sql =
            "SELECT name, body, terms FROM night_players JOIN programs ON id = program WHERE night = ? ORDER BY place";
        self.rows(sql, [id.0], |row| {
            Ok(Entrant { name: row.get(0)?, program: row.get::<_, Json<_>>(1)?.0, terms: row.get::<_, Json<_>>(2)?.0 })
        })
    }

    pub fn set_night_players(&self, id: NightId, players: &[Entrant]) -> Result<()> {
        self.write(|| {
            self.execute("DELETE FROM night_players WHERE night = ?", [id.0])?;
            for (place, Entrant { name, program, terms }) in players.iter().enumerate() {
                let values = params![id.0, place as u32, name, self.program_id(program)?, to_json_text(terms)];
                self.execute("INSERT INTO night_players VALUES (?, ?, ?, ?, ?)", values)?;
            }
            self.execute("UPDATE nights SET revision = revision + 1 WHERE id = ?", [id.0]).map(drop)
        })
    }

    /// With its entrants and their uploads. Its leagues stay.
    pub fn delete_night(&self, id: NightId) -> Result<()> {
        self.execute("DELETE FROM nights WHERE id = ?", [id.0]).map(drop)
    }
}
