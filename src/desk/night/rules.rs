//! Changes to a night's rules and to the organizer's own players.

use super::names::look_alike;
use super::{NightError, Result};
use crate::desk::roster;
use crate::league::Entrant;
use crate::league::night::{NightRules, check_players};
use crate::store::nights::{Night, NightId};
use crate::store::{LeagueId, Store};

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// Whether one can join and hand in.
pub fn is_open(night: &Night) -> bool {
    night.rules.is_open_at(now())
}

/// Switching approval off approves those who wait for it.
pub fn set_rules(store: &Store, id: NightId, rules: &NightRules) -> Result<()> {
    rules.check()?;
    store.transaction(|| {
        let night = store.night(id)?;
        if rules.has_ladder != night.rules.has_ladder && night.ladder.or(night.league).is_some() {
            return Err(NightError::LadderFixed);
        }
        if !rules.needs_approval {
            store.entrant_names(id)?.into_iter().try_for_each(|(entrant, _)| store.approve_entrant(entrant))?;
        }
        Ok(store.set_night_rules(id, rules)?)
    })
}

/// What has been handed in is still checked, and counts.
pub fn close(store: &Store, id: NightId) -> Result<()> {
    store.transaction(|| set_rules(store, id, &NightRules { takes_entries: false, ..store.night(id)?.rules }))
}

/// Takes entries again. Without a new `deadline`, one that is still to come stays.
pub fn reopen(store: &Store, id: NightId, deadline: Option<i64>) -> Result<()> {
    store.transaction(|| {
        let rules = store.night(id)?.rules;
        let deadline = deadline.or(rules.deadline.filter(|&deadline| deadline > now()));
        set_rules(store, id, &NightRules { takes_entries: true, deadline, ..rules })
    })
}

/// The organizer's own. A league that has begun takes what has changed as late entries, mends and withdrawals.
pub fn set_players(store: &Store, id: NightId, players: &[Entrant]) -> Result<()> {
    store.transaction(|| {
        let night = store.night(id)?;
        check_players(&night.settings, players)?;
        let entrants = store.entrant_names(id)?;
        let is_taken = |player: &&Entrant| entrants.iter().any(|(_, name)| look_alike(name, &player.name));
        if let Some(player) = players.iter().find(is_taken) {
            return Err(NightError::NameTaken(player.name.clone()));
        }
        if let Some(league) = night.league {
            change_players(store, league, &store.night_players(id)?, players)?;
        }
        Ok(store.set_night_players(id, players)?)
    })
}

fn change_players(store: &Store, league: LeagueId, old: &[Entrant], new: &[Entrant]) -> Result<()> {
    let table = store.table(league)?;
    let seated = store.stored_league(league)?;
    let seat_of = |player: &Entrant| roster::seat_of(&table, &player.name).ok();
    for gone in old.iter().filter(|old| new.iter().all(|new| !look_alike(&new.name, &old.name))) {
        if seat_of(gone).is_some() {
            roster::withdraw(store, league, &gone.name)?;
        }
    }
    for changed in new.iter().filter(|new| !old.contains(new)) {
        match seat_of(changed).map(|seat| &seated.entrants()[seat]) {
            Some(present) if present.program == changed.program && present.terms == changed.terms => {}
            Some(_) => roster::mend(store, league, &changed.name, changed)?,
            None => roster::enter_late(store, league, changed)?,
        }
    }
    Ok(())
}
