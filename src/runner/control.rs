//! What other threads may ask of a running league, and learn of it.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::LiveGame;
use super::load::Load;
use crate::league::Crowding;
use crate::players::console::Stream;
use crate::players::{Cores, Waiter};
use crate::referee::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub played: u32,
    pub planned: u32,
    /// Whether it plays until it is clear who is stronger. Then `planned` is only the most that it may play.
    pub is_open_ended: bool,
    /// At the pace of this run.
    pub time_left: Option<Duration>,
    /// While the machine is too busy.
    pub crowding: Option<Crowding>,
}

/// How fast a run's own games go. Those of earlier runs, and its pauses, do not count.
#[derive(Default)]
struct Pace {
    games: u32,
    /// Before the last pause.
    earlier: Duration,
    since: Option<Instant>,
}

impl Pace {
    fn spent(&self, now: Instant) -> Duration {
        self.earlier + self.since.map_or(Duration::ZERO, |since| now - since)
    }

    fn set_running(&mut self, is_running: bool, now: Instant) {
        self.earlier = self.spent(now);
        self.since = is_running.then_some(now);
    }

    fn time_for(&self, games: u32, now: Instant) -> Option<Duration> {
        (self.games > 0).then(|| self.spent(now).mul_f64(f64::from(games) / f64::from(self.games)))
    }
}

#[derive(Default)]
struct State {
    played: u32,
    planned: u32,
    is_open_ended: bool,
    pace: Pace,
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
    /// Whether a game is the run's last. Its table asks, so that no other game begins meanwhile.
    pub is_last_game: Option<fn(&Record) -> bool>,
    pub ends_at_objection: bool,
    /// After the game of this number, only a forfeit is stored with the engines' lines.
    pub last_game_with_console: Option<u32>,
    /// Whether the first Ctrl-C drops the running games.
    pub is_cancelled_at_once: bool,
    state: Mutex<State>,
    load: Mutex<Load>,
    warnings: Mutex<HashSet<String>>,
}

impl Control {
    pub fn watched() -> Control {
        Control { watched: true, ..Control::default() }
    }

    /// The tables share these in equal parts.
    pub fn use_cores(&mut self, cores: Cores) {
        self.waiter.cores = cores;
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
        self.state().pace.set_running(!paused, Instant::now());
    }

    pub fn is_paused(&self) -> bool {
        self.waiter.signals.paused.load(Ordering::Relaxed)
    }

    /// Asks one table to rest from the end of its turn on.
    pub fn set_core_wanted(&self, is_wanted: bool) {
        self.waiter.signals.core_loan.set_wanted(is_wanted);
    }

    pub fn has_lent_core(&self) -> bool {
        self.waiter.signals.core_loan.is_lent()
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
        let crowding = self.load().crowding();
        let state = self.state();
        let State { played, planned, is_open_ended, ref pace, .. } = *state;
        let time_left = pace.time_for(planned.saturating_sub(played), Instant::now()).filter(|_| !is_open_ended);
        Progress { played, planned, is_open_ended, time_left, crowding }
    }

    /// The game at each table, or the last one that it played.
    pub fn live_games(&self) -> Vec<Arc<LiveGame>> {
        self.state().tables.iter().flatten().cloned().collect()
    }

    pub(super) fn begin(&self, played: u32, planned: u32, tables: usize) {
        let mut state = self.state();
        state.played = played;
        state.planned = planned;
        state.pace.set_running(!self.is_paused(), Instant::now());
        let size = tables.max(state.tables.len());
        state.tables.resize(size, None);
    }

    pub(super) fn set_open_ended(&self, is_open_ended: bool) {
        self.state().is_open_ended = is_open_ended;
    }

    pub(super) fn note_turn(&self) {
        self.turn_listener.iter().for_each(|listener| listener());
    }

    pub(super) fn count_game(&self) {
        let mut state = self.state();
        state.played += 1;
        state.pace.games += 1;
    }

    pub(super) fn show(&self, table: usize, game: Arc<LiveGame>) {
        self.state().tables[table] = Some(game);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_run_takes_no_pace_from_the_games_that_it_found() {
        let control = Control::default();
        // In this order, as Resume does it.
        control.set_paused(false);
        control.begin(80, 100, 1);
        assert_eq!(control.progress().time_left, None);
        control.count_game();
        assert_eq!((control.progress().played, control.state().pace.games), (81, 1));
        assert!(control.progress().time_left.is_some());
        control.set_open_ended(true);
        assert_eq!(control.progress().time_left, None);
    }

    #[test]
    fn a_pause_neither_counts_nor_forgets_the_time_before_it() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut pace = Pace::default();
        pace.set_running(true, at(0));
        pace.set_running(false, at(50));
        pace.set_running(true, at(1000));
        pace.games = 2;
        assert_eq!(pace.time_for(10, at(1010)), Some(Duration::from_secs(300)));
    }
}
