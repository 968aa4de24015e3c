//! Clubs, and which league plays each of their events.

use rusqlite::params;

use super::columns::Json;
use super::{LeagueId, Result, Store, refused};
use crate::competition::season::Event;
use crate::formats::suggest;
use crate::games::{Reason, to_json_text};
use crate::league::{Club, name_key, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClubId(pub i64);

impl Store {
    pub fn add_club(&self, club: &Club) -> Result<ClubId> {
        self.execute("INSERT INTO clubs VALUES (NULL, ?, ?)", [&club.settings.name, &to_json_text(club)])?;
        Ok(ClubId(self.connection.last_insert_rowid()))
    }

    pub fn write_club(&self, id: ClubId, club: &Club) -> Result<()> {
        self.execute("UPDATE clubs SET body = ? WHERE id = ?", params![to_json_text(club), id.0]).map(drop)
    }

    pub fn club(&self, id: ClubId) -> Result<Club> {
        let club = self.rows("SELECT body FROM clubs WHERE id = ?", [id.0], |row| row.get::<_, Json<Club>>(0))?.pop();
        club.map(|Json(club)| club).ok_or_else(|| refused(say!("store-club-deleted")))
    }

    /// The newest first, without those of an unknown game.
    pub fn clubs(&self) -> Result<Vec<(ClubId, String)>> {
        let sql = "SELECT id, name FROM clubs WHERE is_known_game(body ->> '$.settings.game') ORDER BY id DESC";
        self.rows(sql, [], |row| Ok((ClubId(row.get(0)?), row.get(1)?)))
    }

    pub fn club_named(&self, name: &str) -> Result<Option<ClubId>> {
        let found = named(self.clubs()?, name, |(_, known)| known).first().map(|(id, _)| *id);
        if found.is_none() {
            let select = "SELECT name, body ->> '$.settings.game' AS game FROM clubs WHERE name_key(name) = ?";
            self.refuse_unknown_game(select, [name_key(name)])?;
        }
        Ok(found)
    }

    pub fn find_club(&self, name: &str) -> Result<ClubId> {
        if let Some(id) = self.club_named(name)? {
            return Ok(id);
        }
        let names: Vec<String> = self.clubs()?.into_iter().map(|(_, name)| name).collect();
        Err(refused(say!("store-no-club-called", name, advice = suggest::advice(name, &names))))
    }

    /// Its leagues stay.
    pub fn delete_club(&self, id: ClubId) -> Result<()> {
        self.execute("DELETE FROM clubs WHERE id = ?", [id.0]).map(drop)
    }

    pub fn add_event(&self, id: ClubId, season: usize, event: &Event, league: LeagueId) -> Result<()> {
        let values = params![id.0, season as u32, to_json_text(event), league.0];
        self.execute("INSERT INTO events VALUES (?, ?, ?, ?)", values).map(drop)
    }

    pub fn league_of_event(&self, id: ClubId, season: usize, event: &Event) -> Result<Option<LeagueId>> {
        let sql = "SELECT league FROM events WHERE club = ? AND season = ? AND event = ?";
        Ok(self.rows(sql, params![id.0, season as u32, to_json_text(event)], |row| row.get(0).map(LeagueId))?.pop())
    }

    pub fn club_of_event(&self, league: LeagueId) -> Result<Option<ClubId>> {
        Ok(self.rows("SELECT club FROM events WHERE league = ?", [league.0], |row| row.get(0).map(ClubId))?.pop())
    }

    pub fn is_event(&self, league: LeagueId) -> Result<bool> {
        Ok(self.club_of_event(league)?.is_some())
    }

    /// How often the first seat of an event has lost by a crash, and how often on time.
    pub fn failures_of_candidate(&self, league: LeagueId) -> Result<[u32; 2]> {
        Ok([self.losses_by(league, 0, Reason::Crash)?, self.losses_by(league, 0, Reason::Timeout)?])
    }
}
