//! How a league treats the people among its players.

use super::{Entrant, League, Settings};
use crate::competition::Fixture;
use crate::games::Opening;
use crate::players::{Program, TimeControl};

/// A league's clock that gives less than these is meant for programs.
const LEAST_MS_A_MOVE: u64 = 10_000;
const LEAST_MS_A_GAME: u64 = 60_000;
/// What people get in its place, so that a round at one computer comes to an end.
const USUAL_CLOCK: TimeControl = TimeControl::Game { moves: None, base_ms: 900_000, increment_ms: 10_000 };

impl Entrant {
    pub fn person(name: &str) -> Entrant {
        let name = name.trim().to_owned();
        Entrant::new(name.clone(), Program::Person { name })
    }
}

/// For a person who has no time of their own, in a league with this `time`.
pub fn time_for_people(time: TimeControl) -> TimeControl {
    match time {
        TimeControl::PerMove { ms: LEAST_MS_A_MOVE.. } | TimeControl::Game { base_ms: LEAST_MS_A_GAME.., .. } => time,
        TimeControl::Unlimited => time,
        _ => USUAL_CLOCK,
    }
}

impl Settings {
    /// Whether its openings are only those that [`Settings::use_default_openings`] gives.
    pub(super) fn has_default_openings(&self) -> bool {
        self.openings.first() == Some(&Opening::default())
            && self.game.opening_sets().first().is_some_and(|set| (set.list)().len() + 1 == self.openings.len())
    }
}

impl League {
    pub fn has_person_in(&self, fixture: &Fixture) -> bool {
        fixture.seats.0.iter().any(|&seat| self.entrants[seat].program.is_person())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_share_the_leagues_clock_unless_it_is_one_for_programs() {
        for (league, people) in [("10+0.1", "900+10"), ("60+1", "60+1"), ("40/7200", "40/7200"), ("inf", "inf")] {
            assert_eq!(time_for_people(league.parse().unwrap()), people.parse().unwrap(), "{league}");
        }
        assert_eq!(time_for_people(TimeControl::default()), USUAL_CLOCK);
    }
}
