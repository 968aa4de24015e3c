//! Where any game is played, in a league or outside one. A fault of the arena's costs nobody the game.

use std::sync::Arc;
use std::time::Duration;

use super::broadcast::Broadcast;
use super::messages::TableMessage;
use super::{Control, LiveGame};
use crate::games::{PerSide, Side};
use crate::players::{Player, PlayerPool, Program, Waiter, Waiting};
use crate::referee::{self, Conditions, Interruption, Record, Turn};
use crate::store::GameId;
use crate::system::log::{self, Panic};

/// After this many faults of the arena's in one game, the table gives up and says why.
const ATTEMPTS: u32 = 4;

pub struct Table<'a> {
    pub index: usize,
    pub control: &'a Control,
    /// With this table's part of the cores.
    pub waiter: Waiter,
    /// Gives `None` once nobody listens.
    pub report: &'a dyn Fn(TableMessage) -> Option<()>,
}

pub struct Pairing<'a> {
    pub id: GameId,
    pub conditions: &'a Conditions,
    pub names: PerSide<String>,
    /// The turns to play on from, in place of the conditions' opening.
    pub earlier: Option<&'a [Turn]>,
}

pub enum Occupant<'a> {
    Program(&'a Program),
    /// A person, or another player from outside the pool. It is the same for every attempt, so that no reply is
    /// lost. The seat is empty only during one.
    Person(Option<Box<dyn Player>>),
}

pub struct Played {
    pub record: Record,
    /// It has no verdict yet.
    pub live: Option<Arc<LiveGame>>,
    pub waiting: PerSide<Waiting>,
}

#[derive(Debug, thiserror::Error)]
pub enum NoResult {
    #[error("{}", say!("runner-cancelled"))]
    Cancelled,
    /// The last of the arena's faults.
    #[error("{0}")]
    Faults(String),
    #[error(transparent)]
    Panicked(#[from] Panic),
}

impl Table<'_> {
    /// Repeats `attempt` after each fault of the arena's. `faults` counts those of the game with this `number`.
    pub fn persist<T>(
        &self,
        number: u32,
        faults: &mut u32,
        mut attempt: impl FnMut() -> Result<T, Interruption>,
    ) -> Result<T, NoResult> {
        loop {
            let why = match log::catch(&mut attempt)? {
                Ok(played) => return Ok(played),
                Err(Interruption::Cancelled) => return Err(NoResult::Cancelled),
                Err(Interruption::Arena(why)) => why.to_string(),
            };
            *faults += 1;
            if *faults == ATTEMPTS {
                return Err(NoResult::Faults(why));
            }
            (self.report)(TableMessage::Replaying(number, why)).ok_or(NoResult::Cancelled)?;
            std::thread::sleep(Duration::from_millis(100) * *faults);
        }
    }

    /// One attempt.
    pub fn play(
        &self,
        Pairing { id, conditions, names, earlier }: Pairing<'_>,
        occupants: &mut PerSide<Occupant<'_>>,
        pool: &mut PlayerPool,
    ) -> Result<Played, Interruption> {
        let mut players = PerSide(occupants.0.each_mut().map(|occupant| match occupant {
            Occupant::Program(program) => pool.take(program),
            Occupant::Person(person) => person.take().expect("each attempt puts the person back"),
        }));
        let mut broadcast = Broadcast::new(self.control, self.report, self.index, id);
        let outcome = match earlier {
            Some(turns) => referee::resume(conditions, turns, names, &mut players, &self.waiter, &mut broadcast),
            None => referee::play(conditions, names, &mut players, &self.waiter, &mut broadcast),
        };
        broadcast.report_waiting();
        for (side, player) in Side::BOTH.into_iter().zip(players.0) {
            match &mut occupants[side] {
                Occupant::Program(program) => pool.put_back(Program::clone(program), player),
                Occupant::Person(person) => *person = Some(player),
            }
        }
        let runtimes = PerSide(pool.take_script_notes().0.map(|note| note.map(|note| note.runtime)));
        let record = Record { runtimes, ..outcome? };
        Ok(Played { record, live: broadcast.live.take(), waiting: broadcast.waiting })
    }
}
