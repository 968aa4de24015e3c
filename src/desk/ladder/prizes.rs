//! Who takes a night's prizes.

use serde::Serialize;

use super::Result;
use crate::competition::Seat;
use crate::competition::prizes::{Award, award};
use crate::store::Store;
use crate::store::nights::NightId;
use crate::words::ladder::{shared_prize, usual_prizes};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Prize {
    /// From 1, among those who may take a prize. Equal players share one.
    pub place: usize,
    pub name: String,
    /// In words, which also tell of a tie.
    pub prize: String,
}

/// Empty until the night's league is finished. The organizer's own bots and withdrawn players take none.
pub fn prize_list(store: &Store, id: NightId) -> Result<Vec<Prize>> {
    store.snapshot(|| {
        let night = store.night(id)?;
        let table = night.league.map(|league| store.table(league)).transpose()?;
        let Some(table) = table.filter(|table| table.league.is_finished() && table.league.played > 0) else {
            return Ok(Vec::new());
        };
        let prizes =
            if night.rules.prizes.is_empty() { usual_prizes().map(String::from).into() } else { night.rules.prizes };
        let of_entrants = store.night_seats(table.league.id)?;
        let is_eligible = |seat: Seat| table.is_person[seat] || of_entrants.iter().any(|own| own.seat == seat);
        let mut list = Vec::new();
        for Award { place, seats, prizes: won } in award(&table.standings, prizes.len(), is_eligible) {
            for &seat in &seats {
                let others =
                    Vec::from_iter(seats.iter().filter(|&&other| other != seat).map(|&other| &*table.names[other]));
                list.push(Prize {
                    place,
                    name: table.names[seat].clone(),
                    prize: shared_prize(&prizes[won.clone()], &others),
                });
            }
        }
        Ok(list)
    })
}
