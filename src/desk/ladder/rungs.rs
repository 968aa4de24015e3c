//! A ladder as people see it: one row for each player, with its present version.

use super::Result;
use crate::competition::ladder::PROVISIONAL_GAMES;
use crate::desk::night::{self, Contender};
use crate::store::nights::NightId;
use crate::store::{LeagueTable, Store};

#[derive(Clone, Debug, PartialEq)]
pub struct Rung {
    /// From 1. Equal players share one.
    pub rank: usize,
    pub name: String,
    /// The organizer's own players have none.
    pub version: Option<u32>,
    /// The Elo, and its margin to either side at 95%.
    pub rating: Option<(f64, f64)>,
    /// Of this version.
    pub games: u32,
    pub is_provisional: bool,
}

/// The strongest first. Until the ladder has begun, those who wait for it.
pub fn rungs(store: &Store, id: NightId) -> Result<Vec<Rung>> {
    store.snapshot(|| {
        let night = store.night(id)?;
        match night.ladder {
            Some(ladder) => rungs_of(store, &store.table(ladder)?),
            None if night.rules.has_ladder => Ok(night::field(store, id)?.into_iter().filter_map(waiting).collect()),
            None => Ok(Vec::new()),
        }
    })
}

fn waiting(Contender { version, player, .. }: Contender) -> Option<Rung> {
    let rung = Rung { rank: 1, name: player.name, version, rating: None, games: 0, is_provisional: true };
    (!player.program.is_person()).then_some(rung)
}

pub(super) fn rungs_of(store: &Store, table: &LeagueTable) -> Result<Vec<Rung>> {
    let ratings = table.ratings();
    let of_entrants = store.night_seats(table.league.id)?;
    let night = store.night_of_league(table.league.id)?;
    let present = night.map(|night| store.entrant_names(night)).transpose()?.unwrap_or_default();
    // One that is removed during the final keeps its seat on the ladder.
    let removed = of_entrants.iter().filter(|own| present.iter().all(|(entrant, _)| *entrant != own.entrant));
    let removed = Vec::from_iter(removed.map(|own| own.seat));
    let rows = Vec::from_iter(table.standings.iter().filter(|row| !row.has_withdrawn && !removed.contains(&row.seat)));
    let rungs = rows.iter().map(|row| Rung {
        rank: 1 + rows.partition_point(|other| other.rank < row.rank),
        name: table.names[row.seat].clone(),
        version: of_entrants.iter().find(|own| own.seat == row.seat).map(|own| own.version),
        rating: ratings.iter().find(|rating| rating.seat == row.seat).map(|rating| (rating.elo, rating.margin)),
        games: row.tally.played(),
        is_provisional: row.tally.played() < PROVISIONAL_GAMES,
    });
    Ok(rungs.collect())
}
