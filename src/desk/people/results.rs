//! The two ways in which an awaited game gets its result.

use super::corrections::{self, Consequence};
use crate::competition::Fixture;
use crate::desk::error::{Refusal, Result};
use crate::desk::rulings::valid_note;
use crate::games::{GameResult, PerSide, Reason, Setup};
use crate::players::TimeControl;
use crate::referee::{Conditions, Explanation, Record, Scoresheet, Verdict};
use crate::store::{GameId, LeagueTable, PackedGame, Store, StoreError};
use crate::words::people::{CORRECTION_NOTE, TAKING_BACK_NOTE};

/// What entering a result did.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    New,
    /// It stood so already.
    Same,
    Corrected {
        before: GameResult,
        consequences: Vec<Consequence>,
    },
}

/// Stores a game without moves. If the game has a result, a ruling corrects that, with the `note`.
pub fn enter_result(store: &Store, id: GameId, result: GameResult, note: Option<&str>) -> Result<Entry> {
    let note = valid_note(note.unwrap_or(CORRECTION_NOTE))?;
    store.transaction(|| {
        let table = table_of(store, id)?;
        match standing_result(store, &table, id)? {
            Some(before) if before == result => Ok(Entry::Same),
            Some(before) => {
                let consequences = corrections::correct(store, &table, id, Some(result), &note)?;
                Ok(Entry::Corrected { before, consequences })
            }
            None => {
                let fixture = table.awaited_fixture(id)?;
                let conditions = store.stored_league(id.league())?.conditions(&fixture);
                let record = without_moves(conditions, table.names_in(&fixture), result)?;
                commit(store, &table, &fixture, &record).map(|()| Entry::New)
            }
        }
    })
}

/// The game is awaited again. What was stored of it is kept with the ruling.
pub fn take_back(store: &Store, id: GameId, note: Option<&str>) -> Result<Entry> {
    let note = valid_note(note.unwrap_or(TAKING_BACK_NOTE))?;
    store.transaction(|| {
        let table = table_of(store, id)?;
        let Some(before) = standing_result(store, &table, id)? else {
            return table.awaited_fixture(id).map(|_| Entry::Same);
        };
        Ok(Entry::Corrected { before, consequences: corrections::correct(store, &table, id, None, &note)? })
    })
}

/// For a game that was begun from [`super::plan`]. It is refused if it has had a result or other players since.
pub fn store_played(store: &Store, id: GameId, record: &Record) -> Result<()> {
    store.transaction(|| {
        let table = store.table(id.league())?;
        let fixture = table.awaited_fixture(id)?;
        if table.names_in(&fixture) != record.sheet.names {
            return Err(Refusal::NotAwaited(id.0).into());
        }
        commit(store, &table, &fixture, record)
    })
}

/// A board's number is easily typed for an id, and the error must not then speak of a league.
fn table_of(store: &Store, id: GameId) -> Result<LeagueTable> {
    match store.table(id.league()) {
        Err(StoreError::Refused(_)) => Err(Refusal::NoSuchGame(id.0).into()),
        table => Ok(table?),
    }
}

fn standing_result(store: &Store, table: &LeagueTable, id: GameId) -> Result<Option<GameResult>> {
    let Some(game) = store.games_numbered(id.league(), id.number()..id.number() + 1)?.pop() else { return Ok(None) };
    if !game.seats.0.iter().any(|&seat| table.is_person[seat]) {
        return Err(Refusal::NoPersonInGame(id.0).into());
    }
    Ok(Some(game.line.result))
}

fn without_moves(conditions: Conditions, names: PerSide<String>, result: GameResult) -> Result<Record> {
    let Conditions { game, setup, .. } = conditions;
    let start = game.start(&setup).map_err(|error| StoreError::Unreadable(error.0))?;
    let detail = Explanation::Entered { winner: result.winner().map(|side| names[side].clone()) };
    let setup = Setup { position: Some(start.text()), ..setup };
    // The league's clocks did not time it. No time at all would mark it as imported.
    let time = Some(PerSide([TimeControl::Unlimited; 2]));
    let sheet = Scoresheet { game, setup, names, turns: Vec::new(), time };
    Ok(Record::new(sheet, Verdict { result, reason: Reason::Recorded, detail, forfeit: None }))
}

/// Also draws what was waiting for it.
fn commit(store: &Store, table: &LeagueTable, fixture: &Fixture, record: &Record) -> Result<()> {
    let league = table.league.id;
    let mut game = PackedGame::new(league.game(fixture.number), fixture.seats, record);
    game.twin = fixture.twin.map(|number| league.game(number));
    store.commit_run(league, table.league.revision, std::iter::once(&game))?;
    Ok(store.draw_next(league).map(drop)?)
}
