//! The seam between the referee and every kind of player.

use std::sync::Arc;
use std::time::Instant;

use super::console::Console;
use super::{Clock, Failure, Limits, Program, Timed, Waiter};
use crate::games::{Game, GameResult, PerSide, Position, Side};

/// What a player is told before a game.
pub struct Seating<'a> {
    pub game: &'static dyn Game,
    pub side: Side,
    pub seed: u64,
    pub start: &'a dyn Position,
    pub limits: Limits,
    /// Whether scripts get `arena.simulate`.
    pub offer_simulate: bool,
    pub console: &'a Arc<Console>,
}

/// What a player is told of the game so far.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub start: &'a dyn Position,
    /// Canonical, from `start` to `position`.
    pub moves: &'a [String],
    pub position: &'a dyn Position,
    pub clocks: &'a PerSide<Clock>,
    /// The clocks say how much time is left of `limits.time`.
    pub limits: Limits,
    /// Moves that the player should not make.
    pub banned: &'a [String],
    /// Whether the opponent offered a draw with its last move.
    pub draw_offered: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// For [`Position::play`]; nobody has checked it yet. An offer in answer to an offer accepts it.
    Action {
        action: String,
        offers_draw: bool,
    },
    AcceptDraw,
    Resign,
    /// A draw or its own win, from a player whose word is taken.
    Claim {
        is_draw: bool,
    },
}

/// Each turn the referee calls `prepare`, starts the clock, calls `go`, and calls `listen` until a reply comes.
pub trait Player: Timed {
    /// Takes over from another game as `program`, if that can be done without starting anew.
    fn adopt(&mut self, program: &Program) -> bool;

    fn begin(&mut self, seating: &Seating<'_>, waiter: &Waiter) -> Result<(), Failure>;

    /// After `begin`, a promise that saves work: each request has this game's start, and the moves of the last.
    fn follow_one_game(&mut self) {}

    /// All work that must not count as thinking time.
    fn prepare(&mut self, request: &Request<'_>, waiter: &Waiter) -> Result<(), Failure>;

    fn go(&mut self);

    /// Returns by `until`, with `None` if the player is still thinking.
    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure>;

    /// Asks a thinking player to move now.
    fn hurry(&mut self) {}

    /// Its move was accepted and the game goes on: `request` ends with that move. An engine may now ponder.
    fn wait_for_opponent(&mut self, _request: &Request<'_>) {}

    /// Called now and then while the opponent thinks, so that a full pipe never blocks the player.
    /// A fault that it finds is reported by the next `prepare` or `listen`.
    fn attend(&mut self) {}

    fn is_person(&self) -> bool {
        false
    }

    /// Asked when a game is cancelled, which is how a person resigns out of turn.
    fn has_resigned(&mut self) -> bool {
        false
    }

    /// All that an engine printed during its last search, if it keeps that.
    fn search_lines(&self) -> Option<&str> {
        None
    }

    /// What the player has logged since the last call.
    fn take_log(&mut self) -> Vec<String>;

    /// The game is over, with no result if it was interrupted. A player that is still thinking must be silenced.
    fn finish(&mut self, result: Option<GameResult>);
}
