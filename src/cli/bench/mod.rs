//! `bench`: the speed figures that the docs quote.

mod alkkagi;
mod checkers;
mod figures;
mod lists;
mod measure;

use figures::Figures;
pub use measure::Bench;
