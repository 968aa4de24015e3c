//! One stretch of a run: its table threads play, and the calling thread commits and announces.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::time::{Duration, Instant};

use super::messages::{Finished, TableMessage};
use super::table::Table;
use super::table_thread::TableThread;
use super::{Control, Event, RunError};
use crate::competition::Fixture;
use crate::league::{Crowding, League};
use crate::players::Waiter;
use crate::store::{LeagueId, LeagueRow, Reserve, Store, StoreError};

/// The most games that wait for the disk. Those that end during one commit share the next.
const BACKLOG: usize = 256;
/// The rest between commits. A flush to disk for each game would cost a fast league a tenth of its speed.
const COMMIT_REST: Duration = Duration::from_millis(100);

/// Games that can be played without looking at any result.
pub struct Stage<'a> {
    store: &'a Store,
    id: LeagueId,
    revision: i64,
    league: &'a League,
    control: &'a Control,
    is_outdated: AtomicBool,
    is_decided: Cell<bool>,
    reserve: Cell<Option<Reserve>>,
    /// What ends the run once the running games are stored.
    trouble: Cell<Option<RunError>>,
}

impl<'a> Stage<'a> {
    pub fn new(store: &'a Store, row: &LeagueRow, league: &'a League, control: &'a Control) -> Self {
        let is_outdated = Default::default();
        let trouble = Default::default();
        Stage {
            store,
            id: row.id,
            revision: row.revision,
            league,
            control,
            is_outdated,
            is_decided: Cell::new(false),
            reserve: store.reserve().into(),
            trouble,
        }
    }

    pub fn play(
        &self,
        due: impl Iterator<Item = Fixture> + Send,
        tables: usize,
        announce: &mut dyn FnMut(Event<'_>),
    ) -> Result<(), RunError> {
        let due = Mutex::new(due);
        let &Stage { id, league, control, ref is_outdated, .. } = self;
        let next = &|| due.lock().ok().filter(|_| !is_outdated.load(Ordering::Relaxed))?.next();
        std::thread::scope(|scope| {
            let (reports, inbox) = sync_channel(BACKLOG);
            let started = (0..tables).try_for_each(|index| {
                let waiter = Waiter { cores: control.waiter.cores.part(index, tables), ..control.waiter.clone() };
                let reports = reports.clone();
                let serve = move || {
                    let report = |message| reports.send(message).ok();
                    TableThread { table: Table { index, control, waiter, report: &report }, id, league }.serve(next)
                };
                std::thread::Builder::new().name(format!("table {index}")).spawn_scoped(scope, serve).map(drop)
            });
            drop(reports);
            if started.is_err() {
                control.stop();
            }
            self.keep_records(inbox, announce).inspect_err(|_| control.cancel()).and(started.map_err(RunError::Thread))
        })
    }

    fn wind_down(&self, trouble: RunError) {
        self.control.stop();
        self.trouble.set(Some(trouble));
    }

    /// The games matter more than this note, so a store that cannot take it stops nothing.
    fn note(&self, crowding: Crowding) {
        if let Err(error) = self.store.note_crowding(self.id, crowding) {
            tracing::warn!("the note on a busy machine was not stored: {error}");
        }
    }

    /// Says of each game whether it was stored. A finished game outwaits a lock, and gets the reserve of a full disk.
    fn commit(&self, games: &[&Finished], announce: &mut dyn FnMut(Event<'_>)) -> Result<Vec<bool>, StoreError> {
        loop {
            match self.store.commit_run(self.id, self.revision, games.iter().map(|finished| &finished.game)) {
                Err(error) if error.is_busy() && !self.control.waiter.is_cancelled() => {
                    announce(Event::Waiting(&error))
                }
                Err(error) if error.is_full() && self.reserve.take().is_some() => self.wind_down(error.into()),
                outcome => {
                    let (stored, is_outdated) = outcome?;
                    self.is_outdated.fetch_or(is_outdated, Ordering::Relaxed);
                    return Ok(stored);
                }
            }
        }
    }

    /// Under fastchess's rules a test ends with the very game that decides it, and later ones are dropped.
    fn commit_until_decided(
        &self,
        games: &[&Finished],
        announce: &mut dyn FnMut(Event<'_>),
    ) -> Result<Vec<bool>, StoreError> {
        let settings = self.league.settings();
        if settings.fastchess.is_none() || settings.sprt.is_none() {
            return self.commit(games, announce);
        }
        let mut stored = Vec::new();
        for game in games.chunks(1).take_while(|_| !self.is_decided.get()) {
            stored.extend(self.commit(game, announce)?);
            if self.is_outdated.load(Ordering::Relaxed) && self.store.league_row(self.id)?.decision.is_some() {
                self.is_decided.set(true);
                self.control.cancel();
            }
        }
        Ok(stored)
    }

    fn keep_records(&self, inbox: Receiver<TableMessage>, announce: &mut dyn FnMut(Event<'_>)) -> Result<(), RunError> {
        let mut rested = Instant::now();
        while let Some(reports) = gather(&inbox, rested) {
            let games: Vec<&Finished> = reports.iter().filter_map(TableMessage::finished).collect();
            let mut stored = Ok(Vec::new());
            if !games.is_empty() {
                stored = self.commit_until_decided(&games, announce);
                rested = Instant::now() + COMMIT_REST;
            }
            let mut were_stored = stored.iter().flatten();
            for report in reports {
                match report {
                    TableMessage::Started(Fixture { number, seats, .. }) => {
                        announce(Event::Started(number, seats.0.map(|seat| self.league.entrants()[seat].name.as_str())))
                    }
                    TableMessage::Finished(finished) if were_stored.next() == Some(&true) => {
                        finished.live.inspect(|live| live.conclude(finished.record.verdict.clone()));
                        self.control.count_game();
                        announce(Event::Stored(&finished.game.row, &finished.record));
                    }
                    TableMessage::Finished(finished) => finished.live.iter().for_each(|live| live.abandon()),
                    TableMessage::Replaying(number, why) => announce(Event::Replaying(number, &why)),
                    TableMessage::Crowded(crowding) => {
                        self.note(crowding);
                        announce(Event::Crowded(crowding));
                    }
                    TableMessage::Warning(warning) => announce(Event::Warning(&warning)),
                    TableMessage::Objection(objection) => announce(Event::Objection(&objection)),
                    TableMessage::Starved(crowding) => self.note(crowding),
                    TableMessage::Unplayable(number, why) => self.wind_down(RunError::Arena(number, why)),
                }
            }
            stored?;
        }
        self.trouble.take().map_or(Ok(()), Err)
    }
}

/// The next report, and all that come until `rested`. It looks only now and then, so that no table has to wake it.
fn gather(inbox: &Receiver<TableMessage>, rested: Instant) -> Option<Vec<TableMessage>> {
    let mut reports = vec![inbox.recv().ok()?];
    while reports.len() < BACKLOG {
        match inbox.try_recv() {
            Ok(report) => reports.push(report),
            Err(TryRecvError::Empty) if Instant::now() < rested => std::thread::sleep(COMMIT_REST / 10),
            Err(_) => break,
        }
    }
    Some(reports)
}
