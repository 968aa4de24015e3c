//! One thread of the pool.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use super::broadcast::Broadcast;
use super::starvation::{self, StarvedEngine};
use super::{Control, LiveGame};
use crate::competition::Fixture;
use crate::games::{PerSide, Side};
use crate::league::{Crowding, League};
use crate::players::{PlayerPool, Waiter};
use crate::referee::{self, Interruption, Record};
use crate::store::{LeagueId, PackedGame};
use crate::system::log;

/// After this many faults of the arena's in one game, the league stops and says why.
const ATTEMPTS: u32 = 4;
const BETWEEN_TRIES_FOR_ROOM: Duration = Duration::from_millis(20);

pub struct Finished {
    pub game: PackedGame,
    pub record: Record,
    pub live: Option<Arc<LiveGame>>,
    starved: Option<StarvedEngine>,
}

pub enum TableMessage {
    Started(Fixture),
    Finished(Box<Finished>),
    Replaying(u32, String),
    Unplayable(u32, String),
    Warning(String),
    Crowded(Crowding),
    /// One game more that was played again, or kept, with a starved engine.
    Starved(Crowding),
}

impl TableMessage {
    pub fn finished(&self) -> Option<&Finished> {
        if let TableMessage::Finished(finished) = self { Some(finished) } else { None }
    }
}

pub struct TableThread<'a> {
    pub index: usize,
    pub id: LeagueId,
    pub league: &'a League,
    pub control: &'a Control,
    /// With this table's part of the cores.
    pub waiter: Waiter,
    pub reports: SyncSender<TableMessage>,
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
        while self.control.waiter.hold_while_paused().is_ok() && !self.control.is_stopping() {
            if !self.control.load().begin_game() {
                std::thread::sleep(BETWEEN_TRIES_FOR_ROOM);
                continue;
            }
            let slot = GameSlot(self.control);
            if next().and_then(|fixture| self.decide(&fixture, &mut pool)).is_none() {
                return;
            }
            drop(slot);
            std::thread::sleep(Duration::from_millis(self.league.settings().rest_ms));
        }
    }

    fn report(&self, report: TableMessage) -> Option<()> {
        self.reports.send(report).ok()
    }

    /// Plays a game until it has a result that counts. `None` if the run is over.
    fn decide(&self, fixture: &Fixture, pool: &mut PlayerPool) -> Option<()> {
        self.report(TableMessage::Started(*fixture))?;
        let mut faults = 0;
        let mut is_second_chance = false;
        loop {
            let outcome = match log::catch(|| self.play(fixture, pool)) {
                Ok(outcome) => outcome,
                // The league winds down, so the other tables' games are still stored.
                Err(panic) => {
                    return self.report(TableMessage::Unplayable(fixture.number, panic.to_string())).and(None);
                }
            };
            match outcome {
                Ok(finished) => match self.second_chance_for(&finished, is_second_chance) {
                    Some(engine) => {
                        is_second_chance = true;
                        finished.live.inspect(|live| live.abandon());
                        let name = &finished.record.sheet.names[engine.side];
                        let why = format!("{name} waited for the processor {:.0}% of its time", engine.share * 100.0);
                        self.report(TableMessage::Starved(Crowding { replayed: 1, ..Crowding::default() }))?;
                        self.report(TableMessage::Replaying(fixture.number, why))?;
                    }
                    None => {
                        if finished.starved.is_some() {
                            self.report(TableMessage::Starved(Crowding { kept: 1, ..Crowding::default() }))?;
                        }
                        return self.report(TableMessage::Finished(Box::new(finished)));
                    }
                },
                Err(Interruption::Cancelled) => return None,
                Err(Interruption::Arena(why)) => {
                    faults += 1;
                    if faults == ATTEMPTS {
                        return self.report(TableMessage::Unplayable(fixture.number, why));
                    }
                    self.report(TableMessage::Replaying(fixture.number, why))?;
                    std::thread::sleep(Duration::from_millis(100) * faults);
                }
            }
        }
    }

    /// A game is repeated once at most, so that a league ends even on a machine that stays busy. While second games
    /// fare no better than first ones, only a loss on time gets one.
    fn second_chance_for(&self, finished: &Finished, is_second_chance: bool) -> Option<StarvedEngine> {
        let mut load = self.control.load();
        if is_second_chance || finished.starved.is_none() {
            load.replays_are_futile = finished.starved.is_some();
            return None;
        }
        finished.starved.filter(|engine| engine.lost_on_time || !load.replays_are_futile)
    }

    fn play(&self, fixture: &Fixture, pool: &mut PlayerPool) -> Result<Finished, Interruption> {
        let entrants = PerSide(fixture.seats.0.map(|seat| &self.league.entrants()[seat]));
        let mut players = PerSide::from_fn(|side| pool.take(self.league.program(fixture.seats[side])));
        let names = PerSide::from_fn(|side| entrants[side].name.clone());
        let id = self.id.game(fixture.number);
        let mut broadcast = Broadcast::new(self.control, &self.reports, self.index, id);
        let conditions = self.league.conditions(fixture);
        let outcome = referee::play(&conditions, names, &mut players, &self.waiter, &mut broadcast);
        broadcast.report_waiting();
        for (side, player) in Side::BOTH.into_iter().zip(players.0) {
            pool.put_back(self.league.program(fixture.seats[side]).clone(), player);
        }
        let runtimes = PerSide(pool.take_script_notes().0.map(|note| note.map(|note| note.runtime)));
        let record = outcome?;
        let record = Record { runtimes, ..record };
        let mut game = PackedGame::new(id, fixture.seats, &record);
        game.twin = fixture.twin.map(|number| self.id.game(number));
        let programs = PerSide(fixture.seats.0.map(|seat| self.league.program(seat)));
        let starved = starvation::find(&conditions, programs, &broadcast.waiting, &record.verdict);
        Ok(Finished { game, record, live: broadcast.live.take(), starved })
    }
}
