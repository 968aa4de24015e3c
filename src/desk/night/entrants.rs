//! Joining a night, and what the organizer can do to an entrant.

use super::names::free_name;
use super::secrets::{new_token, token_hash};
use super::{NightError, Result, is_open};
use crate::desk::roster;
use crate::league::night::{MOST_ENTRANTS, code_key};
use crate::league::{named, same_name};
use crate::store::nights::{EntrantId, Night, NightEntrant, NightId};
use crate::store::{Store, name_ending_in};

/// Returns the new entrant and its token, which cannot be had again.
pub fn join(store: &Store, night: NightId, code: &str, name: &str) -> Result<(EntrantId, String)> {
    // Before the write lock, so that guesses hold up nobody.
    if code_key(code) != code_key(&store.night(night)?.code) {
        return Err(NightError::WrongCode);
    }
    store.transaction(|| {
        let entrant = admit(store, &store.night(night)?, name, None)?;
        Ok((entrant, reissue_token(store, entrant)?))
    })
}

pub(super) fn admit(store: &Store, night: &Night, name: &str, folder_item: Option<&str>) -> Result<EntrantId> {
    if !is_open(night) {
        return Err(NightError::Closed);
    }
    if store.entrant_names(night.id)?.len() >= MOST_ENTRANTS {
        return Err(NightError::Full);
    }
    let name = free_name(store, night, name, None)?;
    Ok(store.add_night_entrant(night.id, &name, !night.rules.needs_approval, folder_item)?)
}

pub fn entrant_of(store: &Store, night: NightId, token: &str) -> Result<Option<EntrantId>> {
    Ok(store.entrant_with_token_hash(night, &token_hash(token))?)
}

pub fn find_entrant(store: &Store, night: NightId, name: &str) -> Result<NightEntrant> {
    let entrants = store.night_entrants(night)?;
    let found = named(&entrants, name, |entrant| &entrant.name).pop().cloned();
    found.ok_or_else(|| NightError::NoSuchEntrant {
        name: name.into(),
        entrants: entrants.into_iter().map(|entrant| entrant.name).collect(),
    })
}

pub(super) fn present(store: &Store, id: EntrantId) -> Result<NightEntrant> {
    store.night_entrant(id)?.ok_or(NightError::Removed)
}

/// The old one no longer works.
pub fn reissue_token(store: &Store, entrant: EntrantId) -> Result<String> {
    let token = new_token()?;
    store.transaction(|| {
        present(store, entrant)?;
        store.set_token_hash(entrant, &token_hash(&token))?;
        Ok(token)
    })
}

pub fn approve(store: &Store, entrant: EntrantId) -> Result<()> {
    store.transaction(|| Ok(store.approve_entrant(present(store, entrant)?.id)?))
}

/// Also in the ladder, the league and the challenges.
pub fn rename(store: &Store, id: EntrantId, name: &str) -> Result<()> {
    store.transaction(|| {
        let entrant = present(store, id)?;
        let name = free_name(store, &store.night(entrant.night)?, name, Some(id))?;
        rename_seats(store, &entrant, &name)?;
        Ok(store.rename_entrant(id, &name)?)
    })
}

/// It leaves the league at once, and the ladder when that is next brought up to date. Its name is free again.
pub fn remove(store: &Store, id: EntrantId) -> Result<()> {
    store.transaction(|| {
        let entrant = present(store, id)?;
        if let Some(league) = store.night(entrant.night)?.league {
            let table = store.table(league)?;
            let own = store.night_seats(league)?.into_iter().filter(|own| own.entrant == id);
            for own in own.filter(|own| !table.results.careers[own.seat].has_withdrawn) {
                roster::withdraw(store, league, &table.names[own.seat])?;
            }
        }
        rename_seats(store, &entrant, &format!("Removed entry {}", id.0))?;
        Ok(store.remove_entrant(id)?)
    })
}

fn rename_seats(store: &Store, entrant: &NightEntrant, name: &str) -> Result<()> {
    for (league, seat, old) in store.seats_of_entrant(entrant.id)? {
        let ending = if same_name(&old, &entrant.name) { "" } else { version_ending(&old) };
        store.rename_seat(league, seat, &name_ending_in(name, ending))?;
        // So that a run reads the names again.
        store.raise_revision(league)?;
    }
    Ok(())
}

/// What tells the seat of an older version from the present one, as in "Ada (old 2)" and "Ada v2".
fn version_ending(name: &str) -> &str {
    let start = [" (", " v"].into_iter().filter_map(|mark| name.rfind(mark)).max();
    start.map_or("", |start| &name[start..])
}
