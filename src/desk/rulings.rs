//! A human arbiter's rulings.

use super::error::{Refusal, Result};
use crate::games::GameResult;
use crate::referee::printable;
use crate::store::{GameId, Store};

const LONGEST_NOTE: usize = 2000;

/// Without a `result`, the game goes back among those that its league has still to play.
pub fn overrule(store: &Store, id: GameId, result: Option<GameResult>, note: &str) -> Result<()> {
    let note = printable(note.trim());
    if note.is_empty() || note.chars().count() > LONGEST_NOTE {
        return Err(Refusal::RulingWithoutNote { longest: LONGEST_NOTE }.into());
    }
    store.transaction(|| {
        let game = store.game_row(id)?;
        if result.is_none() && store.league_row(game.id().league())?.is_imported {
            return Err(Refusal::ReplayOfImport.into());
        }
        Ok(store.add_ruling(id, result, &note)?)
    })
}
