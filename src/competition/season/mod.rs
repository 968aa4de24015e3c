//! Divisions over years. A season's course is a function of who began it and of the results of its events.

mod entry;
mod promotion;
#[cfg(test)]
mod tests;
mod ties;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::duel::expected_score;
use super::{Crosstable, Points};
pub use entry::{Application, Request, Tests};
use ties::FinishedEvent;
pub use ties::TIE_RULE;

const NEWCOMER_RATING: f64 = 2000.0;
/// In a player's first season, and after it.
const K_FACTORS: [f64; 2] = [20.0, 10.0];

/// This and the types that it goes with are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Division {
    pub name: String,
    /// The last division has the rest.
    pub size: usize,
    pub cycles: u32,
    /// So many of the first go up directly.
    pub promoted: usize,
    /// So many of the last play its qualifier.
    pub endangered: usize,
    /// So many from the division below join them: the next after those who go up directly.
    pub challengers: usize,
    pub qualifier_cycles: u32,
    /// At least so many of the qualifier get this division, and more if it would be short.
    pub places: usize,
}

impl Division {
    /// One that suits a club: the winner goes up, and the next meets the last of the division above.
    pub fn nth(index: usize, size: usize, cycles: u32) -> Division {
        let name = format!("Division {}", index + 1);
        let contested = size / 4;
        let endangered = contested + 1;
        let challengers = contested;
        Division {
            name,
            size,
            cycles,
            promoted: 1,
            endangered,
            challengers,
            qualifier_cycles: cycles,
            places: contested,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub divisions: Vec<Division>,
    pub tests: Tests,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub rating: f64,
    /// How many seasons it has played.
    pub seasons: u32,
}

impl Default for Carried {
    fn default() -> Self {
        Carried { rating: NEWCOMER_RATING, seasons: 0 }
    }
}

/// From the top division down, each with its players from the highest.
pub type Ladder = Vec<Vec<String>>;

/// How a season began.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub ladder: Ladder,
    pub ratings: BTreeMap<String, Carried>,
    /// Dealt with in order, before the divisions play.
    pub applications: Vec<Application>,
    /// A season that format 1 stored has none, and keeps players who are level in the order that they began in.
    #[serde(default)]
    pub has_play_offs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Stability,
    /// The first player meets each of the others.
    Test,
    Division,
    Qualifier,
    /// Among players whom a table leaves level, where their order decides who goes up or down.
    PlayOff,
}

/// A league that a season needs.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub title: String,
    pub kind: Kind,
    pub players: Vec<String>,
    pub games_per_pair: u32,
    /// Tells apart the tests of two applications by one player.
    pub application: usize,
}

/// Of a finished event, whose seats are those of its `players`.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The seats, from the winner down.
    pub order: Vec<usize>,
    /// For each of `order`. Players whom no tie-break parts share one.
    pub ranks: Vec<usize>,
    /// For drawing lots.
    pub seed: u64,
    pub results: Crosstable,
    /// Games that the first seat lost by a crash, and on time.
    pub failures: [u32; 2],
}

/// A season as far as its results go.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// With what the applications changed. A division that has been played is in its final order.
    pub ladder: Ladder,
    /// Each with whether it is finished.
    pub events: Vec<(Event, bool)>,
    /// What came of each application.
    pub news: Vec<String>,
    /// How each tie that mattered was decided.
    pub ties: Vec<String>,
    /// Once every event is finished.
    pub next: Option<Season>,
    outcomes: Vec<(Event, Outcome)>,
}

pub type Results<'a> = &'a mut dyn FnMut(&Event) -> Option<Outcome>;

impl Season {
    /// `players` are dealt out from the top. Divisions that stay empty are kept for later.
    pub fn first(rules: &Rules, players: &[String]) -> Season {
        let mut rest = players.iter().cloned();
        let mut ladder: Ladder =
            rules.divisions.iter().map(|division| rest.by_ref().take(division.size).collect()).collect();
        ladder.last_mut().into_iter().for_each(|bottom| bottom.extend(&mut rest));
        Season { ladder, has_play_offs: true, ..Season::default() }
    }

    pub fn rating(&self, name: &str) -> Carried {
        self.ratings.get(name).copied().unwrap_or_default()
    }

    pub fn course(&self, rules: &Rules, results: Results<'_>) -> Course {
        let mut course = Course { ladder: self.ladder.clone(), ..Course::default() };
        course.next = self.play(rules, &mut course, results);
        course
    }

