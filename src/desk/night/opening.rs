//! Setting a night up, and finding it again.

use std::path::{Path, PathBuf};

use super::secrets::new_code;
use super::{NightError, Result, set_players, set_rules};
use crate::desk::league_files::{plan_night, read_league_file};
use crate::desk::{Admission, EntryChecker, Rerun, enter_league_file, roster};
use crate::league::night::{NightPlan, NightRules, check_players, fewest_players};
use crate::league::{Entrant, League, Settings, named, same_name, valid_name};
use crate::players::Waiter;
use crate::store::nights::{Night, NightId};
use crate::store::{LeagueId, Store};

/// `players` are the organizer's own, so that the first entrant has opponents.
pub fn open_new(store: &Store, settings: Settings, rules: NightRules, players: Vec<Entrant>) -> Result<NightId> {
    store.transaction(|| {
        let night = create(store, settings, rules)?;
        set_players(store, night, &players).map(|()| night)
    })
}

fn create(store: &Store, mut settings: Settings, rules: NightRules) -> Result<NightId> {
    settings.name = valid_name(&settings.name)?.into();
    rules.check()?;
    check_players(&settings, &[])?;
    Ok(store.create_night(&settings, &rules, &new_code()?)?)
}

/// The night of a stored league. A new one takes no entries until the organizer says so.
pub fn open_league(store: &Store, league: LeagueId) -> Result<NightId> {
    store.transaction(|| {
        if let Some(night) = store.night_of_league(league)? {
            return Ok(night);
        }
        let row = store.league_row(league)?;
        let settings = if row.is_imported { row.settings } else { store.stored_league(league)?.settings().clone() };
        let rules = NightRules { takes_entries: false, ..NightRules::default() };
        let night = store.create_night(&settings, &rules, &new_code()?)?;
        store.set_night_league(night, league)?;
        Ok(night)
    })
}

/// For a file that the user has named in a command, as for `run`. One that may have come from anyone goes through
/// [`crate::desk::LeagueFile`]. `on_table` is told of the file's folder of `entries`, if it has one.
pub fn open_file(store: &Store, path: &Path, rerun: Rerun, on_table: &dyn Fn(&[Admission])) -> Result<NightId> {
    let waiter = &Waiter::default();
    let checker = EntryChecker { store, waiter, checks_anew: false, on_progress: &|_| {}, on_table };
    open_plan(store, &plan_night(&read_league_file(store, path)?, &checker)?, path, rerun)
}

pub fn open_plan(store: &Store, plan: &NightPlan, path: &Path, rerun: Rerun) -> Result<NightId> {
    let path = file_key(path);
    store.transaction(|| {
        let earlier = if rerun == Rerun::Fresh { None } else { night_of_file(store, &plan.settings.name, &path)? };
        let night = match earlier {
            Some(night) => night,
            None => store.night(begin(store, plan, &path, rerun)?)?,
        };
        take_over(store, &night, plan)?;
        store.set_night_file(night.id, &path, &plan.host)?;
        Ok(night.id)
    })
}

fn file_key(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

/// The newest of this name that came from this file, or from one that has since been moved.
fn night_of_file(store: &Store, name: &str, path: &Path) -> Result<Option<Night>> {
    let newest_league = store.leagues_named(name)?.into_iter().find(|league| league.came_from(path));
    for night in store.nights()?.into_iter().filter(|night| same_name(&night.settings.name, name)) {
        let is_own = store.night_file(night.id)?.is_some_and(|file| file.path == path || !file.path.exists());
        // As after `run --fresh`.
        let is_superseded = !night.rules.has_ladder
            && night.league.zip(newest_league.as_ref()).is_some_and(|(own, newest)| newest.id > own);
        if is_own && !is_superseded {
            return Ok(Some(night));
        }
    }
    Ok(None)
}

/// Without a ladder, a file with enough players has the league that `run` plays.
fn begin(store: &Store, plan: &NightPlan, path: &Path, rerun: Rerun) -> Result<NightId> {
    if plan.host.rules.has_ladder || plan.players.len() < fewest_players(&plan.settings) {
        return create(store, plan.settings.clone(), plan.host.rules.clone());
    }
    let league = League::new(plan.settings.clone(), plan.players.clone())?;
    let night = open_league(store, enter_league_file(store, &league, path, rerun)?)?;
    store.set_night_settings(night, &plan.settings)?;
    store.set_night_players(night, &plan.players)?;
    Ok(night)
}

fn take_over(store: &Store, night: &Night, plan: &NightPlan) -> Result<()> {
    let rules = match store.night_file(night.id)? {
        Some(earlier) => plan.host.changes_to(&night.rules, &earlier.host),
        None => plan.host.rules.clone(),
    };
    set_rules(store, night.id, &rules)?;
    plan.host.code.iter().try_for_each(|code| store.set_night_code(night.id, code))?;
    if plan.settings != night.settings {
        change_settings(store, night, &plan.settings)?;
    }
    set_players(store, night.id, &plan.players)
}

/// Until there is a league, all may change but the game that uploads were checked for. A ladder keeps its own.
fn change_settings(store: &Store, night: &Night, settings: &Settings) -> Result<()> {
    let changed = || NightError::SettingsChanged(night.settings.name.clone());
    let has_uploads = store.night_entrants(night.id)?.iter().any(|entrant| entrant.newest.is_some());
    if settings.game != night.settings.game && (has_uploads || night.ladder.is_some()) {
        return Err(changed());
    }
    if let Some(id) = night.league {
        let stored = store.stored_league(id)?;
        let with_settings = |settings: Settings| League::restore(settings, stored.entrants().to_vec());
        if with_settings(settings.clone())?.departure_from(&night.settings).is_some() {
            return Err(changed());
        }
        // A final has a name and seeds of its own.
        let Settings { games_per_pair, concurrency, .. } = *settings;
        roster::extend(
            store,
            id,
            &with_settings(Settings { games_per_pair, concurrency, ..stored.settings().clone() })?,
        )?;
    }
    Ok(store.set_night_settings(night.id, settings)?)
}

/// The newest night of this name, or else the one of this number or from this file.
pub fn find(store: &Store, wanted: &str) -> Result<Night> {
    let nights = store.nights()?;
    if let Some(&night) = named(&nights, wanted, |night| &night.settings.name).first() {
        return Ok(night.clone());
    }
    let path = file_key(Path::new(wanted));
    for night in &nights {
        if wanted.parse() == Ok(night.id.0) || store.night_file(night.id)?.is_some_and(|file| file.path == path) {
            return Ok(night.clone());
        }
    }
    let nights = nights.into_iter().map(|night| night.settings.name).collect();
    Err(NightError::NoSuchNight { name: wanted.into(), nights })
}

/// With its entrants and their uploads. Its leagues stay.
pub fn delete(store: &Store, id: NightId) -> Result<()> {
    let _lock = super::hosting::lock(store, id)?;
    Ok(store.delete_night(id)?)
}
