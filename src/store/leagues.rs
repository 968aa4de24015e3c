//! Leagues and their players.

use std::path::Path;

use rusqlite::params;

use super::columns::{Json, Word};
use super::{Result, Store, StoreError};
use crate::competition::{Hypothesis, Seat};
use crate::formats::suggest;
use crate::games::{Opening, to_json_text};
use crate::league::{Crowding, Entrant, League, Protection, Settings, name_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LeagueId(pub i64);

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueRow {
    pub id: LeagueId,
    /// Without its openings.
    pub settings: Settings,
    /// The league file that it came from.
    pub file: Option<String>,
    /// Seconds since 1970.
    pub created: i64,
    pub players: u32,
    pub planned: u32,
    pub played: u32,
    pub protection: Option<Protection>,
    pub crowding: Option<Crowding>,
    /// Whether its games were read from records.
    pub is_imported: bool,
    /// Whether it was played to improve a bot.
    pub is_practice: bool,
    /// Whether it holds the games that a person played at this machine outside any league.
    pub is_casual: bool,
    pub revision: i64,
    pub decision: Option<Hypothesis>,
    pub has_people: bool,
    /// How many of its drawn games have a person in them and no result.
    pub awaited: u32,
    /// Whether only those results can move it on, so that a run would find nothing to play.
    pub waits_for_people: bool,
}

impl LeagueRow {
    /// One that any system allows.
    pub fn file_name(&self, ending: &str) -> String {
        format!("{}.{ending}", self.settings.name.replace(|letter: char| "/\\:*?\"<>|".contains(letter), "-"))
    }

    /// How it is played, in a word.
    pub fn format(&self) -> String {
        match (self.is_imported, self.settings.is_ladder) {
            (true, _) => "imported".into(),
            (_, true) => "ladder".into(),
            _ => self.settings.format.to_string(),
        }
    }

    pub fn format_title(&self) -> &'static str {
        match (self.is_casual, self.is_imported) {
            (true, _) => say!("store-format-casual"),
            (_, true) => say!("store-format-imported"),
            _ if self.settings.is_ladder => say!("store-format-ladder"),
            _ => self.settings.format.title(),
        }
    }

    /// Casual games are stored as imported ones are, but were played here.
    pub fn is_collection(&self) -> bool {
        self.is_imported && !self.is_casual
    }

    pub fn came_from(&self, file: &Path) -> bool {
        self.file == Some(file_key(file))
    }

    /// Whether it plays until it is clear who is stronger. Then `planned` is only the most that it may play.
    pub fn is_open_ended(&self) -> bool {
        self.settings.sprt.is_some() && self.decision.is_none()
    }

    pub fn is_finished(&self) -> bool {
        self.played >= self.planned
    }
}

const IS_KNOWN: &str = "is_known_game(settings ->> 'game')";
const IS_PRACTICE: &str = "id IN (SELECT league FROM practice_leagues)";
const IS_CASUAL: &str = "id IN (SELECT league FROM casual_people)";
const NAME_AND_GAME: &str = "SELECT name, settings ->> 'game' AS game FROM leagues";

pub(super) fn without_openings(settings: &Settings) -> String {
    to_json_text(&Settings { openings: Vec::new(), ..settings.clone() })
}

fn file_key(file: &Path) -> String {
    file.canonicalize().unwrap_or(file.into()).to_string_lossy().into_owned()
}

impl Store {
    pub fn create_league(&self, league: &League, file: Option<&Path>) -> Result<LeagueId> {
        self.write(|| {
            let settings = league.settings();
            let values = params![settings.name, without_openings(settings), file.map(file_key), 0];
            self.execute(
                "INSERT INTO leagues (name, settings, file, created, planned) VALUES (?, ?, ?, unixepoch(), ?)",
                values,
            )?;
            let id = self.connection.last_insert_rowid();
            self.execute("INSERT INTO openings VALUES (?, ?)", params![id, to_json_text(&settings.openings)])?;
            let id = LeagueId(id);
            league.entrants().iter().try_for_each(|entrant| self.seat(id, entrant).map(drop))?;
            self.draw_next(id)?;
            if file.is_some() { self.derive_identity(id) } else { self.draw_identity(id) }.map(|()| id)
        })
    }

