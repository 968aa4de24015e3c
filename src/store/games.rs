//! Finished games.

use std::cell::RefCell;
use std::io::{Read, Write};
use std::ops::Range;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use rusqlite::{ToSql, params};

use super::columns::Word;
use super::{LeagueId, Result, Store, StoreError};
use crate::competition::Seat;
use crate::formats::json::GameLine;
use crate::games::{GameResult, PerSide, Reason, Side, to_json_text};
use crate::league::MAX_GAMES;
use crate::referee::{PackedExplanation, Record, Verdict};

/// `schema.sql` has the same number.
const IDS_PER_LEAGUE: i64 = MAX_GAMES as i64 + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub i64);

impl GameId {
    pub fn league(self) -> LeagueId {
        LeagueId(self.0 / IDS_PER_LEAGUE)
    }

    /// In the league's schedule, from 1.
    pub fn number(self) -> u32 {
        (self.0 % IDS_PER_LEAGUE) as u32
    }
}

impl LeagueId {
    pub fn game(self, number: u32) -> GameId {
        GameId(self.0 * IDS_PER_LEAGUE + i64::from(number))
    }

    pub(super) fn game_ids(self) -> [i64; 2] {
        [self.game(1).0, self.game(MAX_GAMES).0]
    }
}

/// A game as lists show it.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    pub seats: PerSide<Seat>,
    pub line: GameLine,
    /// Seconds since 1970.
    pub ended: i64,
}

impl GameRow {
    pub fn id(&self) -> GameId {
        GameId(self.line.id)
    }
}

/// A game ready to be written. Packing is the slow part, so each table does its own.
pub struct PackedGame {
    pub row: GameRow,
    pub digest: Option<i64>,
    pub twin: Option<GameId>,
    first_plies: u32,
    body: Vec<u8>,
}

impl PackedGame {
    pub fn new(id: GameId, seats: PerSide<Seat>, record: &Record) -> PackedGame {
        let sheet = &record.sheet;
        let line = GameLine::new(id.0, record);
        let first_plies = sheet.turns.iter().filter(|turn| turn.side == Side::First).count() as u32;
        let row = GameRow { seats, line, ended: jiff::Timestamp::now().as_second() };
        PackedGame { row, digest: None, twin: None, first_plies, body: compress(&to_json_text(record)) }
    }

    pub(super) fn record(&self) -> Result<Record> {
        unpack(self.row.id(), &self.body)
    }
}

fn compress(json: &str) -> Vec<u8> {
    thread_local! {
        // Making an encoder costs more than a game's compression.
        static ENCODER: RefCell<ZlibEncoder<Vec<u8>>> = RefCell::new(ZlibEncoder::new(Vec::new(), Compression::fast()));
    }
    let packed =
        ENCODER.with_borrow_mut(|encoder| encoder.write_all(json.as_bytes()).and_then(|()| encoder.reset(Vec::new())));
    packed.expect("writing to memory cannot fail")
}

pub(super) fn unpack(id: GameId, body: &[u8]) -> Result<Record> {
    let mut json = String::new();
    let unreadable = |why: String| StoreError::Unreadable(say!("store-unreadable-game", game = id.0, why));
    ZlibDecoder::new(body).read_to_string(&mut json).map_err(|error| unreadable(error.to_string()))?;
    serde_json::from_str(&json).map_err(|error| unreadable(error.to_string()))
}

/// Which of a league's games to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameFilter {
    pub player: Option<Seat>,
    pub opponent: Option<Seat>,
    /// As `player` sees it, with `First` for its wins.
    pub result: Option<GameResult>,
}

/// Where a game stands in a list of games.
pub struct PlaceInList {
    /// From 1. `None` if the list does not have the game.
    pub number: Option<u32>,
    pub count: u32,
    pub previous: Option<GameId>,
    pub next: Option<GameId>,
}

pub(super) const SELECT_GAMES: &str = "
    SELECT id, first, second, a.name, b.name, result, reason, detail, plies, ended FROM games
    CROSS JOIN entrants a ON a.league = id / 10000000 AND a.seat = first
    CROSS JOIN entrants b ON b.league = id / 10000000 AND b.seat = second";

