//! What the arena may ask of any protocol, and what it hears back.

use std::time::Duration;

use super::fault::quote;
use super::{ProtocolFault, Quote, Search};
use crate::games::{GameResult, Position};
use crate::protocols::{EngineOption, Thought};

pub type Outbox = Vec<String>;

/// What an engine says of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Identity {
    pub name: Option<String>,
    pub author: Option<String>,
    pub options: Vec<EngineOption>,
    /// Empty if it names none.
    pub variants: Vec<String>,
}

impl Identity {
    /// Engines differ in the letter case of their options.
    pub fn option(&self, name: &str) -> Option<&EngineOption> {
        self.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))
    }
}

/// What one line from the engine came to.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A part of the protocol that needs nothing of the arena.
    Noted,
    /// No part of the protocol, or none that matters.
    Chatter,
    /// Its present search, as far as it has got.
    Thought(Thought),
    /// With ranks as the game counts them, and not yet checked.
    Move {
        text: String,
        offers_draw: bool,
    },
    AcceptDraw,
    Resign,
    /// It says that the game is over. It is right only if the referee agrees.
    Claim {
        /// Or else a win of its own.
        is_draw: bool,
        quoted: Quote,
    },
    /// A breach of the protocol that harms nobody.
    Warning(Warning),
    Fault(ProtocolFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    MovedWhilePondering,
}

pub trait Dialogue {
    /// Arguments for a first run that only describes the engine, and for the run that plays.
    fn arguments(&self) -> Option<[&'static str; 2]> {
        None
    }

    /// Whether its lines end in CR LF, and the engine's may end in a bare CR.
    fn uses_carriage_returns(&self) -> bool {
        false
    }

    /// Before the greeting: the start of the game that the engine is started for.
    fn foresee(&mut self, _start: &dyn Position) {}

    /// What an earlier line has settled already, so that no further one will come for it.
    fn event_in_hand(&mut self) -> Option<Event> {
        None
    }

    fn greet(&mut self, out: &mut Outbox);

    /// After so long a silence, go on without a proper greeting. `None` if the protocol demands one.
    fn greeting_optional_after(&self) -> Option<Duration> {
        None
    }

    fn forgo_greeting(&mut self) {}

    /// Whether it has answered that it does not know the greeting, so that waiting is of no use.
    fn has_refused_greeting(&self) -> bool {
        false
    }

    /// Whether its process may play another game.
    fn is_reusable(&self) -> bool {
        true
    }

    /// Called now and then while an answer is slow to come.
    fn nudge(&mut self, _out: &mut Outbox) {}

    fn identity(&self) -> &Identity;

    /// The answer that must come before anything more is said, for a message if it never does.
    fn awaited(&self) -> Option<&'static str>;

    /// `option` is one of the engine's own.
    fn set_option(&mut self, option: &EngineOption, value: &str, out: &mut Outbox);

    /// `start` has no moves yet.
    fn new_game(&mut self, start: &Search, ponder: bool, out: &mut Outbox);

    /// From now on, no option is set that neither the user nor the game asks for.
    fn leave_defaults(&mut self) {}

    /// A promise: until the next game, the start stays and no move is taken back, but for a guess to ponder on.
    fn follow_one_game(&mut self) {}

    /// Brings the engine to the position, off the clock. [`Dialogue::go`] follows once nothing is awaited.
    fn prepare(&mut self, search: Search, out: &mut Outbox);

    fn go(&mut self, out: &mut Outbox);

    /// How long into this search the arena must call [`Dialogue::hurry`], where the protocol has no clock.
    fn time_to_hurry(&self) -> Option<Duration> {
        None
    }

    fn hurry(&mut self, out: &mut Outbox);

    /// `search` ends with the engine's own move. Returns whether the engine now ponders.
    fn wait_for_opponent(&mut self, search: Search, out: &mut Outbox) -> bool;

    fn hear(&mut self, line: &str, out: &mut Outbox) -> Event;

    /// Of the last search, the best first, in a protocol that can tell of several.
    fn lines(&self) -> Vec<Thought> {
        Vec::new()
    }

    fn end_game(&mut self, result: Option<GameResult>, out: &mut Outbox);

    fn farewell(&self) -> &'static str {
        "quit"
    }
}

pub fn second_move(text: &str) -> Event {
    Event::Fault(ProtocolFault::MovedOutOfTurn(quote(text)))
}

/// What an engine's "I have no move" means.
pub fn no_move(search: Option<&Search>, line: &str) -> Event {
    if search.is_some_and(|search| !search.banned.is_empty() && search.allowed_moves().is_empty()) {
        return Event::Resign;
    }
    Event::Fault(ProtocolFault::DeniedHavingMove(quote(line)))
}
