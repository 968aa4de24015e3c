//! A `json` program's process, from the start of a game to its end.

use std::time::{Duration, Instant};

use super::log::Log;
use crate::players::oneshot::launcher::{Launcher, check_output};
use crate::players::process::{Heard, Process};
use crate::players::{Failure, Fault, Timed, Waiter};
use crate::protocols::driving::ProtocolFault;
use crate::protocols::driving::json::JsonFault;

/// A longer start goes on, but on the program's clock.
const FREE_START: Duration = Duration::from_secs(10);
/// A program can think for this long before its first clock starts.
const START_LOOK: Duration = Duration::from_millis(1);
/// Several ticks of Windows' count of processor time.
const QUIET_SPAN: Duration = Duration::from_millis(50);
const INSPECT_EVERY: Duration = Duration::from_millis(20);

impl From<JsonFault> for Fault {
    fn from(cause: JsonFault) -> Fault {
        ProtocolFault::Json(cause).into()
    }
}

/// Where the exchange of two lines stands.
#[derive(PartialEq)]
enum Exchange {
    Idle,
    Asked,
    Answered(String),
}

pub struct Run {
    pub process: Process,
    pub log: Log,
    /// Its output has ended.
    pub is_closed: bool,
    exchange: Exchange,
    bytes_before_turn: u64,
    inspected: Instant,
}

impl Timed for Run {
    fn process(&mut self) -> Option<&mut Process> {
        Some(&mut self.process)
    }
}

impl Run {
    pub fn new(process: Process) -> Run {
        Run {
            process,
            log: Log::default(),
            is_closed: false,
            exchange: Exchange::Idle,
            bytes_before_turn: 0,
            inspected: Instant::now(),
        }
    }

    /// Does nothing if this turn's line has gone out already.
    pub fn ask(&mut self, line: &str) {
        if self.exchange == Exchange::Idle {
            self.process.say(line);
            self.exchange = Exchange::Asked;
        }
    }

    fn has_replied(&self) -> bool {
        self.is_closed || matches!(self.exchange, Exchange::Answered(_))
    }

    pub fn take_answer(&mut self) -> Option<String> {
        let Exchange::Answered(line) = &mut self.exchange else { return None };
        let line = std::mem::take(line);
        self.exchange = Exchange::Idle;
        Some(line)
    }

    pub fn end_turn(&mut self) -> Vec<String> {
        self.bytes_before_turn = self.process.bytes_heard();
        self.log.take()
    }

    /// Reads until an answer, the end of the output, or `until`.
    pub fn follow(&mut self, until: Instant) -> Result<(), Fault> {
        while !self.has_replied() {
            let heard = self.process.hear(until);
            check_output(self.process.bytes_heard() - self.bytes_before_turn)?;
            match heard {
                Heard::Output(line) if line.is_empty() => {}
                Heard::Output(line) if self.exchange == Exchange::Asked => self.exchange = Exchange::Answered(line),
                Heard::Output(line) => return Err(JsonFault::out_of_turn(&line).into()),
                Heard::ErrorOutput(line) => self.log.add(line),
                Heard::Closed => self.is_closed = true,
                Heard::Nothing => break,
            }
        }
        Ok(())
    }

    pub fn inspect_if_due(&mut self, launcher: &Launcher) -> Result<(), Fault> {
        if self.inspected.elapsed() >= INSPECT_EVERY {
            launcher.inspect(&self.process)?;
            self.inspected = Instant::now();
        }
        Ok(())
    }

    /// The protocol has no greeting, so a program has started when it begins to read its first `line`.
    pub fn await_start(&mut self, line: &str, launcher: &Launcher, waiter: &Waiter) -> Result<(), Failure> {
        if self.process.unread_input().is_none() {
            return self.await_quiet(launcher, waiter);
        }
        self.ask(line);
        let waited = waiter.wait(self, FREE_START, |run, until| {
            run.follow(until.min(Instant::now() + START_LOOK))?;
            run.inspect_if_due(launcher)?;
            // With its line break, the whole line is one byte longer.
            let is_reading = run.process.unread_input() <= Some(line.len() as u64);
            Ok((is_reading || run.has_replied()).then_some(()))
        });
        waited.outcome.map(drop)
    }

    /// Where the system does not tell what has been read: a program that has stopped working waits for its input.
    fn await_quiet(&mut self, launcher: &Launcher, waiter: &Waiter) -> Result<(), Failure> {
        let began = Instant::now();
        while began.elapsed() < FREE_START && !self.is_closed {
            waiter.hold_while_paused()?;
            self.follow(Instant::now() + QUIET_SPAN)?;
            self.inspect_if_due(launcher)?;
            let usage = self.process.usage();
            if usage.ran + usage.queued < QUIET_SPAN / 10 {
                break;
            }
        }
        Ok(())
    }
}
