//! People in leagues. A game with a person in it is awaited: it is played at this machine, or its result is entered.

mod corrections;
mod pairings;
mod results;

pub use corrections::Consequence;
pub(super) use corrections::follow_ruling;
pub use pairings::{Wanted, pairings, pairings_in, write_pairings};
pub use results::{Entry, enter_result, store_played, take_back};

use super::error::{Refusal, Result};
use crate::competition::Fixture;
use crate::games::PerSide;
use crate::league::Entrant;
use crate::referee::Conditions;
use crate::store::{self, BotVersion, GameId, LeagueId, LeagueTable, Store};

/// A player as a form names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Bot(BotVersion),
    Person(String),
}

/// A drawn game with a person in it, which has no result yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Awaited {
    pub id: GameId,
    pub names: PerSide<String>,
    pub is_person: PerSide<bool>,
}

impl LeagueTable {
    pub fn awaited_games(&self) -> Vec<Awaited> {
        let describe = |fixture: &Fixture| Awaited {
            id: self.league.id.game(fixture.number),
            names: self.names_in(fixture),
            is_person: PerSide(fixture.seats.0.map(|seat| self.is_person[seat])),
        };
        self.awaited.iter().map(describe).collect()
    }

    fn names_in(&self, fixture: &Fixture) -> PerSide<String> {
        PerSide(fixture.seats.0.map(|seat| self.names[seat].clone()))
    }

    /// Or why this game is not awaited.
    fn awaited_fixture(&self, id: GameId) -> Result<Fixture> {
        let fixture = Some(id.number()).filter(|&number| number > 0).and_then(|number| self.plan.fixture(number));
        let refusal = match fixture {
            Some(fixture) if self.awaited.contains(&fixture) => return Ok(fixture),
            Some(fixture) if self.has_person_in(&fixture) => Refusal::NotAwaited(id.0),
            Some(_) => Refusal::NoPersonInGame(id.0),
            None => Refusal::GameNotDrawn { game: id.0, league: id.league().0 },
        };
        Err(refusal.into())
    }
}

/// In the order of the schedule.
pub fn awaited(store: &Store, league: LeagueId) -> store::Result<Vec<Awaited>> {
    Ok(store.table(league)?.awaited_games())
}

/// All that it takes to play an awaited game at this machine. Each program has the options that the league sets.
pub fn plan(store: &Store, id: GameId) -> Result<(Conditions, PerSide<Entrant>)> {
    store.snapshot(|| {
        let fixture = store.table(id.league())?.awaited_fixture(id)?;
        let league = store.league(id.league())?;
        let entrant = |seat| Entrant { program: league.program(seat).clone(), ..league.entrants()[seat].clone() };
        Ok((league.conditions(&fixture), PerSide(fixture.seats.0.map(entrant))))
    })
}
