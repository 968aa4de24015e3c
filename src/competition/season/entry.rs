//! The tests that let a player into a division.

use serde::{Deserialize, Serialize};

use super::{Course, Event, Kind, Results, Rules, division_of};
use crate::competition::Points;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tests {
    /// None are played with 0.
    pub stability_games: u32,
    pub most_crashes: u32,
    /// In percent of the stability test's games.
    pub most_time_losses: u32,
    /// From 1: the places in a division whose holders are met. A smaller division fields its last ones.
    pub places: Vec<usize>,
    /// Against each of them.
    pub games: u32,
    pub newcomer_points: f64,
    pub skip_points: f64,
}

impl Default for Tests {
    fn default() -> Self {
        Tests {
            stability_games: 20,
            most_crashes: 2,
            most_time_losses: 10,
            places: vec![10, 11, 12],
            games: 4,
            newcomer_points: 6.0,
            skip_points: 6.5,
        }
    }
}

impl Tests {
    /// The holders of `places` among `players`.
    pub fn examiners<'a>(&self, players: &'a [String]) -> Vec<&'a String> {
        let shift = self.places.iter().max().map_or(0, |last| last.saturating_sub(players.len()));
        self.places.iter().filter_map(|place| players.get(place.checked_sub(shift + 1)?)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Enter,
    /// To the division of this index.
    Skip(usize),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Application {
    pub name: String,
    pub request: Request,
}

/// Changes the course's ladder, and returns a sentence about it. `None` while a test is unfinished.
pub fn settle(
    Application { name, request }: &Application,
    application: usize,
    rules: &Rules,
    course: &mut Course,
    results: Results<'_>,
) -> Option<String> {
    let tests = &rules.tests;
    let present = division_of(&course.ladder, name);
    let event = |title: String, kind: Kind, others: Vec<&String>, games_per_pair: u32| Event {
        title,
        kind,
        players: std::iter::once(name).chain(others).cloned().collect(),
        games_per_pair,
        application,
    };
    let weakest = course.ladder.iter().flatten().rfind(|other| *other != name);
    if *request == Request::Enter && tests.stability_games > 0 && weakest.is_some() {
        let test = event(
            format!("stability test of {name}"),
            Kind::Stability,
            weakest.into_iter().collect(),
            tests.stability_games,
        );
        let [crashes, time_losses] = course.play(test, results)?.failures;
        if crashes > tests.most_crashes || time_losses * 100 > tests.most_time_losses * tests.stability_games {
            let games = tests.stability_games;
            return Some(format!(
                "This version of {name} is barred: of {games} games it lost {crashes} by a crash and {time_losses} on time."
            ));
        }
    }
    let bottom = course.ladder.iter().rposition(|players| !players.is_empty()).unwrap_or(0);
    let mut passes = |division: usize, needed: f64| {
        let examiners = tests.examiners(&course.ladder[division]);
        if examiners.is_empty() {
            return Some(true);
        }
        let share = examiners.len() as f64 / tests.places.len() as f64;
        let test =
            event(format!("test of {name} for {}", rules.divisions[division].name), Kind::Test, examiners, tests.games);
        Some(course.play(test, results)?.results.points(0, Points::default()) >= needed * share)
    };
    let reached = match (*request, present) {
        (Request::Leave, _) | (Request::Skip(_), None) => None,
        (Request::Enter, Some(_)) => return Some(format!("{name} has passed the stability test.")),
        (Request::Enter, None) => {
            let mut reached = bottom;
            while reached > 0 && passes(reached - 1, tests.newcomer_points)? {
                reached -= 1;
            }
            Some(reached)
        }
        (Request::Skip(target), Some(present)) => {
            let mut tries = (target..present).take(2);
            loop {
                let Some(division) = tries.next() else {
                    return Some(format!("{name} stays in {}.", rules.divisions[present].name));
                };
                if passes(division, tests.skip_points)? {
                    break Some(division);
                }
            }
        }
    };
    course.ladder.iter_mut().for_each(|players| players.retain(|player| player != name));
    reached.inspect(|&division| course.ladder[division].push(name.clone()));
    Some(
        reached.map_or(format!("{name} has left."), |division| {
            format!("{name} enters {}.", rules.divisions[division].name)
        }),
    )
}
