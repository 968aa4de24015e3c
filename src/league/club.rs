//! Players who meet in divisions, season after season.

use serde::{Deserialize, Serialize};

use super::{Entrant, League, LeagueError, MAX_NAME_LENGTH, Settings};
use crate::competition::Format;
use crate::competition::season::{Application, Division, Event, Kind, Rules, Season, Tests};
use crate::players::TimeControl;

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Club {
    /// For all its leagues. It has the club's name.
    pub settings: Settings,
    pub rules: Rules,
    /// Without it, the club's own.
    pub stability_time: Option<TimeControl>,
    /// All who have ever entered, each in its newest version.
    pub members: Vec<Entrant>,
    /// The last is the present one.
    pub seasons: Vec<Season>,
    /// Those that came after the present season had begun.
    pub waiting: Vec<Application>,
}

impl Club {
    /// The league's players are dealt into the divisions from the top.
    pub fn new(league: &League, rules: Rules, stability_time: Option<TimeControl>) -> Club {
        let names: Vec<String> = league.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let settings = league.settings.clone();
        let members = league.entrants.clone();
        let seasons = vec![Season::first(&rules, &names)];
        Club { settings, rules, stability_time, members, seasons, waiting: Vec::new() }
    }

    /// Of equal size, with the usual rules.
    pub fn in_divisions(league: &League, count: usize) -> Club {
        let division =
            |index: usize| Division::nth(index, (league.entrants.len() / count).max(2), league.settings.games_per_pair);
        Club::new(league, Rules { divisions: (0..count).map(division).collect(), tests: Tests::default() }, None)
    }

    pub fn member(&self, name: &str) -> Option<&Entrant> {
        super::named(&self.members, name, |member| &member.name).pop()
    }

    /// `season` counts from 0.
    pub fn league_for(&self, season: usize, event: &Event) -> Result<League, LeagueError> {
        let name =
            format!("{} {}: {}", self.settings.name, season + 1, event.title).chars().take(MAX_NAME_LENGTH).collect();
        let format = if matches!(event.kind, Kind::Division | Kind::Qualifier | Kind::PlayOff) {
            Format::RoundRobin
        } else {
            Format::Gauntlet
        };
        let time = self.stability_time.filter(|_| event.kind == Kind::Stability).unwrap_or(self.settings.time);
        // Each season and each kind of event has openings of its own.
        let offset = if event.kind == Kind::PlayOff { 1 << 20 } else { event.kind as u64 };
        let seed = self.settings.seed.wrapping_add(4 * season as u64 + offset);
        let settings = Settings {
            name,
            format,
            time,
            seed,
            games_per_pair: event.games_per_pair,
            seeds: 0,
            sprt: None,
            ..self.settings.clone()
        };
        League::restore(settings, event.players.iter().filter_map(|name| self.member(name)).cloned().collect())
    }
}
