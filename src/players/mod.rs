//! Whatever gives an action when asked, and the processes behind it. Nothing here decides a result.

pub mod console;
mod cores;
pub mod engine;
pub mod files;
pub mod oneshot;
mod person;
mod player;
mod pool;
pub mod process;
mod program;
pub mod sandbox;
pub mod script;
mod stopwatch;
mod time_control;
mod waiter;

pub use cores::Cores;
pub use person::Person;
pub use player::{Failure, Fault, Player, Reply, Request, Seating};
pub use pool::PlayerPool;
pub use program::Program;
pub use stopwatch::Waiting;
pub use time_control::{Clock, Limits, TimeControl};
pub use waiter::{ClockKind, Timed, Waiter};
