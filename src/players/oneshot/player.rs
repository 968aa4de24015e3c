use std::collections::VecDeque;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::Oneshot;
use crate::games::GameResult;
use crate::players::process::{self, Heard, Process};
use crate::players::sandbox::{Launch, ProgramKind, Sandbox, last_words};
use crate::players::{
    ArenaFault, Breach, Failure, Fault, Player, Program, ProgramFault, Reply, Request, Seating, Timed, Waiter,
};

/// For one turn, on both outputs together.
const OUTPUT_LIMIT: u64 = 1 << 20;
/// Of a turn's output, this many of the last lines are kept.
const LOG_LINES: usize = 40;
const LONGEST_LOG_LINE: usize = 300;
const INSPECT_EVERY: Duration = Duration::from_millis(10);

pub struct OneshotPlayer {
    program: Oneshot,
    /// Found at the first game.
    launch: Option<Launch>,
    sandbox: Option<Sandbox>,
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
        self.log.extend(entry);
        if self.log.len() > LOG_LINES {
            self.log.pop_front();
        }
    }

    fn error_lines(&self) -> Vec<String> {
        self.log.iter().filter(|(_, is_error)| *is_error).map(|(line, _)| line.clone()).collect()
    }
}

fn not_seated() -> Failure {
    Failure::Arena(ArenaFault::ProgramNotSeated)
}

impl OneshotPlayer {
    pub fn new(program: Oneshot) -> Self {
        let launch = Default::default();
        let sandbox = Default::default();
        let position = Default::default();
        let run = Default::default();
        let was_killed_before = Default::default();
        let output = Default::default();
        OneshotPlayer { program, launch, sandbox, position, run, was_killed_before, output }
    }

    /// What is missing or changed is the organizer's to mend, and no loss for the player.
    fn find(&self) -> Result<Launch, ArenaFault> {
        if self.program.clone().with_files([]).map_err(ArenaFault::BadInput)? != self.program {
            return Err(ArenaFault::FilesChanged);
        }
        let launch = Launch::resolve(&self.program.command, &self.program.files, ProgramKind::Oneshot);
        launch.map_err(|missing| ArenaFault::NotInstalled { program: missing.to_string() })
    }

    fn start(&mut self) -> Result<Run, Failure> {
        let (Some(launch), Some(sandbox)) = (&self.launch, &mut self.sandbox) else { return Err(not_seated()) };
        sandbox.inspect_program(launch).map_or(Ok(()), Err)?;
        let mut command = launch.command(sandbox.scratch());
        command.arg(&self.position);
        let mut process =
            sandbox.spawn(command).map_err(|error| process::blame_start(&self.program.command[0], &error))?;
        process.say(&self.position);
        process.end_input();
        Ok(Run { process, inspected: Instant::now() })
    }

    /// Returns how the program ended, once it has and all its output is read.
    fn follow(&mut self, until: Instant) -> Result<Option<ExitStatus>, Failure> {
        let (Some(run), Some(sandbox)) = (&mut self.run, &self.sandbox) else { return Err(not_seated()) };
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
            if process.bytes_heard() > OUTPUT_LIMIT {
                return Err(Fault::from(Breach::Output { limit: OUTPUT_LIMIT >> 20 }).into());
            }
            if status.is_none() && inspected.elapsed() >= INSPECT_EVERY {
                *inspected = Instant::now();
                sandbox.inspect(process).map_or(Ok(()), Err)?;
            }
            if status.is_none() && Instant::now() >= until {
                return Ok(None);
            }
        }
    }

    fn judge(&mut self, status: ExitStatus) -> Result<Reply, Fault> {
        let error_lines = self.output.error_lines();
        if let Some(fault) = self
            .sandbox
            .as_ref()
            .and_then(|sandbox| sandbox.inspect_scratch().or(sandbox.explain(status, &error_lines)))
        {
            return Err(fault);
        }
        let last_words = last_words(&error_lines).cloned();
        match status.code() {
            Some(0) => {}
            Some(code) => return Err(ProgramFault::Exited { code, last_words }.into()),
            None => return Err(ProgramFault::Crashed { status: status.to_string(), last_words }.into()),
        }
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
        program.oneshot() == Some(&self.program)
    }

    fn begin(&mut self, seating: &Seating<'_>, _: &Waiter) -> Result<(), Failure> {
        let trouble = |fault: ArenaFault| Failure::Arena(fault.concerning(self.program.main_file().display()));
        let launch = self.launch.take().map_or_else(|| self.find(), Ok).map_err(trouble)?;
        let sandbox = Sandbox::new(ProgramKind::Oneshot, seating.limits.sandbox.then_some(&launch.access));
        self.sandbox = Some(sandbox.map_err(|error| trouble(ArenaFault::NoSandbox { error: error.to_string() }))?);
        self.launch = Some(launch);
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
        self.judge(status)
            .map(Some)
            .map_err(|fault| self.sandbox.as_ref().map_or_else(not_seated, |sandbox| sandbox.blame(fault)))
    }

    fn take_log(&mut self) -> Vec<String> {
        // The ended process was kept for the clock to read.
        self.run = None;
        let Output { answer, log } = std::mem::take(&mut self.output);
        log.into_iter().map(|(line, _)| line).chain(answer).collect()
    }

    fn finish(&mut self, _: Option<GameResult>) {
        self.run = None;
        self.sandbox = None;
    }
}
