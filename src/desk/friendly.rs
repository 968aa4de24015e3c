//! One game on a thread of its own, in which a side may be a person.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel, sync_channel};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};
use std::time::Duration;

use super::casual::{CasualError, Keeper, Lineup, Stakes};
use crate::analysis::judge::SearchingPlayer;
use crate::games::{PerSide, Side};
use crate::players::strength::{Careless, Strength};
use crate::players::{Person, Player, PlayerPool, Program, Reply};
use crate::referee::Scoresheet;
use crate::runner::{self, Control, Friendly, LiveGame, NoResult, Occupant};
use crate::store::casual::{Arrangement, Participant};
use crate::store::{self, BotVersion, GameId, Store};
use crate::system::log;

/// Who plays on from where, in a game that is not stored. A seat without a `P` is a person's.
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
                None if bots[!side].is_some() => (super::casual::UNNAMED.into(), None),
                None => (sheet.game.side_tag(side).into(), None),
            };
        }
        Ok(Plan { origin, sheet, seats, ms, is_new })
    }
}

impl From<Plan<Program>> for Lineup {
    fn from(Plan { origin, sheet, seats, ms, .. }: Plan<Program>) -> Lineup {
        let participants = PerSide(seats.0.map(|seat| seat.map_or(Participant::Person, Participant::at_full_strength)));
        Lineup::new(origin, sheet, Arrangement { participants, clock: None, move_ms: ms }, Stakes::None)
    }
}

/// What the game's thread shares with its listener and its owner.
struct Shared {
    keeper: Keeper,
    /// Why a turn could not be saved, which stops the game.
    trouble: Mutex<Option<CasualError>>,
    stored_as: OnceLock<GameId>,
    has_ended: AtomicBool,
}

/// Dropping it leaves the game.
pub struct FriendlyGame {
    control: Arc<Control>,
    shared: Arc<Shared>,
    people: PerSide<Sender<Reply>>,
}

impl FriendlyGame {
    /// Returns once the game has begun or failed to. The listeners are called from its thread.
    pub fn begin(
        lineup: Lineup,
        home: PathBuf,
        on_turn: impl Fn() + Send + Sync + 'static,
        on_end: impl FnOnce(Result<(), CasualError>) + Send + 'static,
    ) -> FriendlyGame {
        let keeper = Keeper::new(home, lineup);
        let shared =
            Arc::new(Shared { keeper, trouble: Mutex::new(None), stored_as: OnceLock::new(), has_ended: false.into() });
        let (signal, has_begun) = sync_channel(1);
        let signal_at_end = signal.clone();
        let control = Arc::new_cyclic(|weak: &Weak<Control>| {
            let weak = weak.clone();
            let shared = shared.clone();
            let mut control = Control::watched();
            control.turn_listener = Some(Box::new(move || {
                let _ = signal.try_send(());
                weak.upgrade().inspect(|control| shared.after_turn(control));
                on_turn();
            }));
            control
        });
        let (first, from_first) = channel();
        let (second, from_second) = channel();
        let people = PerSide([from_first, from_second].map(Person));
        let game = FriendlyGame { control: control.clone(), shared: shared.clone(), people: PerSide([first, second]) };
        std::thread::spawn(move || {
            let played = log::catch(|| shared.play(people, &control));
            let outcome = played.unwrap_or_else(|panic| Err(NoResult::from(panic).into()));
            if outcome.is_err() {
                control.live_games().iter().for_each(|live| live.abandon());
            }
            shared.has_ended.store(true, Ordering::Release);
            let _ = signal_at_end.try_send(());
            on_end(outcome);
        });
        // The referee announces a game before it starts any player, so this is no wait to speak of.
        let _ = has_begun.recv();
        game
    }

    pub fn lineup(&self) -> &Lineup {
        self.shared.keeper.lineup()
    }

    /// After a fault of the arena's it is another, with the same turns. `None` if the game could not begin.
    pub fn live(&self) -> Option<Arc<LiveGame>> {
        self.control.live_games().pop()
    }

    /// It is known before the live game has its verdict.
    pub fn stored_as(&self) -> Option<GameId> {
        self.shared.stored_as.get().copied()
    }

    /// With a result or without.
    pub fn has_ended(&self) -> bool {
        self.shared.has_ended.load(Ordering::Acquire)
    }

    /// Whether the last move came with an offer of a draw. An offer does not outlast an interruption.
    pub fn is_draw_offered(&self) -> bool {
        self.live()
            .and_then(|live| live.turns_after(live.opening.turns.len()).pop())
            .is_some_and(|turn| turn.offers_draw)
    }

    /// A person's clock waits for this, so that showing a move takes none of their time.
    pub fn note_shown(&self) {
        self.control.set_paused(false);
    }

    pub fn reply(&self, person: Side, reply: Reply) {
        // The referee has gone only if the game is over.
        let _ = self.people[person].send(reply);
    }

    /// At once, whoever is to move.
    pub fn resign(&self, person: Side) {
        self.reply(person, Reply::Resign);
        self.leave();
    }

    /// It stops without a result, and one that is stored can be taken up again.
    pub fn leave(&self) {
        self.control.cancel();
    }
}

impl Drop for FriendlyGame {
    fn drop(&mut self) {
        self.leave();
    }
}

fn occupant(participant: &Participant, person: Person, move_ms: u64) -> Occupant<'_> {
    let (player, care): (Box<dyn Player>, Strength) = match participant {
        Participant::Program { program, care: Strength::Full, .. } => return Occupant::Program(program),
        Participant::Program { program, care, .. } => (PlayerPool::default().take(program), *care),
        Participant::Search(strength) => (Box::new(SearchingPlayer::new(Duration::from_millis(move_ms))), *strength),
        Participant::Person => (Box::new(person), Strength::Full),
    };
    Occupant::Person(Some(if care == Strength::Full { player } else { Box::new(Careless::new(player, care)) }))
}

impl Shared {
    /// No clock is running meanwhile.
    fn after_turn(&self, control: &Control) {
        let Some(live) = control.live_games().pop() else { return };
        if let Err(error) = self.keeper.save(&live) {
            *self.trouble.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
            return control.cancel();
        }
        let last = live.turns_after(live.turn_count().saturating_sub(1)).pop();
        if last.is_some_and(|turn| self.keeper.lineup().is_timed_person(!turn.side)) {
            control.set_paused(true);
        }
    }

    fn play(&self, PerSide([first, second]): PerSide<Person>, control: &Control) -> Result<(), CasualError> {
        let Lineup { id, conditions, names, turns, arrangement, .. } = self.keeper.lineup().clone();
        let seat = |side: Side, person| occupant(&arrangement.participants[side], person, arrangement.move_ms);
        let occupants = PerSide([seat(Side::First, first), seat(Side::Second, second)]);
        let game = Friendly { id, conditions, names, turns, occupants };
        let outcome: Result<(), CasualError> = runner::play_friendly(game, control, |record| {
            if let Some(id) = self.keeper.file(record)? {
                self.stored_as.get_or_init(|| id);
            }
            Ok(())
        });
        if let Err(CasualError::Table(NoResult::Cancelled)) = outcome {
            self.trouble.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)?;
            control.live_games().iter().try_for_each(|live| self.keeper.forget_if_unplayed(live))?;
        }
        outcome
    }
}
