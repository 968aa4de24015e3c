//! A league as far as the projector has shown it.

use super::{Audience, Result};
use crate::competition::{self, Crosstable, Seat, Tally};
use crate::games::PerSide;
use crate::store::{GameId, LeagueId, LeagueTable};

/// Of the preference that holds the number of the first game that has not left the projector's screen.
pub fn projector_place_key(league: LeagueId) -> String {
    format!("projector-{}", league.0)
}

impl Audience<'_> {
    pub(super) fn keeps_secret(&self, league: LeagueId) -> bool {
        self.night.rules.has_suspense && self.night.league == Some(league)
    }

    /// The number of the first game that the room may not know of. `None` if it may know all.
    pub(super) fn first_hidden(&self, league: LeagueId) -> Result<Option<u32>> {
        if !self.keeps_secret(league) {
            return Ok(None);
        }
        let place = self.store.preference(&projector_place_key(league))?;
        Ok(Some(place.and_then(|place| place.parse().ok()).unwrap_or(1).max(1)))
    }

    pub(super) fn is_hidden(&self, game: GameId) -> Result<bool> {
        Ok(self.first_hidden(game.league())?.is_some_and(|first| game.number() >= first))
    }

    pub(super) fn is_seen_to_its_end(&self, league: LeagueId) -> Result<bool> {
        Ok(self.store.league_row(league)?.is_finished()
            && (!self.keeps_secret(league) || !self.shown_table(league)?.is_cut_short))
    }

    pub(super) fn shown_table(&self, league: LeagueId) -> Result<Shown> {
        let table = self.store.table(league)?;
        let planned = Some(table.league.planned);
        let Some(first_hidden) = self.first_hidden(league)? else {
            return Ok(Shown { table, planned, is_cut_short: false });
        };
        let mut results = Crosstable::new(table.names.len());
        let mut played = 0;
        let mut is_cut_short = !table.league.is_finished();
        self.store.each_result(league, |number, seats, result| {
            played += u32::from(number < first_hidden);
            match counts(&table, seats) {
                true if number < first_hidden => results.add(seats, Tally::of(result)),
                true => is_cut_short = true,
                false => {}
            }
        })?;
        if !is_cut_short {
            return Ok(Shown { table, planned, is_cut_short });
        }
        // How long these are depends on their results.
        let planned = planned.filter(|_| table.league.settings.sprt.is_none() && table.bracket.is_none());
        Ok(Shown { table: cut_short(table, results, played, first_hidden), planned, is_cut_short })
    }
}

pub(super) struct Shown {
    pub table: LeagueTable,
    pub planned: Option<u32>,
    pub is_cut_short: bool,
}

/// In a fixed schedule, the games of one who has withdrawn count for nobody, and the projector leaves them out.
fn counts(table: &LeagueTable, seats: PerSide<Seat>) -> bool {
    let is_fixed = table.league.settings.format.is_fixed();
    let careers = &table.results.careers;
    seats.0.iter().all(|&seat| careers.get(seat).is_some_and(|career| !(is_fixed && career.has_withdrawn)))
}

/// A later round's pairs and byes would tell how this one ends, so they go too.
fn cut_short(real: LeagueTable, mut results: Crosstable, played: u32, first_hidden: u32) -> LeagueTable {
    let LeagueTable { mut league, names, is_person, results: real_results, mut plan, mut awaited, .. } = real;
    if !league.settings.format.is_fixed() && plan.fixture(first_hidden).is_some() {
        plan.blocks.truncate(plan.round_of(first_hidden) as usize);
    }
    awaited.retain(|fixture| u64::from(fixture.number) <= plan.total());
    for (career, real) in results.careers.iter_mut().zip(&real_results.careers) {
        career.has_withdrawn = real.has_withdrawn;
    }
    let bracket = league.settings.credit_rounds(&plan, &mut results);
    let standings = competition::rank(&results, league.settings.points, &league.settings.tie_breaks);
    league.played = played;
    league.planned = u32::MAX;
    league.decision = None;
    LeagueTable { league, names, is_person, results, standings, plan, bracket, awaited, ladder: None }
}
