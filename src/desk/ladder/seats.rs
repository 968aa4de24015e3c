//! Who sits where in a night's leagues. An entrant is never found by its name, which may change.

use super::Result;
use crate::competition::Seat;
use crate::desk::night::Contender;
use crate::games::{PerSide, Side};
use crate::league::{Entrant, same_name};
use crate::store::nights::{EntrantId, NightSeat};
use crate::store::{GameId, LeagueId, Store};

/// With the version that plays there now.
pub fn entrant_at(store: &Store, league: LeagueId, seat: Seat) -> Result<Option<(EntrantId, u32)>> {
    Ok(store.night_seats(league)?.into_iter().find(|own| own.seat == seat).map(|own| (own.entrant, own.version)))
}

/// Each side's entrant, with the version that played. The game may be stored or only drawn.
pub fn entrants_in(store: &Store, game: GameId) -> Result<PerSide<Option<(EntrantId, u32)>>> {
    store.snapshot(|| {
        let league = game.league();
        let stored = store.programs_of_game(game)?;
        let seats = match &stored {
            Some(PerSide([first, second])) => Some(PerSide([first.0, second.0])),
            None if game.number() == 0 => None,
            None => store.plan(league)?.fixture(game.number()).map(|fixture| fixture.seats),
        };
        let mut entrants = PerSide([None; 2]);
        let Some(seats) = seats else { return Ok(entrants) };
        for side in Side::BOTH {
            let Some((entrant, present)) = entrant_at(store, league, seats[side])? else { continue };
            let played = stored.as_ref().map(|stored| store.upload_version(entrant, &stored[side].1)).transpose()?;
            entrants[side] = Some((entrant, played.flatten().unwrap_or(present)));
        }
        Ok(entrants)
    })
}

pub(super) fn players(field: &[Contender]) -> Vec<Entrant> {
    field.iter().map(|contender| contender.player.clone()).collect()
}

pub(super) fn note_seat(store: &Store, league: LeagueId, seat: Seat, contender: &Contender) -> Result<()> {
    let Some((entrant, version)) = contender.entrant.zip(contender.version) else { return Ok(()) };
    Ok(store.set_night_seat(league, seat, entrant, version)?)
}

/// Of a league that has just been made from `field`.
pub(super) fn note_seats(store: &Store, league: LeagueId, field: &[Contender]) -> Result<()> {
    field.iter().enumerate().try_for_each(|(seat, contender)| note_seat(store, league, seat, contender))
}

/// On a ladder whose seats have these names. One of the organizer's own players has nothing but its name.
pub(super) fn seat_of(contender: &Contender, names: &[String], of_entrants: &[NightSeat]) -> Option<Seat> {
    match contender.entrant {
        Some(entrant) => of_entrants.iter().find(|own| own.entrant == entrant).map(|own| own.seat),
        None => (0..names.len()).find(|&seat| {
            same_name(&names[seat], &contender.player.name) && of_entrants.iter().all(|own| own.seat != seat)
        }),
    }
}
