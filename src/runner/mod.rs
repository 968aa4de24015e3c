//! The thread pool. Each table thread plays unplayed games; the calling thread commits and announces them.

mod admission;
mod broadcast;
mod control;
mod import;
mod live;
mod load;
mod stage;
mod starvation;
mod table;
mod weighing;

pub use admission::{Admission, EntryChecker};
pub use control::{Control, EngineLineListener, Progress};
pub use import::{Imported, import};
pub use live::LiveGame;
use stage::Stage;

use crate::league::{Crowding, SlowedBot};
use crate::referee::Record;
use crate::store::{GameRow, LeagueId, Shard, Store, StoreError};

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
            Event::Started(..) | Event::Stored(..) => None,
            Event::Replaying(number, why) => Some(format!("Playing game {number} again: {why}")),
            Event::Warning(warning) => Some((*warning).into()),
            Event::Crowded(crowding) => Some(crowding.warning()),
            Event::Waiting(why) => Some(format!("Waiting to store finished games: {why}")),
            Event::Slowed(bot) => Some(format!("Warning. {bot} {}", bot.advice())),
        }
    }
}

/// What one run may choose for itself.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub concurrency: Option<u32>,
    pub shard: Option<Shard>,
}

pub fn default_concurrency() -> u32 {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32)
}

/// Plays what is missing of a league. Returns when that is done or `control` says stop, with every game stored.
pub fn run(
    store: &Store,
    id: LeagueId,
    share: Share,
    control: &Control,
    mut announce: impl FnMut(Event<'_>),
) -> Result<(), RunError> {
    let _lock = store.lock_league(id, share.shard)?;
    let mut announce = |event: Event<'_>| {
        event.warning().inspect(|warning| tracing::warn!("league {}: {warning}", id.0));
        announce(event);
    };
    let mut weighing = weighing::Weighing::default();
    let outcome = (|| loop {
        // A round at a time, and anew whenever the league's players change.
        let drawn = store.draw_next(id)?;
        let league = store.league(id)?;
        let settings = &drawn.league.settings;
        if share.shard.is_some() && (!settings.format.is_fixed() || settings.sprt.is_some()) {
            return Err(StoreError::Refused(
                "only a fixed schedule can be sharded, and not a Swiss, a knockout or an SPRT".into(),
            )
            .into());
        }
        let due = store.unplayed(&drawn)?.filter(|fixture| share.shard.is_none_or(|shard| shard.holds(fixture.number)));
        let mut due = due.peekable();
        let tables = share
            .concurrency
            .unwrap_or(league.concurrency_on(default_concurrency()))
            .min(drawn.league.planned - drawn.league.played);
        control.begin(drawn.league.played, drawn.league.planned, tables as usize);
        control.load().want(tables as usize, settings.clock);
        if due.peek().is_none() || control.is_stopping() {
            return Ok(());
        }
        league.protection().map(|protection| store.note_protection(id, protection)).transpose()?;
        weighing.weigh(store, &league, &control.waiter, &mut announce)?;
        let stage = Stage::new(store, &drawn.league, &league, control);
        stage.play(due, tables as usize, &mut announce)?;
    })();
    control.cancel();
    weighing.keep_findings(store);
    match outcome {
        Err(RunError::Store(error @ StoreError::Vanished(_))) if let Some(copy) = store.rescue() => {
            Err(RunError::Rescued(error, copy))
        }
        outcome => outcome,
    }
}
