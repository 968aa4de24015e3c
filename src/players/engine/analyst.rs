//! An engine that searches without an end, and tells of several lines as it goes.

use std::time::{Duration, Instant};

use super::{Engine, EnginePlayer};
use crate::players::{Failure, Player, Request, Seating, Waiter};
use crate::protocols::{Protocol, Thought};

const LISTEN_FOR: Duration = Duration::from_millis(20);
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// An engine that stops within this time is kept for the next position. Any other is ended.
const TIME_TO_STOP: Duration = Duration::from_millis(300);
/// An engine that shows no line for so long has none to show before it moves.
const TIME_TO_FIRST_LINE: Duration = Duration::from_secs(5);

pub struct Analyst {
    player: EnginePlayer,
    /// Only UCI has a search that every engine ends on request, with lines that are numbered.
    is_uci: bool,
}

impl Analyst {
    pub fn new(engine: Engine) -> Analyst {
        Analyst { is_uci: engine.protocol == Protocol::Uci, player: EnginePlayer::new(engine) }
    }

    /// Until it is cancelled or the engine ends the search. Nothing is reported if it cannot give so many lines.
    pub fn search(
        &mut self,
        seating: &Seating<'_>,
        request: &Request<'_>,
        lines: usize,
        waiter: &Waiter,
        report: &mut dyn FnMut(Vec<Thought>),
    ) -> Result<(), Failure> {
        if !self.is_uci {
            return Ok(());
        }
        let outcome = self.player.begin(seating, waiter).and_then(|()| {
            if !self.player.ask_for_lines(lines) {
                return Ok(());
            }
            self.player.prepare(request, waiter)?;
            self.player.go();
            self.follow(waiter, report)
        });
        self.player.finish(None);
        outcome
    }

    fn follow(&mut self, waiter: &Waiter, report: &mut dyn FnMut(Vec<Thought>)) -> Result<(), Failure> {
        let began = Instant::now();
        let mut looked = began;
        let mut told = Vec::new();
        while !waiter.is_cancelled() && (!told.is_empty() || began.elapsed() < TIME_TO_FIRST_LINE) {
            let has_ended = self.player.listen(Instant::now() + LISTEN_FOR)?.is_some();
            if has_ended || looked.elapsed() >= BETWEEN_REPORTS {
                looked = Instant::now();
                let lines = self.player.lines();
                if lines != told {
                    told.clone_from(&lines);
                    report(lines);
                }
            }
            if has_ended {
                return Ok(());
            }
        }
        self.player.hurry();
        let deadline = Instant::now() + TIME_TO_STOP;
        while Instant::now() < deadline && self.player.listen(deadline)?.is_none() {}
        if waiter.is_cancelled() { Err(Failure::Cancelled) } else { Ok(()) }
    }
}
