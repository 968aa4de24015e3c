//! How far the audience has come in a league. Only what it has seen is counted here.

use crate::competition::{self, Crosstable, Fixture, Plan, Seat, Standing, Tally};
use crate::games::{GameResult, PerSide};
use crate::league::Settings;
use crate::store::{GameId, LeagueId, LeagueTable};

/// A game's number, seats and result.
pub type Seen = (u32, PerSide<Seat>, GameResult);

pub struct Programme {
    pub league: LeagueId,
    pub settings: Settings,
    /// By seat.
    pub names: Vec<String>,
    pub planned: u32,
    pub standings: Vec<Standing>,
    plan: Plan,
    /// The real table, once the league is finished. It also counts byes.
    last_word: Option<Vec<Standing>>,
    /// How many games lie before the one on show.
    pub shown: u32,
    /// The game on show or awaited.
    number: u32,
    /// How many games `results` holds.
    counted: u32,
    results: Crosstable,
}

impl Programme {
    /// Of the table's results it takes only those that have been `seen`.
    pub fn new(table: LeagueTable, seen: &[Seen]) -> Programme {
        let settings = table.league.settings.clone();
        let results = Crosstable::new(table.names.len());
        let names = Default::default();
        let planned = Default::default();
        let standings = Default::default();
        let plan = Default::default();
        let last_word = Default::default();
        let mut programme = Programme {
            league: table.league.id,
            settings,
            names,
            planned,
            standings,
            plan,
            last_word,
            shown: 0,
            number: 1,
            counted: 0,
            results,
        };
        for &(number, seats, result) in
            seen.iter().filter(|(_, seats, _)| seats.0.iter().all(|&seat| !table.results.careers[seat].has_withdrawn))
        {
            programme.results.add(seats, Tally::of(result));
            programme.counted = number;
            programme.number = number + 1;
            programme.shown += 1;
        }
        programme.follow(&table);
        programme
    }

    /// Takes in the rounds that have been drawn, and the players who have come and gone.
    pub fn follow(&mut self, table: &LeagueTable) {
        self.names = table.names.clone();
        self.planned = table.league.planned;
        self.plan = table.plan.clone();
        self.last_word = table.league.is_finished().then(|| table.standings.clone());
        self.results.grow_to(self.names.len());
        self.results
            .careers
            .iter_mut()
            .zip(&table.results.careers)
            .for_each(|(own, real)| own.has_withdrawn = real.has_withdrawn);
        self.rank();
    }

    fn rank(&mut self) {
        self.number = self.current().map_or(self.number, |fixture| fixture.number);
        let last_word = self.last_word.clone().filter(|_| self.current().is_none());
        self.standings = last_word
            .unwrap_or_else(|| competition::rank(&self.results, self.settings.points, &self.settings.tie_breaks));
    }

    /// From the one on show, without those of players who have withdrawn.
    fn games(&self) -> impl Iterator<Item = Fixture> {
        let is_on = |fixture: &Fixture| fixture.seats.0.iter().all(|&seat| !self.results.careers[seat].has_withdrawn);
        self.plan.fixtures_from(self.number).filter(is_on).take(self.planned.saturating_sub(self.shown) as usize)
    }

    /// `None` once every game has been shown.
    pub fn current(&self) -> Option<Fixture> {
        self.games().next()
    }

    /// Between the rounds of a Swiss it is not, although no game is drawn.
    pub fn is_over(&self) -> bool {
        self.last_word.is_some() && self.current().is_none()
    }

    pub fn game(&self) -> GameId {
        self.league.game(self.number)
    }

    pub fn upcoming(&self) -> impl Iterator<Item = Fixture> {
        self.games().skip(1)
    }

    /// Enters the current game's result, once.
    pub fn count(&mut self, result: GameResult) {
        if let Some(fixture) = self.current().filter(|fixture| fixture.number > self.counted) {
            self.counted = fixture.number;
            self.results.add(fixture.seats, Tally::of(result));
            self.rank();
        }
    }

    pub fn move_on(&mut self) {
        self.number += 1;
        self.shown += 1;
        self.rank();
    }
}
