//! How far the audience has come in a league. Only what it has seen is counted here.

use std::collections::BTreeSet;

use super::facts::Facts;
use crate::competition::{self, Crosstable, Fixture, Format, Plan, Seat, Standing, Tally};
use crate::games::{GameResult, PerSide};
use crate::league::Settings;
use crate::store::{GameId, LeagueId};

/// A game's number, seats and result.
pub type Seen = (u32, PerSide<Seat>, GameResult);

#[derive(Default)]
struct Schedule {
    plan: Plan,
    /// How many games count, played or not.
    total: u32,
    /// By seat.
    has_withdrawn: Vec<bool>,
    upheld: BTreeSet<u32>,
    called_off: BTreeSet<u32>,
    /// The games of people that have no result yet.
    awaited: BTreeSet<u32>,
}

impl Schedule {
    fn counts(&self, number: u32, seats: PerSide<Seat>) -> bool {
        let are_present = seats.0.iter().all(|&seat| self.has_withdrawn.get(seat) == Some(&false));
        self.upheld.contains(&number) || (are_present && !self.called_off.contains(&number))
    }
}

pub struct Programme {
    pub league: LeagueId,
    pub settings: Settings,
    /// By seat.
    pub names: Vec<String>,
    pub standings: Vec<Standing>,
    schedule: Schedule,
    /// The real table, once the league is finished.
    last_word: Option<Vec<Standing>>,
    seen: Vec<Seen>,
    /// Those of `seen` that count.
    results: Crosstable,
    /// All games before this one have left the screen.
    number: u32,
    /// How many of those count.
    before: u32,
    /// Later games that have left it too, since on the wall a short game ends before a long one.
    passed: BTreeSet<u32>,
}

impl Programme {
    /// It has no games until it is told the facts.
    pub fn new(league: LeagueId, settings: Settings, seen: &[Seen]) -> Programme {
        Programme {
            league,
            settings,
            names: Vec::new(),
            standings: Vec::new(),
            schedule: Schedule::default(),
            last_word: None,
            seen: seen.to_vec(),
            results: Crosstable::default(),
            number: seen.last().map_or(1, |(number, ..)| number + 1),
            before: 0,
            passed: BTreeSet::new(),
        }
    }

    /// Takes in the rounds that have been drawn, and the players who have come and gone.
    pub fn follow(&mut self, Facts { table, upheld, annulled, called_off, .. }: &Facts) {
        let has_withdrawn: Vec<bool> = table.results.careers.iter().map(|career| career.has_withdrawn).collect();
        let has_field_changed = has_withdrawn != self.schedule.has_withdrawn;
        let total = table.league.planned.saturating_sub(*annulled);
        let awaited = table.awaited.iter().map(|fixture| fixture.number).collect();
        self.schedule = Schedule {
            plan: table.plan.clone(),
            total,
            has_withdrawn,
            upheld: upheld.clone(),
            called_off: called_off.clone(),
            awaited,
        };
        self.names = table.names.clone();
        self.last_word = table.league.is_finished().then(|| table.standings.clone());
        if has_field_changed {
            self.count_anew();
        }
        self.move_on();
    }

    fn count_anew(&mut self) {
        self.results = Crosstable::new(self.names.len());
        for (career, &has_withdrawn) in self.results.careers.iter_mut().zip(&self.schedule.has_withdrawn) {
            career.has_withdrawn = has_withdrawn;
        }
        self.before = 0;
        for &(number, seats, result) in self.seen.iter().filter(|seen| self.schedule.counts(seen.0, seen.1)) {
            self.results.add(seats, Tally::of(result));
            self.before += u32::from(number < self.number);
        }
    }