    fn play(&self, rules: &Rules, course: &mut Course, results: Results<'_>) -> Option<Season> {
        for (index, application) in self.applications.iter().enumerate() {
            let news = entry::settle(application, index, rules, course, results)?;
            course.news.push(news);
        }
        let titled = |suffix: &str, cycles: fn(&Division) -> u32| {
            rules.divisions.iter().map(|division| (format!("{}{suffix}", division.name), cycles(division))).collect()
        };
        let fields = course.ladder.clone();
        let tables = course.play_all(Kind::Division, titled("", |division| division.cycles), fields, results)?;
        course.ladder = tables.iter().map(|table| table.players.clone()).collect();
        let prospects = promotion::prospects(&rules.divisions, &course.ladder);
        course.ladder = ties::settle_all(self, tables, &prospects, course, results)?;

        let mut fates = promotion::sort_out(&rules.divisions, &course.ladder);
        let fields = fates.iter().map(|fate| fate.qualifier.clone()).collect();
        let titles = titled(" qualifier", |division| division.qualifier_cycles);
        let tables = course.play_all(Kind::Qualifier, titles, fields, results)?;
        fates.iter_mut().zip(&tables).for_each(|(fate, table)| fate.qualifier = table.players.clone());
        let prospects = promotion::destinations(&rules.divisions, &fates);
        let orders = ties::settle_all(self, tables, &prospects, course, results)?;
        fates.iter_mut().zip(orders).for_each(|(fate, order)| fate.qualifier = order);

        let ladder = promotion::next_ladder(&rules.divisions, fates);
        let ratings = self.carry_ratings(&course.outcomes);
        Some(Season { ladder, ratings, applications: Vec::new(), has_play_offs: true })
    }

    /// Elo's rule, applied once to all the season's games but the stability tests.
    fn carry_ratings(&self, outcomes: &[(Event, Outcome)]) -> BTreeMap<String, Carried> {
        let mut surplus = BTreeMap::<&String, f64>::new();
        for (Event { players, .. }, outcome) in outcomes.iter().filter(|(event, _)| event.kind != Kind::Stability) {
            for (seat, name) in players.iter().enumerate() {
                for (opponent, meeting) in outcome.results.meetings(seat) {
                    let expected = expected_score(self.rating(name).rating - self.rating(&players[opponent]).rating);
                    *surplus.entry(name).or_default() +=
                        meeting.tally.points(Points::default()) - expected * f64::from(meeting.tally.played());
                }
            }
        }
        let mut ratings = self.ratings.clone();
        for (name, surplus) in surplus {
            let Carried { rating, seasons } = self.rating(name);
            ratings.insert(
                name.clone(),
                Carried { rating: rating + K_FACTORS[usize::from(seasons > 0)] * surplus, seasons: seasons + 1 },
            );
        }
        ratings
    }
}

impl Course {
    fn play(&mut self, event: Event, results: Results<'_>) -> Option<Outcome> {
        let outcome = results(&event);
        self.outcomes.extend(outcome.clone().map(|outcome| (event.clone(), outcome)));
        self.events.push((event, outcome.is_some()));
        outcome
    }

    fn play_table(&mut self, event: Event, results: Results<'_>) -> Option<FinishedEvent> {
        let Outcome { order, ranks, seed, .. } = self.play(event.clone(), results)?;
        let players = order.iter().map(|&seat| event.players[seat].clone()).collect();
        Some(FinishedEvent { title: event.title, games_per_pair: event.games_per_pair, players, ranks, seed })
    }

    /// Each field's table, once all are finished. One of fewer than two needs no games.
    fn play_all(
        &mut self,
        kind: Kind,
        titles: Vec<(String, u32)>,
        fields: Ladder,
        results: Results<'_>,
    ) -> Option<Vec<FinishedEvent>> {
        let play = |((title, games_per_pair), players): ((String, u32), Vec<String>)| {
            if players.len() < 2 {
                return Some(FinishedEvent { title, games_per_pair, ranks: vec![1; players.len()], players, seed: 0 });
            }
            self.play_table(Event { title, kind, players, games_per_pair, application: 0 }, results)
        };
        titles.into_iter().zip(fields).map(play).collect::<Vec<_>>().into_iter().collect()
    }
}

/// Its index in the ladder.
pub fn division_of(ladder: &Ladder, name: &str) -> Option<usize> {
    ladder.iter().position(|players| players.iter().any(|player| player == name))
}
