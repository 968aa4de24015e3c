//! Which stored league a league file means, when it is run again.

use std::path::Path;

use super::error::{Departure, FileChange, Result};
use super::roster::{self, active_seats, seat_of};
use crate::league::{Entrant, League};
use crate::players::Program;
use crate::players::script::{Runtime, Script};
use crate::store::{LeagueId, LeagueRow, LeagueTable, Store};

/// What to do with a league that the file has begun before.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rerun {
    #[default]
    CarryOn,
    /// It takes over the file's players.
    Amend,
    /// It stays as it is, and another begins.
    Fresh,
}

/// The stored league that a league file carries on, or a new one.
pub fn enter_league_file(store: &Store, league: &League, file: &Path, rerun: Rerun) -> Result<LeagueId> {
    let settings = league.settings();
    store.transaction(|| {
        league.entrants().iter().try_for_each(|entrant| store.adopt_entrant(settings.game, entrant))?;
        let namesakes = if rerun == Rerun::Fresh { Vec::new() } else { store.leagues_named(&settings.name)? };
        for earlier in namesakes.iter().filter(|earlier| earlier.file.is_some()) {
            let is_own = earlier.came_from(file);
            if is_own {
                pin_to_quickjs(store, earlier.id, league)?;
            }
            match carry_on(store, earlier, league, rerun)? {
                None => return Ok(earlier.id),
                Some(change) if earlier.played > 0 && is_own => {
                    let name = settings.name.clone();
                    let is_finished = earlier.is_finished();
                    return Err(
                        Departure { league: earlier.id, name, played: earlier.played, is_finished, change }.into()
                    );
                }
                Some(_) => {}
            }
        }
        let id = store.create_league(league, Some(file))?;
        if rerun == Rerun::Fresh {
            store.draw_identity(id)?;
        }
        Ok(id)
    })
}

/// Brings the `earlier` league into line with the file's, or else returns the change that forbids it.
fn carry_on(store: &Store, earlier: &LeagueRow, league: &League, rerun: Rerun) -> Result<Option<FileChange>> {
    let id = earlier.id;
    let stored = store.stored_league(id)?;
    if let Some(change) = league.departure_from(stored.settings()) {
        return Ok(Some(FileChange::Settings(change)));
    }
    let table = store.table(id)?;
    let is_playing = |entrant: &Entrant| seat_of(&table, &entrant.name).is_ok();
    let (mut gone, changed) = differences(league, &stored, &table);
    // A club night's entrants never stood in the file.
    let of_entrants = store.night_seats(id)?;
    gone.retain(|name| of_entrants.iter().all(|own| table.names[own.seat] != *name));
    match (gone.first(), changed.first()) {
        (None, None) => {}
        _ if rerun == Rerun::Amend => {}
        (_, Some(entrant)) if is_playing(entrant) => return Ok(Some(FileChange::Player(entrant.name.clone()))),
        _ => return Ok(Some(FileChange::Players)),
    }
    gone.iter().try_for_each(|name| roster::withdraw(store, id, name))?;
    for entrant in changed {
        if is_playing(entrant) {
            roster::mend(store, id, &entrant.name, entrant)?;
        } else {
            roster::enter_late(store, id, entrant)?;
        }
    }
    // They are the players of a file that the user has chosen to run.
    store.accept_players(id, |entrant| league.entrants().contains(entrant))?;
    roster::extend(store, id, league).map(|()| None)
}

/// Format 1 stored `runtime = "quickjs"` as it stored no choice, so this is no change of player.
fn pin_to_quickjs(store: &Store, id: LeagueId, league: &League) -> Result<()> {
    for Entrant { name, program, .. } in league.entrants() {
        let Some(script) = program.script().filter(|script| script.runtime == Runtime::QuickJs) else { continue };
        store.correct_program(id, name, &Program::Script(Script::new(script.source.clone())), program)?;
    }
    Ok(())
}

/// The stored players whom the file no longer names, and the file's that are new or changed.
fn differences<'a>(file: &'a League, stored: &League, table: &LeagueTable) -> (Vec<String>, Vec<&'a Entrant>) {
    let is_named = |name: &String| file.entrants().iter().any(|entrant| entrant.name == *name);
    // One that was withdrawn by a command may still stand in the file.
    let changed = file.entrants().iter().filter(|entrant| {
        !stored
            .entrants()
            .iter()
            .any(|known| known.name == entrant.name && (known == *entrant || seat_of(table, &known.name).is_err()))
    });
    (
        active_seats(table).into_iter().map(|seat| table.names[seat].clone()).filter(|name| !is_named(name)).collect(),
        changed.collect(),
    )
}
