//! Whatever gives an action when asked, and the processes behind it. Nothing here decides a result.

mod arena_fault;
pub mod console;
mod cores;
pub mod engine;
mod fault;
pub mod files;
pub mod json;
pub mod marks;
pub mod oneshot;
mod person;
mod player;
mod pool;
pub mod process;
mod program;
pub mod sandbox;
pub mod script;
mod stopwatch;
pub mod strength;
mod time_control;
mod waiter;

pub use arena_fault::ArenaFault;
pub use cores::Cores;
pub use fault::{Breach, Failure, Fault, FaultCause, ForbiddenDeed, ProgramFault, ScriptFault, WrongAnswer};
pub use person::Person;
pub use player::{Player, Reply, Request, Seating};
pub use pool::PlayerPool;
pub use program::Program;
pub use stopwatch::Waiting;
pub use time_control::{Clock, Limits, TimeControl};
pub use waiter::{ClockKind, Timed, Waiter};