    fn rank(&mut self) {
        let plan = &self.schedule.plan;
        let begun = self.current().map_or(usize::MAX, |fixture| plan.round_of(fixture.number) as usize);
        let careers = &mut self.results.careers;
        careers.iter_mut().for_each(|career| career.free_wins = 0);
        for round in plan.rounds().take(begun) {
            round.bye.inspect(|&seat| careers[seat].free_wins += round.games_per_pair);
            round.walkovers.iter().for_each(|&seat| careers[seat].free_wins += 1);
        }
        let last_word = self.last_word.clone().filter(|_| self.current().is_none());
        self.standings = last_word
            .unwrap_or_else(|| competition::rank(&self.results, self.settings.points, &self.settings.tie_breaks));
    }

    /// From `number` on, those that count.
    fn rest(&self) -> impl Iterator<Item = Fixture> {
        let fixtures = self.schedule.plan.fixtures_from(self.number);
        let left = self.schedule.total.saturating_sub(self.before) as usize;
        fixtures.filter(|fixture| self.schedule.counts(fixture.number, fixture.seats)).take(left)
    }

    /// The first that has not left the screen. `None` once every game has been shown.
    pub fn current(&self) -> Option<Fixture> {
        self.rest().next()
    }

    /// Those that may be shown or announced now, each with its place among the games that count. They end with the
    /// round, where the next one's pairs would tell how this one ends.
    pub fn open_games(&self) -> impl Iterator<Item = (u32, Fixture)> {
        let round = |fixture: Fixture| self.schedule.plan.round_of(fixture.number);
        let now = self.current().map(round);
        let games = (self.before + 1..).zip(self.rest());
        games
            .take_while(move |&(_, fixture)| self.settings.format.is_fixed() || Some(round(fixture)) == now)
            .filter(|(_, fixture)| !self.passed.contains(&fixture.number))
    }

    /// The open games but those that people have yet to play, which would hold up all the others.
    pub fn games_to_show(&self) -> impl Iterator<Item = (u32, Fixture)> {
        self.open_games().filter(|&(_, fixture)| !self.is_awaited(fixture))
    }

    pub fn is_awaited(&self, fixture: Fixture) -> bool {
        self.schedule.awaited.contains(&fixture.number)
    }

    /// The numbers of the open games that are awaited.
    pub fn open_awaited(&self) -> BTreeSet<u32> {
        let awaited = &self.schedule.awaited;
        let numbers = self.open_games().map(|(_, fixture)| fixture.number);
        numbers.take_while(|number| Some(number) <= awaited.last()).filter(|number| awaited.contains(number)).collect()
    }

    pub fn counts(&self, fixture: Fixture) -> bool {
        self.schedule.counts(fixture.number, fixture.seats)
    }

    /// How many games there are, unless that depends on their results.
    pub fn total(&self) -> Option<u32> {
        (self.settings.sprt.is_none() && self.settings.format != Format::Knockout).then_some(self.schedule.total)
    }

    pub fn games_seen(&self) -> u32 {
        (0..self.results.players()).map(|seat| self.results.total(seat).played()).sum::<u32>() / 2
    }

    /// Between the rounds of a Swiss it is not, although no game is drawn.
    pub fn is_over(&self) -> bool {
        self.last_word.is_some() && self.current().is_none()
    }

    /// Where the room goes on after a break.
    pub fn place(&self) -> GameId {
        self.league.game(self.number)
    }

    /// Enters a result that the room has seen, once.
    pub fn count(&mut self, fixture: Fixture, result: GameResult) {
        if self.counts(fixture) && !self.seen.iter().rev().any(|(number, ..)| *number == fixture.number) {
            self.seen.push((fixture.number, fixture.seats, result));
            self.results.add(fixture.seats, Tally::of(result));
            self.rank();
        }
    }

    /// This game has left the screen.
    pub fn pass(&mut self, fixture: Fixture) {
        self.passed.insert(fixture.number);
        self.move_on();
    }

    fn move_on(&mut self) {
        while let Some(fixture) = self.current().filter(|fixture| self.passed.contains(&fixture.number)) {
            self.passed.remove(&fixture.number);
            self.number = fixture.number + 1;
            self.before += 1;
        }
        self.rank();
    }
}
