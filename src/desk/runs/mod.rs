//! The leagues and seasons that are being played in the background.

mod unattended;

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub use unattended::{Halt, RunWatcher};

use super::error::DeskError;
use super::match_files::StaleFile;
use super::playing::play_league;
use super::seasons::{Events, play_season};
use super::versions::Order;
use crate::runner::{Control, Event, RunError, Share};
use crate::store::{ClubId, LeagueId, Store};
use crate::system::log::{self, Panic};

pub enum News<'a> {
    /// A league has joined the runs.
    Began,
    Event(Event<'a>),
    StaleFile(StaleFile),
    /// It is no longer among the runs.
    Ended(LeagueId, Result<(), RunFailure>),
    /// Its next event could not be set up.
    SeasonHalted(DeskError),
    SeasonPanicked(Panic),
}

pub enum RunFailure {
    Error(RunError),
    Panicked(Panic),
}

/// Dropping it cancels them all.
pub struct Runs(Arc<Shared>);

struct Shared {
    home: PathBuf,
    listener: Box<dyn Fn(News<'_>) + Send + Sync>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    runs: Vec<Run>,
    threads: Vec<JoinHandle<()>>,
    /// How often the seasons have been stopped. A season goes on while this is what it was at its start.
    season_stops: u64,
    /// The leagues that wait to be played one at a time, each with its time limit.
    waiting: VecDeque<(LeagueId, Option<Duration>)>,
    halts: HashMap<LeagueId, Halt>,
    watchers: Vec<Weak<dyn RunWatcher>>,
    is_core_wanted: bool,
}

struct Run {
    league: LeagueId,
    control: Arc<Control>,
    is_in_season: bool,
    /// Whether those that wait begin only after it.
    has_turn: bool,
    ended: Arc<OnceLock<()>>,
}

impl Runs {
    /// `listener` is called from the threads that play.
    pub fn new(home: &Path, listener: impl Fn(News<'_>) + Send + Sync + 'static) -> Runs {
        Runs(Arc::new(Shared { home: home.into(), listener: Box::new(listener), state: Mutex::default() }))
    }

    /// With its progress and its live games.
    pub fn get(&self, id: LeagueId) -> Option<Arc<Control>> {
        self.0.state().runs.iter().find(|run| run.league == id).map(|run| run.control.clone())
    }

    pub fn iter(&self) -> impl Iterator<Item = (LeagueId, Arc<Control>)> {
        Vec::from_iter(self.0.state().runs.iter().map(|run| (run.league, run.control.clone()))).into_iter()
    }

    /// Starts it, or ends its pause.
    pub fn resume(&self, id: LeagueId) {
        let mut state = self.0.state();
        state.halts.remove(&id);
        self.0.run_of(&mut state, id, None).control.set_paused(false);
    }

    /// One league at a time, before any that wait already. What the order supersedes ends at once.
    pub fn play_in_turn(&self, order: &Order) {
        let mut state = self.0.state();
        state.waiting.retain(|(id, _)| !order.superseded.contains(id) && !order.leagues.contains(id));
        order.leagues.iter().rev().for_each(|&id| state.waiting.push_front((id, order.time_limit)));
        for run in &state.runs {
            let is_overtaken = run.has_turn && order.leagues.iter().skip(1).any(|&id| id == run.league);
            if is_overtaken || order.superseded.contains(&run.league) {
                run.control.cancel();
            }
        }
        self.0.begin_next_turn(&mut state);
    }

    pub fn is_waiting(&self, id: LeagueId) -> bool {
        self.0.state().waiting.iter().any(|(waiting, _)| *waiting == id)
    }

    pub fn set_paused(&self, id: LeagueId, paused: bool) {
        let mut state = self.0.state();
        if paused {
            state.halts.insert(id, Halt::Ordered);
        } else {
            state.halts.remove(&id);
            state.tell_watchers();
        }
        drop(state);
        self.get(id).inspect(|control| control.set_paused(paused));
    }

    /// Lets its running games end. A season stops with it.
    pub fn stop(&self, id: LeagueId) {
        self.0.state().halts.insert(id, Halt::Ordered);
        self.get(id).inspect(|control| control.stop());
    }

    /// Event after event, until the season is over or one is stopped short.
    pub fn play_season(&self, club: ClubId) {
        let shared = self.0.clone();
        let mut state = self.0.state();
        let stops = state.season_stops;
        state.spawn(move || match log::catch(|| shared.play_season(club, stops)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => (shared.listener)(News::SeasonHalted(error)),
            Err(panic) => (shared.listener)(News::SeasonPanicked(panic)),
        });
    }

    pub fn stop_seasons(&self) {
        let mut state = self.0.state();
        state.season_stops += 1;
        state.runs.iter().filter(|run| run.is_in_season).for_each(|run| run.control.stop());
    }

    #[cfg(test)]
    pub fn start_with(&self, id: LeagueId, work: impl FnOnce(&Control) -> Result<(), RunError> + Send + 'static) {
        self.0.start(&mut self.0.state(), id, work);
    }
}

impl State {
    fn spawn(&mut self, work: impl FnOnce() + Send + 'static) {
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(std::thread::spawn(work));
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn begin_next_turn(self: &Arc<Self>, state: &mut State) {
        if state.runs.iter().all(|run| !run.has_turn)
            && let Some((id, time_limit)) = state.waiting.pop_front()
        {
            self.run_of(state, id, time_limit).has_turn = true;
        }
    }

    /// It is started if need be.
    fn run_of<'a>(self: &Arc<Self>, state: &'a mut State, id: LeagueId, time_limit: Option<Duration>) -> &'a mut Run {
        let place = state.runs.iter().position(|run| run.league == id).unwrap_or_else(|| {
            let shared = self.clone();
            self.start(state, id, move |control| shared.play(id, time_limit, control));
            state.runs.len() - 1
        });
        &mut state.runs[place]
    }

