use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::JsonProgram;
use super::run::Run;
use crate::games::{Game, GameResult};
use crate::players::console::Console;
use crate::players::oneshot::launcher::{Launcher, not_seated};
use crate::players::process::{self, Heard, Process};
use crate::players::sandbox::last_words;
use crate::players::script::turn_input;
use crate::players::{
    ArenaFault, Failure, Fault, Player, Program, ProgramFault, Reply, Request, Seating, Timed, Waiter,
};
use crate::protocols::driving::json::{self, JsonFault};

/// Past its time by this much, a program has lost whatever the clock may yet excuse.
const SURELY_LATE: Duration = Duration::from_millis(40);

pub struct JsonPlayer {
    /// Dropped before the launcher's sandbox.
    seat: Option<Seat>,
    launcher: Launcher,
    options: BTreeMap<String, String>,
    was_killed_before: bool,
}

/// One game.
struct Seat {
    run: Run,
    game: &'static dyn Game,
    console: Arc<Console>,
    has_started: bool,
    next_line: String,
    /// For this turn, with the margin.
    limit: Duration,
    late_since: Option<Instant>,
    has_closed_input: bool,
    /// Found out of turn, and answered for at the next one.
    fault: Option<Fault>,
}

impl Seat {
    /// An answer that was never flushed comes out when its program ends, and the end of the input brings that about.
    fn close_input_if_late_and_idle(&mut self) {
        let is_late = self.console.running_turn().is_some_and(|(_, thought)| thought > self.limit);
        self.late_since = is_late.then(|| self.late_since.unwrap_or_else(Instant::now));
        if self.late_since.is_some_and(|since| self.run.process.has_had(SURELY_LATE, since)) {
            self.run.process.end_input();
            self.has_closed_input = true;
        }
    }

    /// Reads what is there, without waiting.
    fn catch_up(&mut self) {
        if self.fault.is_none() {
            self.fault = self.run.follow(Instant::now()).err();
        }
    }
}

impl JsonPlayer {
    pub fn new(JsonProgram { standalone, options }: JsonProgram) -> JsonPlayer {
        JsonPlayer { seat: None, launcher: Launcher::new(standalone), options, was_killed_before: false }
    }

    /// A kill is first taken for the system's doing, and the next for the program's.
    fn explain_end(&mut self) -> Failure {
        let Some(Seat { run, .. }) = &mut self.seat else { return not_seated() };
        let status = run.process.cause_of_silence();
        if let [_, Heard::ErrorOutput(rest)] = run.process.unfinished_lines()
            && !rest.is_empty()
        {
            run.log.add(rest);
        }
        let error_lines = run.log.lines();
        let last_words = last_words(&error_lines).cloned();
        let fault = match status {
            None => ProgramFault::ClosedOutput { last_words }.into(),
            Some(status) if process::was_killed_from_outside(status) => {
                let status = status.to_string();
                if !std::mem::replace(&mut self.was_killed_before, true) {
                    let file = self.launcher.program().main_file().display();
                    return Failure::Arena(ArenaFault::Killed { status }.concerning(file));
                }
                ProgramFault::KilledAgain { status }.into()
            }
            Some(status) => {
                let fault = self.launcher.judge_end(status, &error_lines).err();
                fault.unwrap_or_else(|| JsonFault::EndedEarly { last_words }.into())
            }
        };
        self.launcher.blame(fault)
    }
}

impl Timed for JsonPlayer {
    fn process(&mut self) -> Option<&mut Process> {
        self.seat.as_mut()?.run.process()
    }
}

impl Player for JsonPlayer {
    fn adopt(&mut self, program: &Program) -> bool {
        let same = program.json().filter(|other| other.standalone == *self.launcher.program());
        same.map(|other| self.options.clone_from(&other.options)).is_some()
    }

    fn begin(&mut self, seating: &Seating<'_>, _: &Waiter) -> Result<(), Failure> {
        self.seat = None;
        self.launcher.begin_game(seating.limits.sandbox)?;
        self.seat = Some(Seat {
            run: Run::new(self.launcher.start(None)?),
            game: seating.game,
            console: seating.console.clone(),
            has_started: false,
            next_line: String::new(),
            limit: Duration::ZERO,
            late_since: None,
            has_closed_input: false,
            fault: None,
        });
        Ok(())
    }

    fn prepare(&mut self, request: &Request<'_>, waiter: &Waiter) -> Result<(), Failure> {
        let seat = self.seat.as_mut().ok_or_else(not_seated)?;
        seat.fault.take().map_or(Ok(()), Err)?;
        seat.run.inspect_if_due(&self.launcher)?;
        let clock = request.clocks[request.position.side_to_move()];
        seat.limit = request.limits.time_for_move(clock).saturating_add(request.limits.margin);
        seat.late_since = None;
        seat.next_line = turn_input(seat.game, request);
        json::add_options(&mut seat.next_line, &self.options);
        if !std::mem::replace(&mut seat.has_started, true) {
            seat.run.await_start(&seat.next_line, &self.launcher, waiter)?;
        }
        Ok(())
    }

    fn go(&mut self) {
        if let Some(seat) = &mut self.seat {
            seat.run.ask(&seat.next_line);
        }
    }

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        let seat = self.seat.as_mut().ok_or_else(not_seated)?;
        seat.run.follow(until)?;
        let answer = seat.run.take_answer();
        if seat.has_closed_input && (answer.is_some() || seat.run.is_closed) {
            return Err(Fault::from(JsonFault::HeldBack { ms: seat.limit.as_millis() as u64 }).into());
        }
        let Some(line) = answer else {
            if seat.run.is_closed {
                return Err(self.explain_end());
            }
            seat.run.inspect_if_due(&self.launcher)?;
            seat.close_input_if_late_and_idle();
            return Ok(None);
        };
        let answer = json::read_answer(&line).map_err(Fault::from)?;
        let action = seat.game.action_from_json(&answer).map_err(Fault::from)?;
        Ok(Some(Reply::Action { action, offers_draw: false }))
    }

    fn attend(&mut self) {
        if let Some(seat) = &mut self.seat {
            seat.catch_up();
            seat.fault = seat.fault.take().or_else(|| seat.run.inspect_if_due(&self.launcher).err());
        }
    }

    fn take_log(&mut self) -> Vec<String> {
        let Some(seat) = &mut self.seat else { return Vec::new() };
        // What it logged before its answer came by the other pipe, and may not have been read yet.
        if cfg!(windows) {
            // There, that pipe's own thread has to pass it on.
            std::thread::yield_now();
        }
        seat.catch_up();
        seat.run.end_turn()
    }

    fn finish(&mut self, _: Option<GameResult>) {
        self.seat = None;
        self.launcher.end_game();
    }
}
