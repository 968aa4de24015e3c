//! One thread of the pool.

use std::time::{Duration, Instant};

use super::Control;
use super::messages::{Finished, TableMessage};
use super::starvation::{self, StarvedEngine};
use super::table::{NoResult, Occupant, Pairing, Table};
use crate::competition::Fixture;
use crate::games::PerSide;
use crate::league::{Crowding, League};
use crate::players::PlayerPool;
use crate::referee::{Explanation, Interruption, Record};
use crate::store::{LeagueId, PackedGame};

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

pub struct TableThread<'a> {
    pub table: Table<'a>,
    pub id: LeagueId,
    pub league: &'a League,
}

/// A place among the games that may run at once. It is given back even by a panic, or other tables would wait for it.
struct GameSlot<'a>(&'a Control);

impl Drop for GameSlot<'_> {
    fn drop(&mut self) {
        self.0.load().end_game();
    }
}

impl TableThread<'_> {
    pub fn serve(self, next: &(dyn Fn() -> Option<Fixture> + Sync)) {
        let mut pool = PlayerPool::default();
        while self.table.control.waiter.hold_while_paused().is_ok() && !self.table.control.is_stopping() {
            if !self.table.control.load().begin_game() {
                std::thread::sleep(BETWEEN_LOOKS);
                continue;
            }
            let slot = GameSlot(self.table.control);
            if next().and_then(|fixture| self.decide(&fixture, &mut pool)).is_none() {
                return;
            }
            drop(slot);
            self.rest();
        }
    }

    /// In short pieces, so that nobody waits for the rest to stop the league.
    fn rest(&self) {
        let end = Instant::now() + Duration::from_millis(self.league.settings().rest_ms);
        while Instant::now() < end && !self.table.control.is_stopping() {
            std::thread::sleep(end.saturating_duration_since(Instant::now()).min(BETWEEN_LOOKS));
        }
    }

    fn report(&self, report: TableMessage) -> Option<()> {
        (self.table.report)(report)
    }

    /// Plays a game until it has a result that counts. `None` if the run is over.
    fn decide(&self, fixture: &Fixture, pool: &mut PlayerPool) -> Option<()> {
        self.report(TableMessage::Started(*fixture))?;
        let mut faults = 0;
        let mut is_second_chance = false;
        loop {
            let finished = match self.table.persist(fixture.number, &mut faults, || self.play(fixture, pool)) {
                Ok(finished) => finished,
                Err(NoResult::Cancelled) => return None,
                // The league winds down, so the other tables' games are still stored.
                Err(cause) => {
                    return self.report(TableMessage::Unplayable(fixture.number, cause.to_string())).and(None);
                }
            };
            if let Some(why) = self.failure_to_start(&finished.record) {
                finished.live.inspect(|live| live.abandon());
                return self.report(TableMessage::Unplayable(fixture.number, why)).and(None);
            }
            let Some(engine) = self.second_chance_for(&finished, is_second_chance) else {
                if finished.starved.is_some() {
                    self.report(TableMessage::Starved(Crowding { kept: 1, ..Crowding::default() }))?;
                }
                let is_last = self.table.control.is_last_game.is_some_and(|is_last| is_last(&finished.record));
                self.report(TableMessage::Finished(Box::new(finished)))?;
                if is_last {
                    self.table.control.cancel();
                }
                return Some(());
            };
            is_second_chance = true;
            finished.live.inspect(|live| live.abandon());
            let name = &finished.record.sheet.names[engine.side];
            let why = say!("runner-starved", name, percent = format!("{:.0}", engine.share * 100.0));
            self.report(TableMessage::Starved(Crowding { replayed: 1, ..Crowding::default() }))?;
            self.report(TableMessage::Replaying(fixture.number, why))?;
        }
    }

    /// A test would take each such forfeit as a sign of strength, and soon accept anything.
    fn failure_to_start(&self, record: &Record) -> Option<String> {
        let Explanation::Forfeited { player, turn: None, fault, .. } = &record.verdict.detail else { return None };
        self.league.settings().sprt.map(|_| say!("runner-cannot-start", player, cause = fault.cause))
    }

    /// A game is repeated once at most, so that a league ends even on a machine that stays busy. While second games
    /// fare no better than first ones, only a loss on time gets one.
    fn second_chance_for(&self, finished: &Finished, is_second_chance: bool) -> Option<StarvedEngine> {
        let mut load = self.table.control.load();
        if is_second_chance || finished.starved.is_none() {
            load.replays_are_futile = finished.starved.is_some();
            return None;
        }
        finished.starved.filter(|engine| engine.lost_on_time || !load.replays_are_futile)
    }

    fn play(&self, fixture: &Fixture, pool: &mut PlayerPool) -> Result<Finished, Interruption> {
        let id = self.id.game(fixture.number);
        let conditions = self.league.conditions(fixture);
        let names = PerSide(fixture.seats.0.map(|seat| self.league.entrants()[seat].name.clone()));
        let programs = PerSide(fixture.seats.0.map(|seat| self.league.program(seat)));
        let pairing = Pairing { id, conditions: &conditions, names, earlier: None };
        let mut played = self.table.play(pairing, &mut PerSide(programs.0.map(Occupant::Program)), pool)?;
        let is_late = self.table.control.last_game_with_console.is_some_and(|last| fixture.number > last);
        if is_late && played.record.verdict.forfeit.is_none() {
            played.record.console = Vec::new();
        }
        let mut game = PackedGame::new(id, fixture.seats, &played.record);
        game.twin = fixture.twin.map(|number| self.id.game(number));
        let starved = starvation::find(&conditions, programs, &played.waiting, &played.record.verdict);
        Ok(Finished { game, record: played.record, live: played.live, starved })
    }
}
