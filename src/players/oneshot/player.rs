use std::collections::VecDeque;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::Standalone;
use super::launcher::{Launcher, check_output, not_seated};
use crate::games::GameResult;
use crate::players::marks::MarkLines;
use crate::players::process::{self, Heard, Process};
use crate::players::sandbox::last_words;
use crate::players::{
    ArenaFault, Failure, Fault, Player, Program, ProgramFault, Reply, Request, Seating, Timed, Waiter,
};

/// Of a turn's output, this many of the last lines are kept.
const LOG_LINES: usize = 40;
const LONGEST_LOG_LINE: usize = 300;
const INSPECT_EVERY: Duration = Duration::from_millis(10);

pub struct OneshotPlayer {
    launcher: Launcher,
    position: String,
    run: Option<Result<Run, Failure>>,
    /// In this turn.
    was_killed_before: bool,
    output: Output,
}

struct Run {
    process: Process,
    inspected: Instant,
}

#[derive(Default)]
struct Output {
    /// The last line on standard output that was not empty.
    answer: Option<String>,
    /// Each with whether it came from standard error.
    log: VecDeque<(String, bool)>,
    marks: MarkLines,
}

impl Output {
    fn note(&mut self, heard: Heard) {
        let shorten = |line: &str| line.trim_start_matches('\u{feff}').chars().take(LONGEST_LOG_LINE).collect();
        let entry = match heard {
            Heard::Output(line) if !line.trim().is_empty() => {
                self.answer.replace(shorten(&line)).map(|chatter| (chatter, false))
            }
            Heard::ErrorOutput(line) if !line.is_empty() => Some((shorten(&line), true)),
            _ => None,
        };
        self.log.extend(entry.filter(|(line, _): &(String, bool)| !self.marks.note(line)));
        if self.log.len() > LOG_LINES {
            self.log.pop_front();
        }
    }

    fn error_lines(&self) -> Vec<String> {
        self.log.iter().filter(|(_, is_error)| *is_error).map(|(line, _)| line.clone()).collect()
    }
}

impl OneshotPlayer {
    pub fn new(program: Standalone) -> Self {
        OneshotPlayer {
            launcher: Launcher::new(program),
            position: String::new(),
            run: None,
            was_killed_before: false,
            output: Output::default(),
        }
    }

    fn start(&mut self) -> Result<Run, Failure> {
        let mut process = self.launcher.start(Some(&self.position))?;
        process.say(&self.position);
        process.end_input();
        Ok(Run { process, inspected: Instant::now() })
    }

    /// Returns how the program ended, once it has and all its output is read.
    fn follow(&mut self, until: Instant) -> Result<Option<ExitStatus>, Failure> {
        let run = self.run.as_mut().ok_or_else(not_seated)?;
        let Run { process, inspected } = run.as_mut().map_err(|failure| failure.clone())?;
        let mut status = None;
        loop {
            match process.hear(until) {
                Heard::Closed if status.is_some() => {
                    process.unfinished_lines().into_iter().for_each(|line| self.output.note(line));
                    return Ok(status);
                }
                // Its output may close long before it ends.
                Heard::Closed => status = process.exit_status(until.saturating_duration_since(Instant::now())),
                heard => self.output.note(heard),
            }
            check_output(process.bytes_heard())?;
            if status.is_none() && inspected.elapsed() >= INSPECT_EVERY {
                *inspected = Instant::now();
                self.launcher.inspect(process)?;
            }
            if status.is_none() && Instant::now() >= until {
                return Ok(None);
            }
        }
    }

    fn judge(&mut self, status: ExitStatus) -> Result<Reply, Fault> {
        let error_lines = self.output.error_lines();
        self.launcher.judge_end(status, &error_lines)?;
        let last_words = last_words(&error_lines).cloned();
        let action = self.output.answer.take();
        let action = action.ok_or(ProgramFault::PrintedNoMove { last_words })?;
        Ok(Reply::Action { action, offers_draw: false })
    }
}

impl Timed for OneshotPlayer {
    fn process(&mut self) -> Option<&mut Process> {
        Some(&mut self.run.as_mut()?.as_mut().ok()?.process)
    }
}

impl Player for OneshotPlayer {
    fn adopt(&mut self, program: &Program) -> bool {
        program.oneshot() == Some(self.launcher.program())
    }

    fn begin(&mut self, seating: &Seating<'_>, _: &Waiter) -> Result<(), Failure> {
        self.launcher.begin_game(seating.limits.sandbox)?;
        self.output = Output::default();
        Ok(())
    }

    fn prepare(&mut self, request: &Request<'_>, _: &Waiter) -> Result<(), Failure> {
        let board = request.position.as_board().ok_or(Failure::Arena(ArenaFault::NeedsBoard))?;
        self.position = board.oneshot_line();
        self.was_killed_before = false;
        Ok(())
    }

    fn go(&mut self) {
        self.output = Output::default();
        self.run = Some(self.start());
    }

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        let Some(status) = self.follow(until)? else { return Ok(None) };
        // The turn begins again, and not the game, so that a program gains nothing by killing itself.
        if process::was_killed_from_outside(status) && !std::mem::replace(&mut self.was_killed_before, true) {
            self.go();
            return Ok(None);
        }
        self.judge(status).map(Some).map_err(|fault| self.launcher.blame(fault))
    }

    fn take_log(&mut self) -> Vec<String> {
        // The ended process was kept for the clock to read.
        self.run = None;
        let Output { answer, log, mut marks } = std::mem::take(&mut self.output);
        log.into_iter().map(|(line, _)| line).chain(marks.take()).chain(answer).collect()
    }

    fn finish(&mut self, _: Option<GameResult>) {
        self.run = None;
        self.launcher.end_game();
    }
}
