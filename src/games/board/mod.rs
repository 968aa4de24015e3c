//! What games of pieces on squares have in common, beyond [`super::Position`].
//!
//! A canonical move is its squares, then any promotion, in lower case: `e2e4`, `e7e8q`, `h2e2`, `24x15x6`.

mod bot_state;
mod cause;
mod diagram;
mod game;
mod history;
mod past;
mod position;
mod refusal;
mod remark;
pub(super) mod search;
mod square;
mod variant;

#[cfg(test)]
pub(super) mod tests;

pub use cause::{BoardCause, Progress};
pub(super) use diagram::{Diagram, MAX_QUIET_PLIES};
pub(super) use game::BoardGame;
pub(super) use history::diagram_of;
pub(super) use refusal::{Refusal, clip};
pub use remark::{Deed, Remark};
pub use square::{Path, Piece, Square};
pub use variant::Variant;
