//! Whatever gives an action when asked, and the processes behind it. Nothing here decides a result.

pub mod console;
mod cores;
pub mod engine;
pub mod files;
mod lounge;
pub mod oneshot;
mod person;
mod player;
pub mod process;
mod program;
pub mod sandbox;
pub mod script;
mod stopwatch;
mod time_control;
mod watch;

pub use cores::Cores;
pub use lounge::Lounge;
pub use person::Person;
pub use player::{Failure, Fault, Player, Reply, Request, Seating};
pub use program::Program;
pub use stopwatch::Waiting;
pub use time_control::{Clock, Limits, TimeControl};
pub use watch::{ClockKind, Timed, Watch};
