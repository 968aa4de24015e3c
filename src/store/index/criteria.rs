//! The games of a league that meet several conditions at once.

use std::collections::BTreeMap;

use rusqlite::{Row, params};

use super::Results;
use crate::games::{GameResult, Side, to_json_text};
use crate::store::columns::Word;
use crate::store::games::{SELECT_GAMES, read_game};
use crate::store::{GameId, GameRow, LeagueId, Outcome, Result, Store};

/// Up to so many games of a position are looked up one by one. For more, going through the league is quicker.
const FEW_GAMES: usize = 50_000;

/// Text is empty where a game has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    pub event: String,
    /// The first and the last that its date may mean, written as 19971116.
    pub days: Option<[u32; 2]>,
    pub code: String,
    pub opening: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningWords {
    /// As a name's key. The openings of `codes` have it in their name in another script.
    Part {
        key: String,
        codes: Vec<String>,
    },
    /// A name up to its variation.
    Family(String),
    Whole(String),
}

/// The default lets every game pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Criteria {
    /// Seats.
    pub players: Option<Vec<u32>>,
    pub opponents: Option<Vec<u32>>,
    /// Of the players.
    pub side: Option<Side>,
    pub outcome: Option<Outcome>,
    /// Any part of its name's key.
    pub event: Option<String>,
    /// All days that a game's date may mean lie within these.
    pub days: Option<[u32; 2]>,
    /// How the lowest and the highest code begin.
    pub codes: Option<[String; 2]>,
    pub opening: Option<OpeningWords>,
    pub position: Option<u64>,
}

fn listed(seats: &[u32]) -> String {
    Vec::from_iter(seats.iter().map(u32::to_string)).join(", ")
}

fn column_of(side: Side) -> GameResult {
    GameResult::win_for(side)
}

impl Criteria {
    fn has_point_of_view(&self) -> bool {
        self.players.is_some() || self.opponents.is_some() || self.side.is_some()
    }

    /// SQL for a game that passes with the players on this side. A `+` keeps SQLite from an index that would not help.
    fn on_side(&self, side: Side) -> String {
        let results = Outcome::results(self.outcome, self.has_point_of_view().then_some(GameResult::win_for(side)));
        let results = Vec::from_iter(results.iter().map(|result| format!("'{result}'"))).join(", ");
        let mut conditions = vec![self.side.is_none_or(|wanted| wanted == side).to_string()];
        conditions.extend(self.outcome.map(|_| format!("+result IN ({results})")));
        for (seats, side) in [(&self.players, side), (&self.opponents, !side)] {
            conditions.extend(seats.as_ref().map(|seats| format!("+{} IN ({})", column_of(side), listed(seats))));
        }
        conditions.join(" AND ")
    }

    /// SQL for all but the position, and the texts that it is to be given.
    fn conditions(&self) -> (String, Vec<String>) {
        let mut conditions = vec![format!("({} OR {})", self.on_side(Side::First), self.on_side(Side::Second))];
        let mut texts = Vec::new();
        let mut add = |condition: &str, values: &[&String]| {
            conditions.push(condition.into());
            texts.extend(values.iter().map(|&value| value.clone()));
        };
        if let Some(event) = &self.event {
            add("instr(name_key(coalesce(event, '')), ?)", &[event]);
        }
        if let Some([first, last]) = self.days {
            add(&format!("first_day >= {first} AND last_day <= {last}"), &[]);
        }
        if let Some([low, high]) = &self.codes {
            add(&format!("code >= ? AND substr(code, 1, {}) <= ?", high.len()), &[low, high]);
        }
        match &self.opening {
            Some(OpeningWords::Part { key, codes }) => add(
                "(instr(name_key(coalesce(opening, '')), ?) OR code IN (SELECT value FROM json_each(?)))",
                &[key, &to_json_text(codes)],
            ),
            Some(OpeningWords::Family(name)) => add("instr(opening || ': ', ?) = 1", &[&format!("{name}: ")]),
            Some(OpeningWords::Whole(name)) => add("opening = ?", &[name]),
            None => {}
        }
        (conditions.join(" AND "), texts)
    }

