//! The built-in search: one alpha-beta for every board game. It counts nodes and never time, so it gives the same
//! answer on any machine.

mod node;
mod ordering;
mod root;
mod score;
mod table;
mod tree;

#[cfg(test)]
mod tests;

pub use node::{Candidate, Node, Outcome, mix};
pub use root::Root;
pub use score::Estimate;

/// How much a search may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// The nodes that a release build visits in about this many milliseconds. The first depth is always finished.
    Nominal {
        ms: u64,
    },
    Endless,
}

/// A line, and how it ends for the side that begins it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub estimate: Estimate,
    /// Canonical and never empty. They may run past a draw by repetition.
    pub actions: Vec<String>,
}

/// A search of one position, in a game that is not over. `stop` is asked often, and ends a call at once.
pub trait Lookahead: Send {
    /// The best `lines`, one move deeper than before. `None` if stopped, out of work, or nothing more can be found.
    fn deepen(&mut self, lines: usize, stop: &dyn Fn() -> bool) -> Option<Vec<Finding>>;

    /// The last that [`Lookahead::deepen`] has finished.
    fn depth(&self) -> u32;

    /// Any legal action, to that same depth. `None` if stopped, or if the action is not legal.
    fn weigh(&mut self, action: &str, stop: &dyn Fn() -> bool) -> Option<Finding>;
}
