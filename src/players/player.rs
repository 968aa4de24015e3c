//! The seam between the referee and every kind of player.

use std::time::{Duration, Instant};

use super::{Clock, Program, Watch};
use crate::games::{Game, PerSide, Position, Reason, Side};

/// What a player did wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub reason: Reason,
    /// A clause for people, such as "it ran out of memory".
    pub cause: String,
    /// In the player's source.
    pub line: Option<u32>,
}

impl Fault {
    pub fn new(reason: Reason, cause: impl Into<String>) -> Fault {
        Fault { reason, cause: cause.into(), line: None }
    }

    pub fn timeout(limit: Duration) -> Fault {
        Fault::new(Reason::Timeout, format!("it went past its time limit of {} ms", limit.as_millis()))
    }
}

/// Why no action came.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Player(Fault),
    /// Not the player's doing, so the game is played again.
    Arena(String),
    Cancelled,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Failure::Player(fault)
    }
}

/// What a player is told before a game.
pub struct Seating {
    pub game: &'static dyn Game,
    pub side: Side,
    pub seed: u64,
    pub clock: Clock,
    /// Whether scripts get `arena.simulate`.
    pub offer_simulate: bool,
}

/// What a player is told before a turn.
pub struct Request<'a> {
    pub position: &'a dyn Position,
    /// Single moves played so far.
    pub turn: usize,
    pub clocks: &'a PerSide<Clock>,
}

pub struct Reply {
    /// For [`Position::play`]; nobody has checked it yet.
    pub action: String,
}

/// Each turn the referee calls `prepare`, starts the clock, calls `go`, and calls `listen` until a reply comes.
pub trait Player {
    /// Takes over from another game as `program`, if that can be done without starting anew.
    fn adopt(&mut self, program: &Program) -> bool;

    fn begin(&mut self, seating: &Seating, watch: &Watch) -> Result<(), Failure>;

    /// All work that must not count as thinking time.
    fn prepare(&mut self, request: &Request<'_>, watch: &Watch) -> Result<(), Failure>;

    fn go(&mut self);

    /// Returns by `until`, with `None` if the player is still thinking.
    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure>;

    /// What the player has logged since the last call.
    fn take_log(&mut self) -> Vec<String>;

    /// The game is over, in whatever way. A player that is still thinking must be silenced.
    fn finish(&mut self);
}