pub(super) fn read_game(row: &rusqlite::Row<'_>) -> rusqlite::Result<GameRow> {
    let (id, a, b, first, second, Word(result), Word(reason), detail, plies, ended): (
        _,
        u32,
        u32,
        _,
        _,
        _,
        _,
        _,
        _,
        _,
    ) = row.try_into()?;
    let line = GameLine { id, first, second, result, reason, detail: PackedExplanation(detail), plies };
    Ok(GameRow { seats: PerSide([a as Seat, b as Seat]), line, ended })
}

/// Selects the ids that pass a filter with a player, given the league, the player, the opponent and the result.
fn ids_of_player() -> String {
    let on_side = |own: &str, other: &str| {
        format!(
            "SELECT id FROM games INDEXED BY games_by_{own}
            WHERE id / 10000000 = ?1 AND {own} = ?2 AND (?3 IS NULL OR {other} = ?3)
            AND (?4 IS NULL OR result = CASE ?4 WHEN 'first' THEN '{own}' WHEN 'second' THEN '{other}' ELSE ?4 END)"
        )
    };
    format!("{} UNION {}", on_side("first", "second"), on_side("second", "first"))
}

impl Store {
    /// Once this returns, the games are on the disk.
    pub fn commit_games(&self, games: &[PackedGame]) -> Result<()> {
        let sql = "INSERT INTO games VALUES (?1, ?2, ?3,
                       (SELECT program FROM entrants WHERE league = ?4 AND seat = ?2),
                       (SELECT program FROM entrants WHERE league = ?4 AND seat = ?3), ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)";
        self.write(|| {
            for PackedGame { row, digest, twin, first_plies, body } in games {
                let [first, second] = row.seats.0.map(|seat| seat as u32);
                let line = &row.line;
                let league = row.id().league().0;
                let result = line.result.as_ref();
                let reason = line.reason.as_ref();
                let GameLine { id, detail, plies, .. } = line;
                self.execute(
                    sql,
                    params![
                        id,
                        first,
                        second,
                        league,
                        result,
                        reason,
                        detail.0,
                        plies,
                        first_plies,
                        row.ended,
                        digest,
                        twin.map(|twin| twin.0)
                    ],
                )?;
                self.execute("INSERT INTO records VALUES (?, ?)", params![line.id, body])?;
            }
            Ok(())
        })
    }

    pub fn game_row(&self, id: GameId) -> Result<GameRow> {
        let row = self.rows(&format!("{SELECT_GAMES} WHERE id = ?"), [id.0], read_game)?.pop();
        row.ok_or_else(|| StoreError::Refused(say!("store-no-game", game = id.0)))
    }

    /// With the verdict that stands, which may be an arbiter's.
    pub fn game(&self, id: GameId) -> Result<(GameRow, Record)> {
        let row = self.game_row(id)?;
        let body = self
            .connection
            .prepare_cached("SELECT body FROM records WHERE game = ?")?
            .query_row([id.0], |row| row.get::<_, Vec<u8>>(0))?;
        let mut record = Record { rulings: self.rulings(id)?, ..unpack(id, &body)? };
        let GameLine { result, reason, detail, .. } = row.line.clone();
        record.verdict = Verdict { result, reason, detail: detail.unpack(), ..record.verdict };
        Ok((row, record))
    }

    /// The stored games among these numbers of the schedule. Its cost does not grow with the league.
    pub fn games_numbered(&self, league: LeagueId, numbers: Range<u32>) -> Result<Vec<GameRow>> {
        let ids = [league.game(numbers.start).0, league.game(numbers.end.min(MAX_GAMES + 1)).0];
        self.rows(&format!("{SELECT_GAMES} WHERE id >= ? AND id < ? ORDER BY id"), ids, read_game)
    }

    /// The highest number that has been played, or 0.
    pub fn last_game_number(&self, league: LeagueId) -> Result<u32> {
        let sql = "SELECT id FROM games WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT 1";
        Ok(self.rows(sql, league.game_ids(), |row| row.get(0))?.pop().map_or(0, |id| GameId(id).number()))
    }

    /// Of the games that pass `filter`, those at these places.
    pub fn games_matching(&self, league: LeagueId, filter: GameFilter, places: Range<u32>) -> Result<Vec<GameRow>> {
        let Some(player) = filter.player else {
            let sql = format!("{SELECT_GAMES} WHERE id BETWEEN ? AND ? ORDER BY id LIMIT ? OFFSET ?");
            let [low, high] = league.game_ids();
            return self.rows(&sql, params![low, high, places.len() as u32, places.start], read_game);
        };
        let sql =
            format!("{SELECT_GAMES} WHERE id IN ({} ORDER BY id LIMIT ?5 OFFSET ?6) ORDER BY id", ids_of_player());
        let opponent = filter.opponent.map(|seat| seat as u32);
        let result = filter.result.map(|result| result.to_string());
        self.rows(
            &sql,
            params![league.0, player as u32, opponent, result, places.len() as u32, places.start],
            read_game,
        )
    }

    /// Among the games that [`Store::games_matching`] lists.
    pub fn place_in_league(&self, league: LeagueId, filter: GameFilter, game: GameId) -> Result<PlaceInList> {
        let Some(player) = filter.player else {
            let [low, high] = league.game_ids();
            return self.place_among("SELECT id FROM games WHERE id BETWEEN ?1 AND ?2", params![low, high], game);
        };
        let opponent = filter.opponent.map(|seat| seat as u32);
        let result = filter.result.map(|result| result.to_string());
        self.place_among(&ids_of_player(), params![league.0, player as u32, opponent, result], game)
    }

    /// Among the games that `ids` selects, in the order of their ids.
    pub(super) fn place_among(&self, ids: &str, values: &[&dyn ToSql], GameId(game): GameId) -> Result<PlaceInList> {
        let sql = format!(
            "SELECT count(*), count(*) FILTER (WHERE id <= {game}), count(*) FILTER (WHERE id = {game}),
                max(id) FILTER (WHERE id < {game}), min(id) FILTER (WHERE id > {game}) FROM ({ids})"
        );
        let (count, number, is_listed, previous, next): (u32, u32, bool, Option<i64>, Option<i64>) =
            self.connection.query_row(&sql, values, |row| row.try_into())?;
        let number = is_listed.then_some(number);
        Ok(PlaceInList { number, count, previous: previous.map(GameId), next: next.map(GameId) })
    }

    /// Every game of a league in the order of its schedule, a page in memory at a time.
    pub fn each_game<E: From<StoreError>>(
        &self,
        league: LeagueId,
        mut visit: impl FnMut(GameRow) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        const PAGE: u32 = 1000;
        for start in (1..=self.last_game_number(league)?).step_by(PAGE as usize) {
            self.games_numbered(league, start..start + PAGE)?.into_iter().try_for_each(&mut visit)?;
        }
        Ok(())
    }

    /// How many games a seat lost for this reason.
    pub(super) fn losses_by(&self, league: LeagueId, seat: Seat, reason: Reason) -> Result<u32> {
        let sql = "SELECT count(*) FROM games WHERE id BETWEEN ?1 AND ?2 AND reason = ?3 AND ?4 = iif(result = 'first', second, iif(result = 'second', first, -1))";
        let [low, high] = league.game_ids();
        Ok(self.connection.query_row(sql, params![low, high, reason.as_ref(), seat as u32], |row| row.get(0))?)
    }

    /// The number, seats and result of every game, in the order of the schedule.
    pub fn each_result(&self, league: LeagueId, mut visit: impl FnMut(u32, PerSide<Seat>, GameResult)) -> Result<()> {
        let sql = "SELECT id, first, second, result FROM games WHERE id BETWEEN ? AND ? ORDER BY id";
        self.rows(sql, league.game_ids(), |row| {
            let (id, first, second, Word(result)): (_, u32, u32, _) = row.try_into()?;
            visit(GameId(id).number(), PerSide([first as Seat, second as Seat]), result);
            Ok(())
        })?;
        Ok(())
    }
}
