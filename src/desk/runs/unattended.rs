//! What a host needs of the runs, to keep leagues playing with nobody at the desk.

use std::sync::Weak;

use super::{RunFailure, Runs, State};
use crate::store::LeagueId;

impl RunFailure {
    pub(super) fn message(&self) -> String {
        match self {
            RunFailure::Error(error) => error.to_string(),
            RunFailure::Panicked(panic) => panic.to_string(),
        }
    }
}

/// Why a league is not to be played on unasked.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    /// The user has paused or stopped it.
    Ordered,
    /// Its last run failed, with this message.
    Failed(String),
}

/// Is told when a run has ended, or a halt has been lifted.
pub trait RunWatcher: Send + Sync {
    fn notice(&self);
}

impl Runs {
    /// Starts it, unless the user has paused or stopped it. Returns whether it is being played.
    pub fn play_on(&self, id: LeagueId) -> bool {
        let mut state = self.0.state();
        let may_play = state.halts.get(&id) != Some(&Halt::Ordered);
        if may_play {
            state.halts.remove(&id);
            self.0.run_of(&mut state, id, None);
        }
        may_play
    }

    pub fn halt(&self, id: LeagueId) -> Option<Halt> {
        self.0.state().halts.get(&id).cloned()
    }

    pub fn add_watcher(&self, watcher: Weak<dyn RunWatcher>) {
        self.0.state().watchers.push(watcher);
    }

    /// While it is, one table of each run rests, and so of each run that begins.
    pub fn set_core_wanted(&self, is_wanted: bool) {
        let mut state = self.0.state();
        state.is_core_wanted = is_wanted;
        state.runs.iter().for_each(|run| run.control.set_core_wanted(is_wanted));
    }

    pub fn has_lent_core(&self) -> bool {
        let state = self.0.state();
        state.runs.is_empty() || state.runs.iter().any(|run| run.control.has_lent_core())
    }
}

impl State {
    pub(super) fn tell_watchers(&mut self) {
        self.watchers.retain(|watcher| watcher.upgrade().inspect(|watcher| watcher.notice()).is_some());
    }
}