    /// In the next free seat. A received league's settings can change what it starts, so it waits for the same yes.
    pub fn seat(&self, id: LeagueId, entrant: &Entrant) -> Result<Seat> {
        let sql = "INSERT INTO entrants (league, seat, name, program, terms, received)
        VALUES (?1, (SELECT coalesce(max(seat) + 1, 0) FROM entrants WHERE league = ?1), ?2, ?3, ?4,
                EXISTS (SELECT 1 FROM entrants WHERE league = ?1 AND received)) RETURNING seat";
        let values = params![id.0, entrant.name, self.program_id(&entrant.program)?, to_json_text(&entrant.terms)];
        Ok(self.connection.prepare_cached(sql)?.query_row(values, |row| row.get::<_, u32>(0))? as Seat)
    }

    /// The newest first, without those of an unknown game.
    fn select_leagues(&self, condition: &str, values: impl rusqlite::Params) -> Result<Vec<LeagueRow>> {
        let sql = format!(
            "SELECT id, settings, file, created, (SELECT coalesce(max(seat) + 1, 0) FROM entrants WHERE entrants.league = id), planned, played,
                    coalesce(protection, 'null'), imported, revision, decision, coalesce(crowding, 'null'), {IS_PRACTICE},
                    awaited, is_held_up, {IS_CASUAL}
             FROM leagues LEFT JOIN people_leagues ON people_leagues.league = id WHERE {condition} AND {IS_KNOWN} ORDER BY id DESC"
        );
        self.rows(&sql, values, |row| {
            let (
                id,
                Json(settings),
                file,
                created,
                players,
                planned,
                played,
                Json(protection),
                is_imported,
                revision,
                decision,
                Json(crowding),
                is_practice,
                awaited,
                is_held_up,
                is_casual,
            ) = row.try_into()?;
            let decision = Option::map(decision, |Word(decision)| decision);
            Ok(LeagueRow {
                id: LeagueId(id),
                settings,
                file,
                created,
                players,
                planned,
                played,
                protection,
                crowding,
                is_imported,
                is_practice,
                is_casual,
                revision,
                decision,
                has_people: Option::<u32>::is_some(&awaited),
                awaited: awaited.unwrap_or(0),
                waits_for_people: Option::unwrap_or(is_held_up, false),
            })
        })
    }

    /// The newest first.
    pub fn leagues_named(&self, name: &str) -> Result<Vec<LeagueRow>> {
        self.select_leagues("name_key(name) = ?", [name_key(name)])
    }

    fn newest_leagues(&self, condition: &str, count: u32) -> Result<Vec<LeagueRow>> {
        self.select_leagues(
            &format!("id IN (SELECT id FROM leagues WHERE {condition} AND {IS_KNOWN} ORDER BY id DESC LIMIT ?)"),
            [count],
        )
    }

    /// The `count` newest of any kind.
    pub fn leagues(&self, count: u32) -> Result<Vec<LeagueRow>> {
        self.newest_leagues("true", count)
    }

    /// The `count` newest that are neither practice nor casual games.
    pub fn listed_leagues(&self, count: u32) -> Result<Vec<LeagueRow>> {
        self.newest_leagues(&format!("NOT {IS_PRACTICE} AND NOT {IS_CASUAL}"), count)
    }

    /// The same without collections.
    pub fn played_leagues(&self, count: u32) -> Result<Vec<LeagueRow>> {
        self.newest_leagues(&format!("NOT {IS_PRACTICE} AND NOT imported"), count)
    }

