//! One thread of the pool.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use super::live::Broadcast;
use super::{Control, LiveGame};
use crate::competition::Fixture;
use crate::games::{PerSide, Side};
use crate::league::League;
use crate::players::Lounge;
use crate::referee::{self, Interruption, Record};
use crate::store::{LeagueId, PackedGame};

/// After this many faults of the arena's in one game, the league stops and says why.
const ATTEMPTS: u32 = 4;

pub struct Finished {
    pub game: PackedGame,
    pub record: Record,
    pub live: Option<Arc<LiveGame>>,
}

pub enum Report {
    Started(Fixture),
    Finished(Box<Finished>),
    Replaying(u32, String),
    Unplayable(u32, String),
}

impl Report {
    pub fn finished(&self) -> Option<&Finished> {
        if let Report::Finished(finished) = self { Some(finished) } else { None }
    }
}

pub struct Table<'a> {
    pub index: usize,
    pub id: LeagueId,
    pub league: &'a League,
    pub control: &'a Control,
    pub reports: SyncSender<Report>,
}

impl Table<'_> {
    pub fn serve(self, next: &(dyn Fn() -> Option<Fixture> + Sync)) {
        let mut lounge = Lounge::default();
        while self.control.watch.hold_while_paused().is_ok() && !self.control.is_stopping() {
            let Some(fixture) = next() else { return };
            if self.reports.send(Report::Started(fixture)).is_err() {
                return;
            }
            for attempt in 1..=ATTEMPTS {
                let report = match self.play(&fixture, &mut lounge) {
                    Ok(finished) => Report::Finished(Box::new(finished)),
                    Err(Interruption::Cancelled) => return,
                    Err(Interruption::Arena(why)) if attempt < ATTEMPTS => Report::Replaying(fixture.number, why),
                    Err(Interruption::Arena(why)) => Report::Unplayable(fixture.number, why),
                };
                let again = matches!(report, Report::Replaying(..));
                if self.reports.send(report).is_err() || !again {
                    break;
                }
                std::thread::sleep(Duration::from_millis(100) * attempt);
            }
            std::thread::sleep(Duration::from_millis(self.league.settings().rest_ms));
        }
    }

    fn play(&self, fixture: &Fixture, lounge: &mut Lounge) -> Result<Finished, Interruption> {
        let entrants = PerSide(fixture.seats.0.map(|seat| &self.league.entrants()[seat]));
        let mut players = PerSide::from_fn(|side| lounge.take(self.league.program(fixture.seats[side])));
        let names = PerSide::from_fn(|side| entrants[side].name.clone());
        let id = self.id.game(fixture.number);
        let mut broadcast = Broadcast { control: self.control, table: self.index, id, live: None };
        let conditions = self.league.conditions(fixture);
        let outcome = referee::play(&conditions, names, &mut players, &self.control.watch, &mut broadcast);
        for (side, player) in Side::BOTH.into_iter().zip(players.0) {
            lounge.put_back(self.league.program(fixture.seats[side]).clone(), player);
        }
        let runtimes = PerSide(lounge.take_script_notes().0.map(|note| note.map(|note| note.runtime)));
        let record = outcome.inspect_err(|_| broadcast.live.iter().for_each(|live| live.abandon()))?;
        let record = Record { runtimes, ..record };
        let mut game = PackedGame::new(id, fixture.seats, &record);
        game.twin = fixture.twin.map(|number| self.id.game(number));
        Ok(Finished { game, record, live: broadcast.live })
    }
}
