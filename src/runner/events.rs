//! What a run tells its caller.

use crate::league::{Crowding, SlowedBot};
use crate::referee::{Objection, Record};
use crate::store::{GameRow, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{}", say!("runner-game-unplayable", number = _0, why = _1))]
    Arena(u32, String),
    #[error("{}", say!("runner-no-thread", error = _0))]
    Thread(std::io::Error),
    #[error("{}", say!("runner-rescued", error = _0, path = _1.display()))]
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
            Event::Replaying(number, why) => Some(say!("runner-replaying", number, why)),
            Event::Warning(warning) => Some((*warning).into()),
            Event::Crowded(crowding) => Some(crowding.warning()),
            Event::Waiting(why) => Some(say!("runner-waiting-to-store", why)),
            Event::Slowed(bot) => Some(say!("runner-slowed-bot", bot, advice = bot.advice())),
        }
    }
}
