//! The tests that let a player into a division.

use super::course::Results;
use super::{Application, Course, Event, Kind, News, Request, Rules, Title, division_of};
use crate::competition::Points;

/// Changes the course's ladder, and returns what came of the application. `None` while a test is unfinished.
pub fn settle(
    Application { name, request }: &Application,
    application: usize,
    rules: &Rules,
    course: &mut Course,
    results: Results<'_>,
) -> Option<News> {
    let tests = &rules.tests;
    let present = division_of(&course.ladder, name);
    let player = || name.clone();
    let name_of = |division: usize| rules.divisions[division].name.clone();
    let event = |title: Title, kind: Kind, others: Vec<&String>, games_per_pair: u32| Event {
        title,
        kind,
        players: std::iter::once(name).chain(others).cloned().collect(),
        games_per_pair,
        application,
        after: None,
    };
    let weakest = course.ladder.iter().flatten().rfind(|other| *other != name && !tests.people.contains(other));
    if *request == Request::Enter && tests.stability_games > 0 && weakest.is_some() && !tests.people.contains(name) {
        let test = event(
            Title::Stability { player: player() },
            Kind::Stability,
            weakest.into_iter().collect(),
            tests.stability_games,
        );
        let [crashes, time_losses] = course.play(test, results)?.failures;
        if crashes > tests.most_crashes || time_losses * 100 > tests.most_time_losses * tests.stability_games {
            let games = tests.stability_games;
            return Some(News::Barred { player: player(), games, crashes, time_losses });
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
            event(Title::Test { player: player(), division: name_of(division) }, Kind::Test, examiners, tests.games);
        Some(course.play(test, results)?.results.points(0, Points::default()) >= needed * share)
    };
    let reached = match (*request, present) {
        (Request::Leave, _) | (Request::Skip(_), None) => None,
        (Request::Enter, Some(_)) => return Some(News::Stable { player: player() }),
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
                    return Some(News::Stays { player: player(), division: name_of(present) });
                };
                if passes(division, tests.skip_points)? {
                    break Some(division);
                }
            }
        }
    };
    course.ladder.iter_mut().for_each(|players| players.retain(|player| player != name));
    reached.inspect(|&division| course.ladder[division].push(name.clone()));
    Some(reached.map_or(News::Left { player: player() }, |division| News::Enters {
        player: player(),
        division: name_of(division),
    }))
}