    /// SQL that leads to every game that may pass, by the shortest way.
    fn candidates(&self, league: LeagueId, at_position: Option<&[u32]>) -> String {
        let [low, high] = league.game_ids();
        match (
            at_position.filter(|numbers| numbers.len() <= FEW_GAMES),
            self.players.as_ref().or(self.opponents.as_ref()),
        ) {
            (Some(numbers), _) => format!("id IN (SELECT {} + value FROM json_each('[{}]'))", low - 1, listed(numbers)),
            (None, Some(seats)) => {
                let [first, second] = Side::BOTH.map(column_of).map(|side| {
                    let condition = format!("id / 10000000 = {} AND {side} IN ({})", league.0, listed(seats));
                    format!("SELECT id FROM games INDEXED BY games_by_{side} WHERE {condition}")
                });
                format!("id IN ({first} UNION ALL {second})")
            }
            (None, None) => format!("id BETWEEN {low} AND {high}"),
        }
    }
}

impl Store {
    /// In the order of their numbers. A row has the game's id, and then `columns`.
    fn each_match(
        &self,
        league: LeagueId,
        criteria: &Criteria,
        columns: &str,
        mut visit: impl FnMut(u32, &Row<'_>) -> rusqlite::Result<()>,
    ) -> Result<()> {
        let at_position = criteria.position.map(|key| self.numbers_at(league, key, usize::MAX)).transpose()?;
        let (conditions, texts) = criteria.conditions();
        let candidates = criteria.candidates(league, at_position.as_deref());
        let sql = format!(
            "SELECT id {columns} FROM games LEFT JOIN game_facts ON game = id WHERE {candidates} AND {conditions} ORDER BY id"
        );
        let mut statement = self.connection.prepare(&sql)?;
        let mut rows = statement.query(rusqlite::params_from_iter(&texts))?;
        while let Some(row) = rows.next()? {
            let number = GameId(row.get(0)?).number();
            if at_position.as_ref().is_none_or(|numbers| numbers.binary_search(&number).is_ok()) {
                visit(number, row)?;
            }
        }
        Ok(())
    }

    /// In order.
    pub fn numbers_matching(&self, league: LeagueId, criteria: &Criteria) -> Result<Vec<u32>> {
        let mut numbers = Vec::new();
        self.each_match(league, criteria, "", |number, _| {
            numbers.push(number);
            Ok(())
        })?;
        Ok(numbers)
    }

    /// By code and name. If the criteria name players, `first` counts their wins and `second` their losses.
    pub fn results_by_opening(
        &self,
        league: LeagueId,
        criteria: &Criteria,
    ) -> Result<BTreeMap<(String, String), Results>> {
        let is_as_seen = if criteria.players.is_some() { criteria.on_side(Side::First) } else { "true".into() };
        let columns = format!(", coalesce(code, ''), coalesce(opening, ''), result, {is_as_seen}");
        let mut openings = BTreeMap::<_, Results>::new();
        self.each_match(league, criteria, &columns, |_, row| {
            let (_, code, opening, Word(result), is_as_seen): (i64, String, String, Word<GameResult>, bool) =
                row.try_into()?;
            let turned = result.winner().filter(|_| !is_as_seen).map(|winner| GameResult::win_for(!winner));
            openings.entry((code, opening)).or_default().count(turned.unwrap_or(result));
            Ok(())
        })?;
        Ok(openings)
    }

    /// `None` if there is no such game.
    pub fn game_with_facts(&self, id: GameId) -> Result<Option<(GameRow, Facts)>> {
        let sql = "SELECT event, first_day, last_day, code, opening FROM game_facts WHERE game = ?";
        let mut facts = self.rows(sql, params![id.0], |row| {
            let (event, first_day, last_day, code, opening): (_, Option<u32>, Option<u32>, _, _) = row.try_into()?;
            Ok(Facts { event, days: first_day.zip(last_day).map(Into::into), code, opening })
        })?;
        let row = self.rows(&format!("{SELECT_GAMES} WHERE id = ?"), [id.0], read_game)?.pop();
        Ok(row.map(|row| (row, facts.pop().unwrap_or_default())))
    }

    /// The names of a league's players, by seat.
    pub fn names(&self, league: LeagueId) -> Result<Vec<String>> {
        self.rows("SELECT name FROM entrants WHERE league = ? ORDER BY seat", [league.0], |row| row.get(0))
    }
}
