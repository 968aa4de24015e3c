//! Writes a game after each turn, and files it when it has ended.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::error::{CasualError, Result};
use super::lineup::{Lineup, Stakes};
use crate::desk::{DeskError, people};
use crate::games::PerSide;
use crate::referee::{Record, Scoresheet};
use crate::runner::LiveGame;
use crate::store::{GameId, Store};

pub struct Keeper {
    home: PathBuf,
    lineup: Lineup,
    /// Opened when it is first needed, on the game's own thread.
    store: Mutex<Option<Store>>,
}

impl Keeper {
    pub fn new(home: PathBuf, lineup: Lineup) -> Keeper {
        Keeper { home, lineup, store: Mutex::new(None) }
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    fn with_store<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        let mut kept = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let store = kept.take().map_or_else(|| Store::reopen(&self.home), Ok)?;
        work(kept.insert(store))
    }

    pub fn save(&self, live: &LiveGame) -> Result<()> {
        let Some(ticket) = self.lineup.stakes.ticket() else { return Ok(()) };
        let sheet = Scoresheet { turns: live.turns_after(0), ..live.opening.clone() };
        self.with_store(|store| store.save_unfinished(ticket, &sheet)?.then_some(()).ok_or(CasualError::TakenElsewhere))
    }

    /// In one transaction, so the game is always either unfinished or filed. Returns its id, if it is stored.
    pub fn file(&self, record: &Record) -> Result<Option<GameId>> {
        let Lineup { id, stakes, .. } = self.lineup;
        let Some(ticket) = stakes.ticket() else { return Ok(None) };
        let file = |store: &Store| {
            if !store.remove_unfinished(ticket)? {
                return Err(CasualError::TakenElsewhere);
            }
            if let Stakes::League(_) = stakes {
                match people::store_played(store, id, record) {
                    // It got a result or other players meanwhile. Its moves are still worth keeping.
                    Err(DeskError::Refused(_)) => {}
                    outcome => return Ok(outcome.map(|()| id)?),
                }
            }
            Ok(store.add_casual_game(record, PerSide::from_fn(|side| self.lineup.is_person(side)))?)
        };
        self.with_store(|store| store.transaction(|| file(store))).map(Some)
    }

    /// A casual game that is left before any person has moved is not worth a place in the list.
    pub fn forget_if_unplayed(&self, live: &LiveGame) -> Result<()> {
        match self.lineup.stakes {
            Stakes::Casual(ticket) if self.lineup.last_turn_of_person(&live.turns_after(0)).is_none() => {
                self.with_store(|store| Ok(store.remove_unfinished(ticket).map(drop)?))
            }
            _ => Ok(()),
        }
    }
}
