//! A game outside any league, in which a side may be a person. It is refereed, and not stored.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Sender, channel};

use anyhow::Context as _;
use eframe::egui::Context;

use super::Replay;
use crate::analysis::ask;
use crate::games::{PerSide, Side};
use crate::players::console::Console;
use crate::players::{Limits, Person, Player, PlayerPool, Program, Reply, TimeControl, Waiter};
use crate::referee::{self, Conditions, Interruption, Scoresheet, Spectator, Turn};
use crate::runner::LiveGame;
use crate::store::{self, BotId, GameId, Store};
use crate::ui::backend::CommandSender;
use crate::ui::{Command, background};

/// Who plays on from where. A seat without a `P` is a person's.
#[derive(Clone)]
pub struct Plan<P> {
    /// The stored game that it branches from, or [`Replay::UNSTORED`].
    pub origin: GameId,
    pub sheet: Scoresheet,
    pub seats: PerSide<Option<P>>,
    /// A move's time, for all but people.
    pub ms: u64,
    /// Whether it takes the place of the game on show, and is no branch of it.
    pub is_new: bool,
}

impl Plan<BotId> {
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

pub struct Sitting {
    pub plan: Plan<Program>,
    /// Goes with the person's next move.
    pub offers_draw: bool,
    people: PerSide<Sender<Reply>>,
    /// After how many turns the last reply was given, so that none is given twice.
    answered: Option<usize>,
    waiter: Waiter,
}

/// Passes the game from the referee to the window.
struct Relay {
    origin: GameId,
    begun: Sender<Arc<LiveGame>>,
    live: Option<Arc<LiveGame>>,
    context: Context,
}

impl Spectator for Relay {
    fn began(&mut self, sheet: &Scoresheet, console: &Arc<Console>) {
        let _ = self.begun.send(self.live.insert(LiveGame::new(self.origin, sheet, console)).clone());
    }

    fn played(&mut self, turn: &Turn) {
        self.live.iter().for_each(|live| live.add(turn));
        self.context.request_repaint();
    }
}

impl Drop for Relay {
    /// However the referee's thread ends, the window stops waiting for it.
    fn drop(&mut self) {
        self.live.iter().filter(|live| live.verdict().is_none()).for_each(|live| live.abandon());
        self.context.request_repaint();
    }
}

impl Sitting {
    pub fn begin(
        plan: Plan<Program>,
        command_sender: &CommandSender,
        context: &Context,
    ) -> anyhow::Result<(Sitting, Replay)> {
        let Plan { origin, sheet, seats, ms, .. } = plan.clone();
        let waiter = Waiter::default();
        let (first, from_first) = channel();
        let (second, from_second) = channel();
        let (begun, live) = channel();
        let people = PerSide([first, second]);
        let sitting = Sitting { plan, offers_draw: false, people, answered: None, waiter: waiter.clone() };
        let mut relay = Relay { origin, begun, live: None, context: context.clone() };
        let command_sender = command_sender.clone();
        background::spawn(context, move || {
            let Scoresheet { game, setup, names, turns, .. } = sheet;
            let mut pool = PlayerPool::default();
            let untimed = Limits { time: TimeControl::Unlimited, ..Limits::default() };
            let limits =
                PerSide::from_fn(|side| seats[side].as_ref().map_or(untimed, |bot| ask::limits(game, bot, ms)));
            let conditions = Conditions::new(game, setup, limits);
            let mut players =
                PerSide([(Side::First, from_first), (Side::Second, from_second)].map(|(side, replies)| {
                    seats[side]
                        .as_ref()
                        .map_or_else(|| Box::new(Person(replies)) as Box<dyn Player>, |bot| pool.take(bot))
                }));
            let outcome = referee::resume(&conditions, &turns, names, &mut players, &waiter, &mut relay);
            if let Err(Interruption::Arena(why)) = &outcome {
                command_sender.send(Command::Complain(format!("The game has stopped: {why}")));
            }
            if let (Some(live), Ok(record)) = (&relay.live, outcome) {
                live.conclude(record.verdict);
            }
        });
        // The referee announces a game before it starts any player, so this is no wait to speak of.
        Ok((sitting, Replay::of_live(live.recv().context("the game could not begin")?)?))
    }

    pub fn is_person(&self, side: Side) -> bool {
        self.plan.seats[side].is_none()
    }

    /// Whether the referee is waiting for a person, at the end of `replay`.
    pub fn awaits_person(&self, replay: &Replay) -> bool {
        let now = replay.position(replay.turns());
        let is_due = replay.is_live() && now.ending().is_none() && self.answered != Some(replay.turns());
        is_due && self.is_person(now.side_to_move())
    }

    pub fn reply(&mut self, replay: &Replay, reply: Reply) {
        // The referee has gone only if the game is over.
        let _ = self.people[replay.position(replay.turns()).side_to_move()].send(reply);
        self.answered = Some(replay.turns());
        self.offers_draw = false;
    }

    /// The same game, up to a person's last move.
    pub fn taken_back(&self, replay: &Replay) -> Option<Plan<Program>> {
        let kept = replay.sheet.turns.iter().rposition(|turn| self.is_person(turn.side))?;
        Some(Plan { sheet: replay.sheet_after(kept), is_new: false, ..self.plan.clone() })
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        self.waiter.signals.cancelled.store(true, Ordering::Relaxed);
    }
}