    /// The `count` newest.
    pub fn collections(&self, count: u32) -> Result<Vec<LeagueRow>> {
        self.newest_leagues(&format!("imported AND NOT {IS_CASUAL}"), count)
    }

    /// The `count` newest.
    pub fn practice_leagues(&self, count: u32) -> Result<Vec<LeagueRow>> {
        self.newest_leagues(IS_PRACTICE, count)
    }

    pub fn league_row(&self, id: LeagueId) -> Result<LeagueRow> {
        let row = self.select_leagues("id = ?", [id.0])?.pop();
        if row.is_none() {
            self.refuse_unknown_game(&format!("{NAME_AND_GAME} WHERE id = ?"), [id.0])?;
        }
        row.ok_or_else(|| StoreError::Refused(say!("store-no-league-number", number = id.0)))
    }

    /// The newest league of this name, or else the league of this number.
    pub fn find_league(&self, name: &str) -> Result<LeagueRow> {
        match (self.leagues_named(name)?.into_iter().next(), name.parse()) {
            (Some(league), _) => Ok(league),
            (None, Ok(number)) => self.league_row(LeagueId(number)),
            (None, Err(_)) => {
                self.refuse_unknown_game(&format!("{NAME_AND_GAME} WHERE name_key(name) = ?"), [name_key(name)])?;
                let names = self.rows("SELECT DISTINCT name FROM leagues", [], |row| row.get::<_, String>(0))?;
                Err(StoreError::Refused(say!("store-no-league-called", name, advice = suggest::advice(name, &names))))
            }
        }
    }

    pub(super) fn openings(&self, id: LeagueId) -> Result<Vec<Opening>> {
        let stored =
            self.rows("SELECT list FROM openings WHERE league = ?", [id.0], |row| row.get::<_, Json<_>>(0))?.pop();
        Ok(stored.map(|json| json.0).unwrap_or_default())
    }

    /// With the very versions that it began with. [`Store::league`] gives it for playing.
    pub fn stored_league(&self, id: LeagueId) -> Result<League> {
        let row = self.league_row(id)?;
        if row.is_imported {
            return Err(StoreError::Refused(say!("store-imported-has-no-players", name = row.settings.name)));
        }
        let sql = "SELECT name, body, terms FROM entrants JOIN programs ON id = program WHERE league = ? ORDER BY seat";
        let entrants = self.rows(sql, [id.0], |row| {
            Ok(Entrant { name: row.get(0)?, program: row.get::<_, Json<_>>(1)?.0, terms: row.get::<_, Json<_>>(2)?.0 })
        })?;
        let settings = Settings { openings: self.openings(id)?, ..row.settings };
        League::restore(settings, entrants).map_err(|error| StoreError::Unreadable(error.to_string()))
    }

    /// All but its openings.
    pub fn write_settings(&self, id: LeagueId, settings: &Settings) -> Result<()> {
        self.execute("UPDATE leagues SET settings = ? WHERE id = ?", params![without_openings(settings), id.0])
            .map(drop)
    }

    /// Keeps what the sandbox could not do in this run with what it could not do in earlier ones.
    pub fn note_protection(&self, id: LeagueId, protection: Protection) -> Result<()> {
        self.write(|| {
            let mut known = self.league_row(id)?.protection.unwrap_or_default();
            known.join(protection);
            self.execute("UPDATE leagues SET protection = ? WHERE id = ?", params![known.stored(), id.0]).map(drop)
        })
    }

    /// With all its games.
    pub fn delete_league(&self, id: LeagueId) -> Result<()> {
        let _lock = self.lock_league(id, None)?;
        self.remove_league(id)
    }

    pub(super) fn remove_league(&self, id: LeagueId) -> Result<()> {
        self.write(|| {
            self.forget_index(id)?;
            self.execute("DELETE FROM games WHERE id BETWEEN ? AND ?", id.game_ids())?;
            self.execute("DELETE FROM leagues WHERE id = ?", [id.0]).map(drop)
        })
    }
}
