//! A league as it stands, from the sums that the store keeps.

use rusqlite::params;
use strum::VariantArray;

use super::ladders::Ladder;
use super::{LeagueId, LeagueRow, Result, Store};
use crate::competition::knockout::{Bracket, Way};
use crate::competition::{self, Crosstable, Fixture, Plan, Rating, Standing, Tally};
use crate::formats::json::StandingLine;
use crate::games::{PerSide, Reason, to_json_text};
use crate::players::Program;

#[derive(Clone, Debug, PartialEq)]
pub struct LeagueTable {
    pub league: LeagueRow,
    /// By seat.
    pub names: Vec<String>,
    /// By seat.
    pub is_person: Vec<bool>,
    pub results: Crosstable,
    pub standings: Vec<Standing>,
    pub plan: Plan,
    pub bracket: Option<Bracket>,
    pub ladder: Option<Ladder>,
    /// The drawn games with a person in them that have no result yet.
    pub awaited: Vec<Fixture>,
}

impl LeagueTable {
    pub fn has_people(&self) -> bool {
        !self.league.is_imported && self.is_person.contains(&true)
    }

    pub fn has_person_in(&self, fixture: &Fixture) -> bool {
        fixture.seats.0.iter().any(|&seat| self.is_person[seat])
    }

    pub fn has_withdrawn_player(&self, fixture: &Fixture) -> bool {
        fixture.seats.0.iter().any(|&seat| self.results.careers[seat].has_withdrawn)
    }

    /// Of a game without a result: whether it will get none. A correction may have taken its tie out of the bracket.
    pub fn is_called_off(&self, fixture: &Fixture) -> bool {
        let is_open = |bracket: &Bracket| {
            bracket.tie_of(fixture.seats).is_some_and(|(_, tie)| tie.winner.is_none_or(|(_, way)| way == Way::Upheld))
        };
        self.has_withdrawn_player(fixture)
            || self.ladder.as_ref().is_some_and(|ladder| ladder.is_frozen())
            || self.bracket.as_ref().is_some_and(|bracket| self.has_people() && !is_open(bracket))
    }

    /// The strongest first. On a ladder, of the present versions.
    pub fn ratings(&self) -> Vec<Rating> {
        self.ladder.as_ref().map_or_else(|| competition::ratings(&self.results), |ladder| ladder.versions.ratings())
    }

    pub fn lines(&self) -> Vec<StandingLine> {
        self.standings.iter().map(|row| StandingLine::new(row, &self.names[row.seat])).collect()
    }

    /// Of its SPRT, if it has one.
    pub fn llr(&self) -> Option<f64> {
        self.league.settings.sprt.map(|sprt| sprt.llr(self.results.meeting(0, 1)))
    }
}

impl Store {
    pub fn table(&self, id: LeagueId) -> Result<LeagueTable> {
        self.snapshot(|| {
            let league = self.league_row(id)?;
            let plan = self.plan(id)?;
            let sql = "SELECT name, withdrawn, EXISTS (SELECT 1 FROM programs WHERE id = program AND kind = ?2)
                FROM entrants WHERE league = ?1 ORDER BY seat";
            let seats = self.rows::<(String, bool, bool)>(sql, params![id.0, Program::PERSON], |row| row.try_into())?;
            let (names, withdrawn, is_person): (Vec<String>, Vec<bool>, Vec<bool>) = seats.into_iter().collect();
            let mut results = Crosstable::new(names.len());
            results.careers.iter_mut().zip(&withdrawn).for_each(|(career, &is_out)| career.has_withdrawn = is_out);
            // In a fixed schedule, the points against one who has left would favour those who met it early.
            let counts = |seats: [u32; 2]| {
                !league.settings.format.is_fixed() || seats.iter().all(|&seat| !withdrawn[seat as usize])
            };
            let sql = "SELECT first, second, wins, draws, losses, plies, first_plies FROM tallies WHERE league = ?1 AND max(first, second) < ?2";
            for row in self.rows(sql, params![id.0, league.players], |row| row.try_into())? {
                let (first, second, wins, draws, losses, plies, first_plies): (u32, u32, _, _, _, i64, i64) = row;
                if counts([first, second]) {
                    results.careers[first as usize].moves += first_plies as u64;
                    results.careers[second as usize].moves += (plies - first_plies) as u64;
                    results.add(PerSide([first as usize, second as usize]), Tally { wins, draws, losses });
                }
            }
            let sql = "SELECT low, high, halves, count FROM pairs WHERE league = ?1 AND high < ?2 AND halves BETWEEN 0 AND 4";
            for (low, high, halves, count) in
                self.rows::<(u32, u32, u32, u32)>(sql, params![id.0, league.players], |row| row.try_into())?
            {
                if counts([low, high]) {
                    results.add_pairs(low as usize, high as usize, halves as usize, count);
                }
            }
            for (seats, count) in self.forfeits(&league)?.into_iter().filter(|(seats, _)| counts(*seats)) {
                results.careers[seats[0] as usize].forfeits += count;
            }
            let bracket = league.settings.credit_rounds(&plan, &mut results);
let ladder = self.ladder(&league)?;
            let standings = match &ladder {
                Some(ladder) => ladder.versions.standings(league.settings.points),
                None => competition::rank(&results, league.settings.points, &league.settings.tie_breaks),
            };
            let mut table = LeagueTable { league, names, is_person, results, standings, plan, bracket, ladder, awaited: Vec::new() };
            if table.has_people() {
                let awaited = self.unplayed(&table)?.filter(|fixture| table.has_person_in(fixture)).collect();
                table.awaited = awaited;
            }
            Ok(table)
        })
    }

    /// How often each loser forfeited to each winner. The index on reasons leads to those games alone.
    fn forfeits(&self, league: &LeagueRow) -> Result<Vec<([u32; 2], u32)>> {
        let sql = "SELECT iif(result = 'first', second, first), iif(result = 'first', first, second), count(*)
            FROM games INDEXED BY games_by_reason
            WHERE reason IN (SELECT value FROM json_each(?1)) AND result IN ('first', 'second')
            AND id BETWEEN ?2 AND ?3 AND max(first, second) < ?4 GROUP BY 1, 2";
        let reasons: Vec<_> = Reason::VARIANTS.iter().filter(|reason| reason.is_forfeit()).collect();
        let [first, last] = league.id.game_ids();
        let values = params![to_json_text(&reasons), first, last, league.players];
        self.rows(sql, values, |row| Ok(([row.get(0)?, row.get(1)?], row.get(2)?)))
    }
}
