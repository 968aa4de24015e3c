//! Who may play in a night.

use super::Result;
use crate::desk::roster::active_seats;
use crate::league::Entrant;
use crate::store::nights::{EntrantId, Night, NightEntrant, NightId};
use crate::store::{Store, StoreError};

#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    /// `None` for one of the organizer's own players.
    pub entrant: Option<EntrantId>,
    pub version: Option<u32>,
    pub player: Entrant,
}

/// The organizer's own players, and then the approved entrants who have a ready upload.
pub fn field(store: &Store, night: NightId) -> Result<Vec<Contender>> {
    store.snapshot(|| {
        let own = own_players(store, &store.night(night)?)?;
        let mut field =
            Vec::from_iter(own.into_iter().map(|player| Contender { entrant: None, version: None, player }));
        for entrant in store.night_entrants(night)? {
            field.extend(contender(store, &entrant)?);
        }
        Ok(field)
    })
}

/// Without a ladder, they are the league's, which other commands may change. Commands that came from someone else
/// play no challenge before the user has agreed to them.
pub fn own_players(store: &Store, night: &Night) -> Result<Vec<Entrant>> {
    let Some(id) = night.league.filter(|_| !night.rules.has_ladder) else { return Ok(store.night_players(night.id)?) };
    let table = store.table(id)?;
    if table.league.is_imported {
        return Ok(Vec::new());
    }
    let league = match store.league(id) {
        Err(StoreError::NeedsConsent(_)) => return Ok(Vec::new()),
        league => league?,
    };
    let of_entrants = store.night_seats(id)?;
    let own = active_seats(&table).into_iter().filter(|&seat| of_entrants.iter().all(|other| other.seat != seat));
    Ok(own.filter_map(|seat| league.entrants().get(seat).cloned()).collect())
}

pub(super) fn contender(store: &Store, entrant: &NightEntrant) -> Result<Option<Contender>> {
    let Some(upload) = entrant.playing.as_ref().filter(|_| entrant.is_approved) else { return Ok(None) };
    Ok(store.upload_program(upload.id)?.map(|program| {
        let player = Entrant::new(entrant.name.clone(), program);
        Contender { entrant: Some(entrant.id), version: Some(upload.version), player }
    }))
}
