//! Games of all leagues, by player, result and reason. A page costs the same however many games there are.

use rusqlite::{ToSql, params};
use strum::{Display, VariantArray};

use super::columns::Json;
use super::games::{PlaceInList, SELECT_GAMES, read_game};
use super::{GameId, GameRow, LeagueId, Result, Store, StoreError};
use crate::games::{GameResult, Reason, to_json_text};
use crate::league::name_key;

/// Where more players of a league fit the name, going through all its games is quicker than through those of each.
const FEW_SEATS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// For the player that is searched for; without one, any game that was not drawn.
    Won,
    Lost,
    Draw,
    First,
    Second,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    pub league: Option<LeagueId>,
    /// Any part of a name.
    pub player: String,
    pub outcome: Option<Outcome>,
    pub reason: Option<Reason>,
    /// The last game of the page before.
    pub before: Option<GameId>,
}

impl Search {
    fn results(&self, win: Option<GameResult>) -> Vec<GameResult> {
        Outcome::results(self.outcome, win)
    }
}

impl Outcome {
    /// The results that pass, for a player on the side that `win` is a win for.
    pub(super) fn results(outcome: Option<Outcome>, win: Option<GameResult>) -> Vec<GameResult> {
        use GameResult::{Draw, First, Second, Unknown};
        let passes = |result: &GameResult| match outcome {
            None => true,
            Some(Outcome::Won) => result.winner().is_some() && win.is_none_or(|win| win == *result),
            Some(Outcome::Lost) => result.winner().is_some() && win != Some(*result),
            Some(named) => named.to_string() == result.as_ref(),
        };
        [First, Second, Draw, Unknown].into_iter().filter(passes).collect()
    }
}

/// The newest games that have been found so far.
struct Finder<'a> {
    store: &'a Store,
    search: &'a Search,
    count: usize,
    /// Leagues whose games are passed over.
    left_out: &'a [i64],
    /// The lowest and the highest id that may still get a place.
    range: [i64; 2],
    /// The newest first.
    found: Vec<i64>,
}

impl Finder<'_> {
    /// Takes in the games with one of `results` that also meet `condition`, going through `index`.
    fn look(&mut self, index: &str, condition: &str, results: &[GameResult], values: &[&dyn ToSql]) -> Result<()> {
        let reason = self.search.reason.map(|reason| format!("AND reason = '{reason}'")).unwrap_or_default();
        let results = results.iter().map(|result| format!("'{result}'")).collect::<Vec<_>>().join(", ");
        let left_out: String = self.left_out.iter().map(|league| format!(" AND id / 10000000 != {league}")).collect();
        let sql = format!(
            "SELECT id FROM games INDEXED BY {index}
            WHERE id BETWEEN ? AND ? AND result IN ({results}) {reason} {condition}{left_out} ORDER BY id DESC LIMIT {}",
            self.count
        );
        let values = [params![self.range[0], self.range[1]], values].concat();
        self.found.extend(self.store.rows(&sql, &values[..], |row| row.get::<_, i64>(0))?);
        self.found.sort_unstable_by(|a, b| b.cmp(a));
        self.found.dedup();
        self.found.truncate(self.count);
        self.range[0] = self.found.last().copied().filter(|_| self.found.len() == self.count).unwrap_or(self.range[0]);
        Ok(())
    }

    /// A result at a time, since only then does an index give the games in order.
    fn look_by_result(&mut self, win: Option<GameResult>, condition: &str, values: &[&dyn ToSql]) -> Result<()> {
        let index = if self.search.reason.is_some() { "games_by_reason" } else { "games_by_result" };
        self.search.results(win).into_iter().try_for_each(|result| self.look(index, condition, &[result], values))
    }

    fn look_for_player(&mut self, part: &str) -> Result<()> {
        let pattern = name_key(part);
        let sql = "SELECT league, json_group_array(seat) FROM entrants WHERE league BETWEEN ? AND ? AND instr(name_key(name), ?)
            GROUP BY league ORDER BY league DESC";
        let store = self.store;
        let [oldest, newest] = self.range.map(|id| GameId(id).league().0);
        let mut statement = store.connection.prepare_cached(sql)?;
        for entry in statement.query_map(params![oldest, newest, pattern], |row| row.try_into())? {
            let (league, Json(seats)): (i64, Json<Vec<u32>>) = entry?;
            if self.found.len() == self.count {
                break;
            }
            let [low, high] = LeagueId(league).game_ids();
            self.range = [low, high.min(self.range[1])];
            for win in [GameResult::First, GameResult::Second] {
                if seats.len() > FEW_SEATS {
                    self.look_by_result(
                        Some(win),
                        &format!("AND {win} IN (SELECT value FROM json_each(?))"),
                        params![to_json_text(&seats)],
                    )?;
                    continue;
                }
                let index = format!("games_by_{win}");
                let condition = format!("AND id / 10000000 = ? AND {win} = ?");
                seats.iter().try_for_each(|seat| {
                    self.look(&index, &condition, &self.search.results(Some(win)), params![league, seat])
                })?;
            }
        }
        Ok(())
    }
}

