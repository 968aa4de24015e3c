//! A game that can be followed while it is played.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use crate::players::console::Console;
use crate::referee::{Scoresheet, Turn, Verdict};
use crate::store::GameId;

pub struct LiveGame {
    pub id: GameId,
    /// Which of its run's tables plays it, from 0.
    pub table: usize,
    /// As it was when the referee took it up.
    pub opening: Scoresheet,
    pub console: Arc<Console>,
    turns: Mutex<Vec<Turn>>,
    verdict: OnceLock<Verdict>,
    abandoned: AtomicBool,
}

impl LiveGame {
    pub fn new(id: GameId, table: usize, sheet: &Scoresheet, console: &Arc<Console>) -> Arc<LiveGame> {
        let turns = Mutex::new(sheet.turns.clone());
        let (verdict, abandoned) = Default::default();
        Arc::new(LiveGame { id, table, opening: sheet.clone(), console: console.clone(), turns, verdict, abandoned })
    }

    pub fn add(&self, turn: &Turn) {
        self.turns().push(turn.clone());
    }

    fn turns(&self) -> MutexGuard<'_, Vec<Turn>> {
        self.turns.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn turn_count(&self) -> usize {
        self.turns().len()
    }

    pub fn turns_after(&self, known: usize) -> Vec<Turn> {
        self.turns().iter().skip(known).cloned().collect()
    }

    /// Only once the game is stored.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.get()
    }

    /// Whether it was interrupted, and so will get no verdict.
    pub fn is_abandoned(&self) -> bool {
        self.abandoned.load(Ordering::Relaxed)
    }

    pub fn conclude(&self, verdict: Verdict) {
        self.verdict.get_or_init(|| verdict);
    }

    pub fn abandon(&self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}
