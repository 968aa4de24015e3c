//! Games that a person plays at this machine: the casual ones that have ended, and any that has not.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::columns::Json;
use super::games::{SELECT_GAMES, read_game};
use super::{GameId, GameRow, LeagueId, PackedGame, Result, Store};
use crate::competition::Seat;
use crate::games::{Game, PerSide, Side, to_json_text};
use crate::league::{Settings, name_key};
use crate::players::strength::Strength;
use crate::players::{Program, TimeControl};
use crate::referee::{Record, Scoresheet};

/// Who makes one side's moves. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Participant {
    Person,
    Search(Strength),
    Program {
        program: Box<Program>,
        depth: Option<u32>,
        /// Below full, errors are added to its moves.
        care: Strength,
    },
}

impl Participant {
    pub fn at_full_strength(program: Program) -> Participant {
        Participant::Program { program: program.into(), depth: None, care: Strength::Full }
    }
}

/// Who plays a game, and with what time. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub participants: PerSide<Participant>,
    /// For both sides.
    pub clock: Option<TimeControl>,
    /// Without a clock, a move's time for all but people.
    pub move_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnfinishedId(pub i64);

/// The right to write an unfinished game, until someone takes it up again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ticket {
    pub id: UnfinishedId,
    sitting: i64,
}

#[derive(Clone, Debug)]
pub struct Unfinished {
    pub id: UnfinishedId,
    /// `None` for a casual game.
    pub league_game: Option<GameId>,
    pub sheet: Scoresheet,
    /// Seconds since 1970.
    pub touched: i64,
}

impl Store {
    /// It takes the place of an earlier beginning of the same league game.
    pub fn add_unfinished(
        &self,
        league_game: Option<GameId>,
        arrangement: &Arrangement,
        sheet: &Scoresheet,
    ) -> Result<Ticket> {
        let sql = "INSERT OR REPLACE INTO unfinished_games (league, game, terms, sheet, touched)
            VALUES (?, ?, ?, ?, unixepoch())";
        let league = league_game.map(|game| game.league().0);
        self.write(|| {
            let game = league_game.map(|game| game.0);
            self.execute(sql, params![league, game, to_json_text(arrangement), to_json_text(sheet)])?;
            Ok(Ticket { id: UnfinishedId(self.connection.last_insert_rowid()), sitting: 0 })
        })
    }

    /// The last that was played comes first.
    pub fn unfinished_games(&self) -> Result<Vec<Unfinished>> {
        let sql = "SELECT id, game, sheet, touched FROM unfinished_games WHERE is_known_game(sheet ->> 'game')
            ORDER BY touched DESC, id DESC";
        self.rows(sql, [], |row| {
            let (id, game, Json(sheet), touched): (_, Option<i64>, _, _) = row.try_into()?;
            Ok(Unfinished { id: UnfinishedId(id), league_game: game.map(GameId), sheet, touched })
        })
    }

