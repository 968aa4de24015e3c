//! A human arbiter's rulings.

use super::error::{Refusal, Result};
use super::people::{Consequence, follow_ruling};
use crate::games::GameResult;
use crate::referee::printable;
use crate::store::{GameId, Store};

const LONGEST_NOTE: usize = 2000;

pub(super) fn valid_note(note: &str) -> Result<String> {
    let note = printable(note.trim());
    if note.is_empty() || note.chars().count() > LONGEST_NOTE {
        return Err(Refusal::RulingWithoutNote { longest: LONGEST_NOTE }.into());
    }
    Ok(note)
}

/// Without a `result`, the game goes back among those that its league has still to play.
/// Returns what that did to the pairings of a league with people.
pub fn overrule(store: &Store, id: GameId, result: Option<GameResult>, note: &str) -> Result<Vec<Consequence>> {
    let note = valid_note(note)?;
    store.transaction(|| {
        let game = store.game_row(id)?;
        let league = store.league_row(id.league())?;
        if result.is_none() && league.is_imported {
            return Err(Refusal::ReplayOfImport.into());
        }
        let before = league.has_people.then(|| store.table(league.id)).transpose()?;
        store.add_ruling(id, result, &note)?;
        before.map_or(Ok(Vec::new()), |before| follow_ruling(store, &before, id, game.seats))
    })
}
