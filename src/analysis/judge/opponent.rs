//! The built-in search as a player.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use super::shots;
use crate::games::{GameResult, Position, Work};
use crate::players::process::Process;
use crate::players::{ArenaFault, Failure, Player, Program, Reply, Request, Seating, Timed, Waiter};

/// A move takes no more than one such part of what is left on a clock.
const PARTS_OF_CLOCK: u32 = 30;

struct Task {
    position: Box<dyn Position>,
    time: Duration,
    depth: Option<u32>,
}

pub struct SearchingPlayer {
    move_time: Duration,
    task: Option<Task>,
    answer: Option<Receiver<Option<String>>>,
    /// Ends the search that is running.
    waiter: Waiter,
}

impl Task {
    fn best_action(&self, waiter: &Waiter) -> Option<String> {
        let Some(board) = self.position.as_board() else {
            let look = if self.depth.is_some() { shots::rough_opinion } else { shots::opinion };
            return look(&*self.position, 1, waiter).ok()?.best().map(String::from);
        };
        let began = Instant::now();
        let mut lookahead = board.lookahead(Work::Nominal { ms: self.time.as_millis() as u64 });
        let mut best = None;
        while self.depth.is_none_or(|depth| best.is_none() || lookahead.depth() < depth) {
            let has_move = best.is_some();
            let stop = || waiter.is_cancelled() || (has_move && began.elapsed() > self.time);
            let Some(findings) = lookahead.deepen(1, &stop) else { break };
            best = Some(findings.first()?.actions.first()?.clone());
        }
        best
    }
}

impl SearchingPlayer {
    pub fn new(move_time: Duration) -> SearchingPlayer {
        SearchingPlayer { move_time, task: None, answer: None, waiter: Waiter::default() }
    }
}

impl Timed for SearchingPlayer {
    fn process(&mut self) -> Option<&mut Process> {
        None
    }
}

impl Player for SearchingPlayer {
    fn adopt(&mut self, _: &Program) -> bool {
        false
    }

    fn begin(&mut self, _: &Seating<'_>, _: &Waiter) -> Result<(), Failure> {
        self.waiter = Waiter::default();
        Ok(())
    }

    fn prepare(&mut self, request: &Request<'_>, _: &Waiter) -> Result<(), Failure> {
        let left = request.clocks[request.position.side_to_move()].remaining;
        let time = self.move_time.min(left / PARTS_OF_CLOCK);
        self.task = Some(Task { position: request.position.duplicate(), time, depth: request.limits.depth });
        Ok(())
    }

    /// On a thread, since the referee takes a wait that comes back late for a laptop's sleep.
    fn go(&mut self) {
        let (sender, answer) = channel();
        let task = self.task.take();
        let waiter = self.waiter.clone();
        let search = move || drop(sender.send(task.and_then(|task| task.best_action(&waiter))));
        self.answer = std::thread::Builder::new().spawn(search).ok().map(|_| answer);
    }

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        let answer = self.answer.as_ref().ok_or(Failure::Arena(ArenaFault::NoThread))?;
        match answer.recv_timeout(until.saturating_duration_since(Instant::now())) {
            Ok(Some(action)) => Ok(Some(Reply::Action { action, offers_draw: false })),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Ok(None) | Err(RecvTimeoutError::Disconnected) => {
                Err(Failure::Arena(ArenaFault::BadInput(say!("judging-no-move").into())))
            }
        }
    }

    fn take_log(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn finish(&mut self, _: Option<GameResult>) {
        self.waiter.signals.cancelled.store(true, Ordering::Relaxed);
    }
}
