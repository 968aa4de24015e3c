//! What a run tells its caller.

use crate::league::{Crowding, SlowedBot};
use crate::referee::{Objection, Record};
use crate::store::{GameRow, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("game {0} could not be played, and nobody is charged for it: {1}")]
    Arena(u32, String),
    #[error("no thread could be started for the league: {0}")]
    Thread(std::io::Error),
    #[error("{}. All its games are saved in {}; open that file, or take it in with `ringside merge`", .0, .1.display())]
    Rescued(StoreError, std::path::PathBuf),
}

pub enum Event<'a> {
    /// With the names of its first and second side.
    Started(u32, [&'a str; 2]),
    /// The game is on the disk.
    Stored(&'a GameRow, &'a Record),
    /// Something went wrong that was no player's fault, and this game is played again.
    Replaying(u32, &'a str),
    /// About a player, once in a run. The game goes on.
    Warning(&'a str),
    /// Only in a match that is refereed as fastchess would.
    Objection(&'a Objection),
    /// The machine has become too busy, or busier.
    Crowded(Crowding),
    /// Finished games cannot be stored just now, for this reason, and are held.
    Waiting(&'a StoreError),
    /// This bot is heavy, and must play under QuickJS all the same.
    Slowed(&'a SlowedBot),
}

impl Event<'_> {
    /// A sentence, for those that are not the ordinary course of a league.
    pub fn warning(&self) -> Option<String> {
        match self {
            Event::Started(..) | Event::Stored(..) | Event::Objection(_) => None,
            Event::Replaying(number, why) => Some(format!("Playing game {number} again: {why}")),
            Event::Warning(warning) => Some((*warning).into()),
            Event::Crowded(crowding) => Some(crowding.warning()),
            Event::Waiting(why) => Some(format!("Waiting to store finished games: {why}")),
            Event::Slowed(bot) => Some(format!("Warning. {bot} {}", bot.advice())),
        }
    }
}
