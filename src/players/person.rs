//! A player whose replies come from the window or the terminal.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Instant;

use super::process::Process;
use super::{Failure, Player, Program, Reply, Request, Seating, Timed, Waiter};
use crate::games::GameResult;

/// The game is cancelled if a reply is due and the sender has gone.
pub struct Person(pub Receiver<Reply>);

impl Timed for Person {
    fn process(&mut self) -> Option<&mut Process> {
        None
    }
}

impl Player for Person {
    fn adopt(&mut self, _: &Program) -> bool {
        false
    }

    fn begin(&mut self, _: &Seating<'_>, _: &Waiter) -> Result<(), Failure> {
        Ok(())
    }

    fn prepare(&mut self, _: &Request<'_>, _: &Waiter) -> Result<(), Failure> {
        Ok(())
    }

    fn go(&mut self) {}

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        match self.0.recv_timeout(until.saturating_duration_since(Instant::now())) {
            Ok(reply) => Ok(Some(reply)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Failure::Cancelled),
        }
    }

    fn is_person(&self) -> bool {
        true
    }

    fn has_resigned(&mut self) -> bool {
        self.0.try_iter().any(|reply| reply == Reply::Resign)
    }

    fn take_log(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn finish(&mut self, _: Option<GameResult>) {}
}
