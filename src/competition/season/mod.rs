//! Divisions over years. A season's course is a function of who began it and of the results of its events.

mod course;
mod entry;
mod event;
mod ground;
mod progress;
mod promotion;
mod rules;
mod start;
#[cfg(test)]
mod tests;
mod ties;

pub use course::Course;
pub use event::{Decider, Event, Kind, Movement, News, Outcome, SettledTie, Title};
pub use ground::Ground;
pub use rules::{Division, Rules, Tests};
pub use start::{Application, Carried, Ladder, Request, Season, division_of};