    /// Every earlier ticket becomes void. `None` if the game has ended or been discarded.
    pub fn take_up(&self, id: UnfinishedId) -> Result<Option<(Ticket, Arrangement)>> {
        let sql = "UPDATE unfinished_games SET sitting = sitting + 1 WHERE id = ? RETURNING sitting, terms";
        let read = |row: &rusqlite::Row<'_>| {
            let (sitting, Json(arrangement)) = row.try_into()?;
            Ok((Ticket { id, sitting }, arrangement))
        };
        self.write(|| Ok(self.rows(sql, [id.0], read)?.pop()))
    }

    /// Returns whether the ticket is still good.
    pub fn save_unfinished(&self, ticket: Ticket, sheet: &Scoresheet) -> Result<bool> {
        let sql = "UPDATE unfinished_games SET sheet = ?, touched = unixepoch() WHERE id = ? AND sitting = ?";
        Ok(self.execute(sql, params![to_json_text(sheet), ticket.id.0, ticket.sitting])? > 0)
    }

    /// Returns whether the ticket was still good.
    pub fn remove_unfinished(&self, ticket: Ticket) -> Result<bool> {
        let sql = "DELETE FROM unfinished_games WHERE id = ? AND sitting = ?";
        Ok(self.execute(sql, [ticket.id.0, ticket.sitting])? > 0)
    }

    /// The league that holds this game's casual games, which is made if need be.
    fn casual_league(&self, game: &'static dyn Game) -> Result<LeagueId> {
        let sql = "SELECT id FROM leagues WHERE id IN (SELECT league FROM casual_people) AND settings ->> 'game' = ?
            ORDER BY id LIMIT 1";
        if let Some(id) = self.rows(sql, [game.id()], |row| row.get(0))?.pop() {
            return Ok(LeagueId(id));
        }
        // Stores that are merged must agree on the name.
        let settings = Settings::new(format!("Casual {}", game.english_title()), game);
        let sql = "INSERT INTO leagues (name, settings, created, planned, imported) VALUES (?, ?, unixepoch(), 0, 1)";
        self.execute(sql, [&settings.name, &to_json_text(&settings)])?;
        let id = LeagueId(self.connection.last_insert_rowid());
        self.draw_identity(id).map(|()| id)
    }

    fn casual_seat(&self, league: LeagueId, name: &str, is_person: bool) -> Result<Seat> {
        let key = name_key(name);
        let sql = "INSERT INTO entrants (league, seat, name, terms)
            SELECT ?1, (SELECT count(*) FROM entrants WHERE league = ?1), ?2, '{}'
            WHERE NOT EXISTS (SELECT 1 FROM entrants WHERE league = ?1 AND name_key(name) = ?3)";
        self.execute(sql, params![league.0, name, key])?;
        let sql = "SELECT seat, name FROM entrants WHERE league = ? AND name_key(name) = ?";
        let (seat, seated_as): (u32, String) =
            self.connection.query_row(sql, params![league.0, key], |row| row.try_into())?;
        if is_person {
            self.mark_as_person(league, &seated_as)?;
        }
        Ok(seat as Seat)
    }

    fn mark_as_person(&self, league: LeagueId, name: &str) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO casual_people VALUES (?, ?)", params![league.0, name]).map(drop)
    }

    /// `people` says which of its players are people, of whom there is at least one.
    pub fn add_casual_game(&self, record: &Record, people: PerSide<bool>) -> Result<GameId> {
        self.write(|| {
            let league = self.casual_league(record.sheet.game)?;
            let seat = |side: Side| self.casual_seat(league, &record.sheet.names[side], people[side]);
            let seats = PerSide([seat(Side::First)?, seat(Side::Second)?]);
            let id = league.game(self.last_game_number(league)? + 1);
            self.commit_games(&[PackedGame::new(id, seats, record)])?;
            self.count_planned(league).map(|()| id)
        })
    }

    /// Each league of casual games with a seat that is a person's, in the order of both.
    pub fn casual_people(&self) -> Result<Vec<(LeagueId, Seat)>> {
        let sql = "SELECT league, seat FROM casual_people JOIN entrants USING (league, name)
            WHERE league IN (SELECT id FROM leagues WHERE is_known_game(settings ->> 'game')) ORDER BY league, seat";
        self.rows(sql, [], |row| Ok((LeagueId(row.get(0)?), row.get::<_, u32>(1)? as Seat)))
    }

    /// The `count` newest of one league of casual games.
    pub fn casual_games(&self, league: LeagueId, count: u32) -> Result<Vec<GameRow>> {
        let [low, high] = league.game_ids();
        let sql = format!("{SELECT_GAMES} WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT ?");
        self.rows(&sql, params![low, high, count], read_game)
    }

    /// So that casual games stay that in a saved file and after a merge.
    pub(super) fn take_casual_people(&self, id: LeagueId, other: &Store, theirs: LeagueId) -> Result<()> {
        let names: Vec<String> =
            other.rows("SELECT name FROM casual_people WHERE league = ?", [theirs.0], |row| row.get(0))?;
        names.iter().try_for_each(|name| self.mark_as_person(id, name))
    }
}
