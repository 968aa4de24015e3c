//! What the index holds of a game, and adding the games that it lacks.

use rayon::prelude::*;

use super::dates;
use crate::analysis::opening_names;
use crate::desk::error::Result;
use crate::games::{GameResult, Position, Setup, Side};
use crate::referee::{Record, Scoresheet};
use crate::store::index::{Entry, Facts, NO_MOVE, StoredGame, Visit};
use crate::store::{LeagueId, LeagueRow, Store, StoreError};

const GAMES_AT_ONCE: usize = 2000;
/// In a game whose openings have no names, so many moves stand for one.
const PLIES_OF_AN_OPENING: usize = 3;

/// The positions of a game, in their order.
pub struct Trail {
    visits: Vec<Visit>,
    /// Whether the player who began has ended up with the second colour.
    is_swapped: bool,
}

impl Trail {
    pub fn with_room_for(plies: usize) -> Trail {
        Trail { visits: Vec::with_capacity(plies + 1), is_swapped: false }
    }

    /// As far as today's rules can follow the game. Without a board, it is empty.
    pub fn of(sheet: &Scoresheet) -> Trail {
        let mut trail = Trail::with_room_for(sheet.turns.len());
        let Some(mut position) = sheet.start().ok().filter(|start| start.as_board().is_some()) else { return trail };
        trail.note(0, &*position);
        for (plies, turn) in (1..).zip(&sheet.turns) {
            if position.replay(&turn.action, turn.effect.as_deref()).is_err() {
                break;
            }
            trail.note(plies, &*position);
        }
        trail
    }

    /// It takes the place of all that was noted from `plies` on.
    pub fn note(&mut self, plies: usize, position: &dyn Position) {
        let Some(board) = position.as_board() else { return };
        self.visits.truncate(plies);
        if let Some(before) = self.visits.last_mut() {
            before.next_move = board.last_move_code();
        }
        self.visits.push(Visit { key: board.key(), next_move: NO_MOVE });
        self.is_swapped = position.colour_of(Side::First) == Some(Side::Second);
    }

    /// After how many turns the position first stood.
    pub fn ply_of(&self, key: u64) -> Option<usize> {
        self.visits.iter().position(|visit| visit.key == key)
    }

    /// Of a position that came again, only the first time counts.
    pub fn into_entry(mut self, record: &Record, result: GameResult) -> Entry {
        let tag = |name: &str| {
            let found = record.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
            found.map(|(_, value)| value.trim()).filter(|value| value.contains(char::is_alphanumeric))
        };
        let (code, opening) = self.opening(&record.sheet).unwrap_or_default();
        let facts = Facts {
            event: tag("Event").or_else(|| tag("Title")).unwrap_or_default().into(),
            days: ["Date", "UTCDate", "EventDate"].into_iter().find_map(|name| dates::read(tag(name)?)),
            code,
            opening,
        };
        self.visits.sort_by_key(|visit| visit.key);
        self.visits.dedup_by_key(|visit| visit.key);
        let swapped = result.winner().filter(|_| self.is_swapped).map(|winner| GameResult::win_for(!winner));
        Entry { facts, visits: self.visits, result: swapped.unwrap_or(result) }
    }

    /// Its code and its name.
    fn opening(&self, sheet: &Scoresheet) -> Option<(String, String)> {
        if sheet.game.opening_tag().is_some() {
            return opening_names::name_of(sheet).map(|found| (found.code.into(), found.name.into()));
        }
        let start = self.visits.first()?.key;
        let usual = sheet.game.start(&Setup { position: None, ..sheet.setup.clone() }).ok()?;
        let name = if usual.as_board()?.key() == start {
            let turns = sheet.turns.iter().take(PLIES_OF_AN_OPENING);
            Vec::from_iter(turns.map(|turn| turn.action.as_str())).join(" ")
        } else {
            sheet.setup.position.clone()?
        };
        Some((String::new(), name))
    }
}

/// Whether a search would find every game as it now is.
pub fn is_indexed(store: &Store, id: LeagueId) -> Result<bool> {
    Ok(store.is_indexed(id)?)
}

/// Indexes the games that are new or have changed. `on_progress` is told how much is done, and of how much.
pub fn catch_up(store: &Store, id: LeagueId, on_progress: impl Fn(u64, u64)) -> Result<()> {
    if store.is_indexed(id)? {
        return Ok(());
    }
    let league = store.league_row(id)?;
    let mut indexer = store.begin_indexing(id)?;
    let missing = store.games_to_index(&mut indexer)?;
    // Sorting takes about a tenth as long as reading, and may take in the whole league.
    let sorting = u64::from(league.played) / 10;
    let total = missing.len() as u64 + sorting;
    let mut done = 0;
    for numbers in missing.chunks(GAMES_AT_ONCE) {
        on_progress(done, total);
        let games = store.stored_games(id, numbers)?;
        let entries = games.par_iter().map(|game| entry_of(&league, game));
        let entries = entries.collect::<std::result::Result<Vec<_>, StoreError>>()?;
        let mut indexed = games.iter().zip(&entries);
        store.transaction(|| {
            indexed.try_for_each(|(game, entry)| store.add_to_index(&mut indexer, game.id.number(), entry))
        })?;
        done += numbers.len() as u64;
    }
    Ok(store.finish_indexing(indexer, |share| on_progress(done + (share * sorting as f64) as u64, total))?)
}

fn entry_of(league: &LeagueRow, game: &StoredGame) -> std::result::Result<Entry, StoreError> {
    let record = game.record()?;
    let mut entry = Trail::of(&record.sheet).into_entry(&record, game.result);
    if !league.is_collection() {
        entry.facts.event.clone_from(&league.settings.name);
        entry.facts.days = Some(dates::day_of(game.ended));
    }
    Ok(entry)
}
