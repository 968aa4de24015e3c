//! The thread pool. Each table thread plays unplayed games; the calling thread commits and announces them.

mod broadcast;
mod control;
mod events;
mod friendly;
mod live;
mod load;
mod messages;
mod run;
mod stage;
mod starvation;
mod table;
mod table_thread;
pub mod tuning;
mod weighing;

pub use control::{Control, EngineLineListener, Progress};
pub use events::{Event, RunError};
pub use friendly::{Friendly, play_friendly};
pub use live::LiveGame;
pub use run::{Share, default_concurrency, run};
pub use table::{NoResult, Occupant};
