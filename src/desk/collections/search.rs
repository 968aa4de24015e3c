//! The games that pass a filter, a page at a time.

use std::ops::Range;

use super::{Filter, Trail, dates};
use crate::desk::error::Result;
use crate::referee::Scoresheet;
use crate::store::index::{Criteria, Facts};
use crate::store::{GameFilter, GameId, GameRow, LeagueId, Store};

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Of all pages.
    pub total: u32,
    pub games: Vec<Found>,
}

/// Text is empty where the game has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub row: GameRow,
    pub event: String,
    /// As far as it is known: 1997, 1997-11 or 1997-11-16.
    pub date: String,
    pub code: String,
    pub opening: String,
    /// After how many turns the filter's position first stood.
    pub ply: Option<usize>,
}

/// After how many turns the position with this key first stood.
fn ply_of(sheet: &Scoresheet, key: u64) -> Option<usize> {
    Trail::of(sheet).ply_of(key)
}

/// How many games pass, and the numbers of those at `places`. A position alone, or nothing, needs no look at the others.
fn numbers_at_places(store: &Store, id: LeagueId, criteria: &Criteria, places: Range<u32>) -> Result<(u32, Vec<u32>)> {
    let is_plain = *criteria == Criteria { position: criteria.position, ..Criteria::default() };
    let (total, numbers) = match criteria.position {
        None if is_plain => {
            let games = store.games_matching(id, GameFilter::default(), places)?;
            return Ok((store.league_row(id)?.played, games.iter().map(|game| game.id().number()).collect()));
        }
        Some(key) if is_plain => {
            let total = store.moves_at(id, key, None)?.values().map(|results| results.games()).sum();
            (total, store.numbers_at(id, key, places.end as usize)?)
        }
        _ => store.numbers_matching(id, criteria).map(|numbers| (numbers.len() as u32, numbers))?,
    };
    Ok((total, numbers.into_iter().skip(places.start as usize).take(places.len()).collect()))
}

/// In the order of the games' numbers. `places` count from 0.
pub fn search(store: &Store, id: LeagueId, filter: &Filter, places: Range<u32>) -> Result<Page> {
    store.snapshot(|| {
        let (total, numbers) = numbers_at_places(store, id, &filter.criteria(store, id)?, places)?;
        let mut games = Vec::new();
        for number in numbers {
            let Some((row, Facts { event, days, code, opening })) = store.game_with_facts(id.game(number))? else {
                continue;
            };
            let ply = match filter.position {
                Some(key) => ply_of(&store.game(row.id())?.1.sheet, key),
                None => None,
            };
            games.push(Found { row, event, date: days.map(dates::write).unwrap_or_default(), code, opening, ply });
        }
        Ok(Page { total, games })
    })
}

/// Among all that [`search`] finds, from 0.
pub fn place_of(store: &Store, id: LeagueId, filter: &Filter, game: GameId) -> Result<Option<u32>> {
    store.snapshot(|| {
        let numbers = store.numbers_matching(id, &filter.criteria(store, id)?)?;
        Ok(numbers.binary_search(&game.number()).ok().filter(|_| game.league() == id).map(|place| place as u32))
    })
}
