//! A game outside any league, in which a side may be a person. The runner plays it, and it is not stored.

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel, sync_channel};

use crate::analysis::ask;
use crate::games::{PerSide, Side};
use crate::players::{Limits, Person, Player, Program, Reply, TimeControl};
use crate::referee::{Conditions, Scoresheet};
use crate::runner::{self, Control, Friendly, LiveGame, NoResult, Occupant};
use crate::store::{self, BotVersion, GameId, Store};
use crate::system::log;

/// Who plays on from where. A seat without a `P` is a person's.
#[derive(Clone)]
pub struct Plan<P> {
    /// The stored game that it branches from, if any.
    pub origin: GameId,
    pub sheet: Scoresheet,
    pub seats: PerSide<Option<P>>,
    /// A move's time, for all but people.
    pub ms: u64,
    /// Whether it is a game of its own, and no branch of another.
    pub is_new: bool,
}

impl Plan<BotVersion> {
    pub fn load(self, store: &Store) -> store::Result<Plan<Program>> {
        let Plan { origin, mut sheet, seats: bots, ms, is_new } = self;
        let mut seats = PerSide([None, None]);
        for side in Side::BOTH {
            (sheet.names[side], seats[side]) = match bots[side].map(|bot| store.entrant(bot)).transpose()? {
                Some(entrant) => (entrant.name, Some(entrant.program)),
                None if bots[!side].is_some() => ("Human".into(), None),
                None => (sheet.game.side_name(side).into(), None),
            };
        }
        Ok(Plan { origin, sheet, seats, ms, is_new })
    }
}

/// Dropping it cancels the game.
pub struct FriendlyGame {
    control: Arc<Control>,
    people: PerSide<Sender<Reply>>,
}

impl FriendlyGame {
    /// Returns once the game has begun or failed to. The listeners are called from its thread.
    pub fn begin(
        plan: Plan<Program>,
        on_turn: impl Fn() + Send + Sync + 'static,
        on_end: impl FnOnce(Result<(), NoResult>) + Send + 'static,
    ) -> FriendlyGame {
        let (signal, has_begun) = sync_channel(1);
        let signal_at_end = signal.clone();
        let mut control = Control::watched();
        control.turn_listener = Some(Box::new(move || {
            let _ = signal.try_send(());
            on_turn();
        }));
        let control = Arc::new(control);
        let (first, from_first) = channel();
        let (second, from_second) = channel();
        let people = PerSide([from_first, from_second].map(Person));
        let shared = control.clone();
        std::thread::spawn(move || {
            let outcome = log::catch(|| play(plan, people, &shared)).unwrap_or_else(|panic| Err(panic.into()));
            let _ = signal_at_end.try_send(());
            on_end(outcome);
        });
        // The referee announces a game before it starts any player, so this is no wait to speak of.
        let _ = has_begun.recv();
        FriendlyGame { control, people: PerSide([first, second]) }
    }

    /// After a fault of the arena's it is another, with the same turns. `None` if the game could not begin.
    pub fn live(&self) -> Option<Arc<LiveGame>> {
        self.control.live_games().pop()
    }

    pub fn reply(&self, person: Side, reply: Reply) {
        // The referee has gone only if the game is over.
        let _ = self.people[person].send(reply);
    }
}

impl Drop for FriendlyGame {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

fn play(plan: Plan<Program>, people: PerSide<Person>, control: &Control) -> Result<(), NoResult> {
    let Plan { origin, sheet: Scoresheet { game, setup, names, turns, .. }, seats, ms, .. } = plan;
    let untimed = Limits { time: TimeControl::Unlimited, ..Limits::default() };
    let limits = PerSide::from_fn(|side| seats[side].as_ref().map_or(untimed, |bot| ask::limits(game, bot, ms)));
    let mut occupants = PerSide(people.0.map(|person| Occupant::Person(Some(Box::new(person) as Box<dyn Player>))));
    for side in Side::BOTH {
        if let Some(program) = &seats[side] {
            occupants[side] = Occupant::Program(program);
        }
    }
    let conditions = Conditions::new(game, setup, limits);
    runner::play_friendly(Friendly { id: origin, conditions, names, turns, occupants }, control)
}
