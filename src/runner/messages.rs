//! What a table tells the thread that keeps the records.

use std::sync::Arc;

use super::LiveGame;
use super::starvation::StarvedEngine;
use crate::competition::Fixture;
use crate::league::Crowding;
use crate::referee::{Objection, Record};
use crate::store::PackedGame;

pub struct Finished {
    pub game: PackedGame,
    pub record: Record,
    pub live: Option<Arc<LiveGame>>,
    pub starved: Option<StarvedEngine>,
}

pub enum TableMessage {
    Started(Fixture),
    Finished(Box<Finished>),
    Replaying(u32, String),
    Unplayable(u32, String),
    Warning(String),
    Objection(Box<Objection>),
    Crowded(Crowding),
    /// One game more that was played again, or kept, with a starved engine.
    Starved(Crowding),
}

impl TableMessage {
    pub fn finished(&self) -> Option<&Finished> {
        if let TableMessage::Finished(finished) = self { Some(finished) } else { None }
    }
}