    /// However `work` ends, the listener is told.
    fn start(
        self: &Arc<Self>,
        state: &mut State,
        id: LeagueId,
        work: impl FnOnce(&Control) -> Result<(), RunError> + Send + 'static,
    ) {
        let control = Arc::new(Control::watched());
        control.set_core_wanted(state.is_core_wanted);
        let ended = Arc::<OnceLock<()>>::default();
        state.runs.push(Run {
            league: id,
            control: control.clone(),
            is_in_season: false,
            has_turn: false,
            ended: ended.clone(),
        });
        let shared = self.clone();
        state.spawn(move || {
            (shared.listener)(News::Began);
            let outcome = match log::catch(|| work(&control)) {
                Ok(outcome) => outcome.map_err(RunFailure::Error),
                Err(panic) => {
                    control.live_games().iter().for_each(|game| game.abandon());
                    Err(RunFailure::Panicked(panic))
                }
            };
            control.cancel();
            let mut state = shared.state();
            state.runs.retain(|run| run.league != id);
            if let Err(failure) = &outcome {
                state.halts.entry(id).or_insert(Halt::Failed(failure.message()));
            }
            shared.begin_next_turn(&mut state);
            state.tell_watchers();
            drop(state);
            ended.get_or_init(|| ());
            (shared.listener)(News::Ended(id, outcome));
        });
    }

    fn play(&self, id: LeagueId, time_limit: Option<Duration>, control: &Control) -> Result<(), RunError> {
        let warn = |file| (self.listener)(News::StaleFile(file));
        let began = Instant::now();
        let announce = |event: Event<'_>| {
            if matches!(event, Event::Stored(..)) && time_limit.is_some_and(|limit| began.elapsed() >= limit) {
                control.stop();
            }
            (self.listener)(News::Event(event))
        };
        play_league(&Store::reopen(&self.home)?, id, Share::default(), control, warn, announce)
    }

    fn play_season(self: &Arc<Self>, club: ClubId, stops: u64) -> Result<(), DeskError> {
        play_season(&Store::reopen(&self.home)?, club, Events::All, |league| {
            let mut state = self.state();
            if state.season_stops != stops {
                return Ok(ControlFlow::Break(()));
            }
            let run = self.run_of(&mut state, league, None);
            run.is_in_season = true;
            let ended = run.ended.clone();
            drop(state);
            ended.wait();
            Ok(if self.state().season_stops == stops { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })
    }
}

impl Drop for Runs {
    /// Waits, so that games which have just ended still reach the disk.
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.season_stops += 1;
        state.waiting.clear();
        state.runs.iter().for_each(|run| run.control.cancel());
        let threads = std::mem::take(&mut state.threads);
        drop(state);
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}
