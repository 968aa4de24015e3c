//! One run of a league, from its lock to its last stored game.

use super::stage::Stage;
use super::{Control, Event, RunError, weighing};
use crate::store::{LeagueId, Shard, Store, StoreError};

/// What one run may choose for itself.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub concurrency: Option<u32>,
    pub shard: Option<Shard>,
}

pub fn default_concurrency() -> u32 {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32)
}

/// Plays what is missing of a league, but no game with a person in it.
/// Returns when that is done or `control` says stop, with every game stored.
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
            return Err(StoreError::Refused(say!("runner-cannot-shard").into()).into());
        }
        let due = store.unplayed(&drawn)?.filter(|fixture| share.shard.is_none_or(|shard| shard.holds(fixture.number)));
        let mut due = due.filter(|fixture| !league.has_person_in(fixture)).peekable();
        let planned = drawn.league.planned - drawn.league.awaited;
        let tables = share
            .concurrency
            .unwrap_or(league.concurrency_on(default_concurrency()))
            .min(planned - drawn.league.played);
        control.set_open_ended(drawn.league.is_open_ended());
        control.begin(drawn.league.played, planned, tables as usize);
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
