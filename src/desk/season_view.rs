//! A season as it stands, with its ladder.

use std::collections::BTreeMap;

use crate::competition::season::{self, Course, Ground, Kind, Movement};
use crate::league::Club;
use crate::store::{ClubId, LeagueId};

/// One season of a club, as it stands.
pub struct SeasonView {
    pub id: ClubId,
    pub club: Club,
    /// From 0.
    pub index: usize,
    pub course: Course,
    /// For each of the course's events, its league if that has been set up.
    pub leagues: Vec<Option<LeagueId>>,
    /// For each of them, how many of its results are awaited.
    pub awaited: Vec<u32>,
    /// So far, for each player whose division has begun.
    pub points: BTreeMap<String, f64>,
}

/// One player's line of a ladder. Scripts depend on these names.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LadderLine {
    pub name: String,
    /// After the season, once that is finished.
    pub rating: f64,
    /// By how many divisions it moves up at the season's end; negative if down. Null until then.
    pub moves: Option<i64>,
    /// The same, for how it came here from the season before. Null for a newcomer and in the first season.
    pub came: Option<i64>,
    /// In its division's games so far. Null until they begin.
    pub points: Option<f64>,
    /// Why it moves, or keeps a place that was contested.
    pub why: Option<Ground>,
}

impl LadderLine {
    pub fn movement(&self) -> Movement {
        match (self.moves, self.came) {
            (Some(1..), _) => Movement::GoesUp,
            (Some(..=-1), _) => Movement::GoesDown,
            (None, Some(1..)) => Movement::CameUp,
            (None, Some(..=-1)) => Movement::CameDown,
            _ => Movement::Unmoved,
        }
    }
}

impl SeasonView {
    /// Each division that has players, with its name.
    pub fn ladder(&self) -> Vec<(&str, Vec<LadderLine>)> {
        let next = self.course.next.as_ref();
        let before = self.index.checked_sub(1).map(|index| &self.club.seasons[index]);
        let rung = |division: usize, name: &String| {
            let place_in = |other: Option<&season::Season>| Some(season::division_of(&other?.ladder, name)? as i64);
            let rating = next.unwrap_or(&self.club.seasons[self.index]).rating(name).rating;
            LadderLine {
                name: name.clone(),
                rating,
                moves: place_in(next).map(|then| division as i64 - then),
                came: place_in(before).map(|then| then - division as i64),
                points: self.points.get(name).copied(),
                why: self.course.ground(&self.club.rules, name),
            }
        };
        let divisions = self
            .club
            .rules
            .divisions
            .iter()
            .zip(&self.course.ladder)
            .enumerate()
            .filter(|(_, (_, players))| !players.is_empty());
        divisions
            .map(|(index, (division, players))| {
                (&*division.name, players.iter().map(|name| rung(index, name)).collect())
            })
            .collect()
    }

    /// `None` for a season that began before there were play-offs.
    pub fn tie_rule(&self) -> Option<&'static str> {
        self.club.seasons[self.index].has_play_offs.then(crate::words::tie_rule)
    }

    pub(super) fn has_begun(&self) -> bool {
        self.course
            .events
            .iter()
            .zip(&self.leagues)
            .any(|((event, _), league)| event.kind == Kind::Division && league.is_some())
    }
}
