//! The user's game, from one start of the window to the next.

use crate::games::{self, Game};
use crate::store::{self, Store};
use crate::ui::Backend;

const PREFERENCE: &str = "game";

/// Until one has been chosen, it is that of the user's own bots, or else of the newest league.
pub fn read(store: &Store) -> store::Result<&'static dyn Game> {
    if let Some(game) = store.preference(PREFERENCE)?.and_then(|id| games::find(&id).ok()) {
        return Ok(game);
    }
    let of_own_bots = store.bots()?.into_iter().find(|bot| !bot.house).map(|bot| bot.game);
    let of_league = || Some(store.listed_leagues(1).ok()?.pop()?.settings.game);
    Ok(of_own_bots.or_else(of_league).unwrap_or(games::ALL[0]))
}

pub fn keep(game: &'static dyn Game, backend: &Backend) {
    backend.queue(move |store| {
        // A store that cannot be written only costs the user this choice.
        let _ = store.set_preference(PREFERENCE, game.id());
        Ok(Vec::new())
    });
}
