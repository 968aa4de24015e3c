//! Playing a league on the caller's thread.

use super::match_files::{StaleFile, with_game_files};
use crate::runner::{self, Control, Event, RunError, Share};
use crate::store::{self, LeagueId, PlayerCommand, Shard, Store, StoreError};

/// Plays what is missing. If the league is a match that was stopped, its files of games are carried on.
pub fn play_league(
    store: &Store,
    id: LeagueId,
    share: Share,
    control: &Control,
    warn: impl Fn(StaleFile),
    mut announce: impl FnMut(Event<'_>),
) -> Result<(), RunError> {
    with_game_files(store, id, warn, |add_to_files| {
        runner::run(store, id, share, control, |event| {
            if let Event::Stored(game, record) = &event {
                add_to_files(game, record);
            }
            announce(event);
        })
    })
}

/// What a league from somewhere else would run, if the user has still to agree to that.
pub fn commands_to_agree_to(store: &Store, id: LeagueId) -> Option<Vec<PlayerCommand>> {
    if let Err(StoreError::NeedsConsent(commands)) = store.league(id) { Some(commands) } else { None }
}

/// Whether the league, or this shard of it, has no game left that a run could play.
pub fn is_played_out(store: &Store, id: LeagueId, shard: Option<Shard>) -> store::Result<bool> {
    let table = store.table(id)?;
    Ok(match shard {
        Some(shard) => {
            !store.unplayed(&table)?.any(|fixture| shard.holds(fixture.number) && !table.has_person_in(&fixture))
        }
        None => table.league.is_finished() || table.league.waits_for_people,
    })
}