impl Store {
    fn find_games(&self, search: &Search, count: u32, left_out: &[i64]) -> Result<Vec<i64>> {
        let [low, high] = search.league.map_or([0, i64::MAX], LeagueId::game_ids);
        let high = search.before.map_or(high, |before| high.min(before.0 - 1));
        let mut finder =
            Finder { store: self, search, count: count as usize, left_out, range: [low, high], found: Vec::new() };
        match search.player.trim() {
            "" => finder.look_by_result(None, "", &[])?,
            part => finder.look_for_player(part)?,
        }
        Ok(finder.found)
    }

    /// Only the leagues on the page are asked for their game, so that a page's cost does not grow with the store.
    fn find_known_games(&self, search: &Search, count: u32) -> Result<Vec<i64>> {
        let mut left_out = Vec::new();
        loop {
            let found = self.find_games(search, count, &left_out)?;
            let mut leagues: Vec<LeagueId> = found.iter().map(|&id| GameId(id).league()).collect();
            leagues.dedup();
            leagues.retain(|&league| matches!(self.league_row(league), Err(StoreError::UnknownGame { .. })));
            if leagues.is_empty() {
                return Ok(found);
            }
            left_out.extend(leagues.iter().map(|league| league.0));
        }
    }

    /// Among all pages of [`Store::browse`]. Unlike a page, this goes through every game that the search finds.
    pub fn place_in_search(&self, search: &Search, game: GameId) -> Result<PlaceInList> {
        let [low, high] = search.league.map_or([0, i64::MAX], LeagueId::game_ids);
        let on_side = |win: GameResult| {
            let results: Vec<String> = search
                .results(Some(win).filter(|_| !search.player.trim().is_empty()))
                .iter()
                .map(|result| format!("'{result}'"))
                .collect();
            format!(
                "result IN ({}) AND (id / 10000000, {win}) IN (SELECT league, seat FROM fitting)",
                results.join(", ")
            )
        };
        let ids = format!(
            "WITH fitting AS (SELECT league, seat FROM entrants WHERE instr(name_key(name), ?3)
                AND league IN (SELECT id FROM leagues WHERE is_known_game(settings ->> 'game')))
            SELECT id FROM games WHERE id BETWEEN ?1 AND ?2 AND (?4 IS NULL OR reason = ?4) AND ({} OR {})",
            on_side(GameResult::First),
            on_side(GameResult::Second)
        );
        let reason = search.reason.map(|reason| reason.to_string());
        let PlaceInList { number, count, previous, next } =
            self.place_among(&ids, params![low, high, name_key(search.player.trim()), reason], game)?;
        Ok(PlaceInList { number: number.map(|number| count + 1 - number), count, previous: next, next: previous })
    }

    /// When a league's earliest and its latest game ended, in seconds since 1970.
    pub fn span_of_games(&self, league: LeagueId) -> Result<Option<[i64; 2]>> {
        let sql = "SELECT min(ended), max(ended) FROM games WHERE id BETWEEN ? AND ? HAVING count(*) > 0";
        Ok(self.rows(sql, league.game_ids(), |row| Ok([row.get(0)?, row.get(1)?]))?.pop())
    }

    /// The newest first, each with the name of its league.
    pub fn browse(&self, search: &Search, count: u32) -> Result<Vec<(GameRow, String)>> {
        let describe = |id: i64| {
            let row =
                self.connection.prepare_cached(&format!("{SELECT_GAMES} WHERE id = ?"))?.query_row([id], read_game)?;
            Ok((
                row,
                self.connection
                    .prepare_cached("SELECT name FROM leagues WHERE id = ?")?
                    .query_row([GameId(id).league().0], |row| row.get(0))?,
            ))
        };
        self.find_known_games(search, count)?.into_iter().map(describe).collect()
    }
}
