//! How far the audience has come in a league. Only what it has seen is counted here.

use crate::competition::{self, Crosstable, Fixture, Schedule, Standing, Tally};
use crate::games::GameResult;
use crate::league::Settings;
use crate::store::{GameId, LeagueId, Table};

pub struct Programme {
    pub league: LeagueId,
    pub settings: Settings,
    /// By seat.
    pub names: Vec<String>,
    pub planned: u32,
    pub standings: Vec<Standing>,
    schedule: Schedule,
    /// The game on show or awaited.
    number: u32,
    /// How many games `results` holds.
    counted: u32,
    results: Crosstable,
}

impl Programme {
    /// Leaves the table's results behind.
    pub fn new(Table { league, names, .. }: Table) -> Programme {
        let (settings, results) = (league.settings, Crosstable::new(names.len()));
        Programme {
            league: league.id,
            planned: league.planned,
            standings: competition::rank(&results, settings.points, &settings.tie_breaks),
            schedule: Schedule {
                format: settings.format,
                players: names.len(),
                games_per_pair: settings.games_per_pair,
            },
            number: 1,
            counted: 0,
            settings,
            names,
            results,
        }
    }

    /// `None` once every game has been shown.
    pub fn current(&self) -> Option<Fixture> {
        (self.number <= self.planned).then(|| self.schedule.fixture(self.number))
    }

    pub fn game(&self) -> GameId {
        self.league.game(self.number)
    }

    pub fn upcoming(&self) -> impl Iterator<Item = Fixture> {
        (self.number + 1..=self.planned).map(|number| self.schedule.fixture(number))
    }

    /// Enters the current game's result, once.
    pub fn count(&mut self, result: GameResult) {
        if let Some(fixture) = self.current().filter(|fixture| fixture.number > self.counted) {
            self.counted = fixture.number;
            self.results.add(fixture.seats, Tally::of(result));
            self.standings = competition::rank(&self.results, self.settings.points, &self.settings.tie_breaks);
        }
    }

    pub fn move_on(&mut self) {
        self.number += 1;
    }
}
