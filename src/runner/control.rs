//! What other threads may ask of a running league, and learn of it.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::LiveGame;
use super::load::Load;
use crate::league::Crowding;
use crate::players::Waiter;
use crate::players::console::Stream;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub played: u32,
    pub planned: u32,
    /// At the pace since the last start or pause.
    pub time_left: Option<Duration>,
    /// While the machine is too busy.
    pub crowding: Option<Crowding>,
}

#[derive(Default)]
struct State {
    played: u32,
    planned: u32,
    /// When the pace was last set going, and how many games had been played by then.
    pace_from: Option<(Instant, u32)>,
    tables: Vec<Option<Arc<LiveGame>>>,
}

/// Hears each line to and from an engine, with the engine's name and the number of its game.
pub type EngineLineListener = Arc<dyn Fn(&str, u32, Stream, &str) + Send + Sync>;

/// Serves one run.
#[derive(Default)]
pub struct Control {
    pub(super) waiter: Waiter,
    stopping: AtomicBool,
    /// Whether anyone follows the games move by move.
    pub(super) watched: bool,
    pub engine_line_listener: Option<EngineLineListener>,
    /// Called when a watched game begins, and after each of its turns.
    pub turn_listener: Option<Box<dyn Fn() + Send + Sync>>,
    state: Mutex<State>,
    load: Mutex<Load>,
    warnings: Mutex<HashSet<String>>,
}

impl Control {
    pub fn watched() -> Control {
        Control { watched: true, ..Control::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn load(&self) -> MutexGuard<'_, Load> {
        self.load.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether this run has not given the warning before.
    pub(super) fn is_news(&self, warning: &str) -> bool {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.into())
    }

    /// Holds each game before its next turn, with no clock running.
    pub fn set_paused(&self, paused: bool) {
        self.waiter.signals.paused.store(paused, Ordering::Relaxed);
        let mut state = self.state();
        state.pace_from = (!paused).then(|| (Instant::now(), state.played));
    }

    pub fn is_paused(&self) -> bool {
        self.waiter.signals.paused.load(Ordering::Relaxed)
    }

    /// Lets the running games end, and starts no more.
    pub fn stop(&self) {
        self.stopping.store(true, Ordering::Relaxed);
        self.set_paused(false);
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::Relaxed)
    }

    /// Drops the running games too. They are played again when the league resumes.
    pub fn cancel(&self) {
        self.waiter.signals.cancelled.store(true, Ordering::Relaxed);
        self.stop();
    }

    pub fn progress(&self) -> Progress {
        let State { played, planned, pace_from, .. } = *self.state();
        let time_left = pace_from.filter(|&(_, before)| played > before).map(|(since, before)| {
            since.elapsed().mul_f64(f64::from(planned.saturating_sub(played)) / f64::from(played - before))
        });
        Progress { played, planned, time_left, crowding: self.load().crowding() }
    }

    /// The game at each table, or the last one that it played.
    pub fn live_games(&self) -> Vec<Arc<LiveGame>> {
        self.state().tables.iter().flatten().cloned().collect()
    }

    pub(super) fn begin(&self, played: u32, planned: u32, tables: usize) {
        let mut state = self.state();
        state.played = played;
        state.planned = planned;
        state.pace_from = state.pace_from.or(Some((Instant::now(), played)));
        let size = tables.max(state.tables.len());
        state.tables.resize(size, None);
    }

    pub(super) fn note_turn(&self) {
        self.turn_listener.iter().for_each(|listener| listener());
    }

    pub(super) fn count_game(&self) {
        self.state().played += 1;
    }

    pub(super) fn show(&self, table: usize, game: Arc<LiveGame>) {
        self.state().tables[table] = Some(game);
    }
}
