//! Collections of imported games, and searching them. A played league is searched in the same way.
//!
//! A search only reads, and answers from what has been indexed. [`catch_up`] brings the index up to date.

mod dates;
mod explorer;
mod filter;
mod indexing;
mod search;
mod statistics;
#[cfg(test)]
mod tests;

pub use explorer::{Explored, ExploredMove, explore, read_position};
pub use filter::Filter;
pub(super) use indexing::Trail;
pub use indexing::{catch_up, is_indexed};
pub use search::{Found, Page, place_of, search};
pub use statistics::{Grouping, OpeningRow, openings};

use super::error::{Refusal, Result};
use crate::league::valid_name;
pub use crate::store::index::Results;
use crate::store::{LeagueId, Store};

fn check_is_collection(store: &Store, id: LeagueId) -> Result<()> {
    let league = store.league_row(id)?;
    if league.is_collection() { Ok(()) } else { Err(Refusal::NoCollection(league.settings.name).into()) }
}

pub fn rename(store: &Store, id: LeagueId, name: &str) -> Result<()> {
    let name = valid_name(name).map_err(Refusal::CollectionName)?;
    store.transaction(|| {
        check_is_collection(store, id)?;
        if store.leagues_named(name)?.iter().any(|other| other.id != id) {
            return Err(Refusal::NameTaken(name.into()).into());
        }
        Ok(store.rename_collection(id, name)?)
    })
}

/// With all its games.
pub fn remove(store: &Store, id: LeagueId) -> Result<()> {
    check_is_collection(store, id)?;
    Ok(store.delete_league(id)?)
}
