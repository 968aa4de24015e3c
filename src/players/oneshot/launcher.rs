//! Starts a standalone program in the sandbox of its game, and says what its end means.

use std::process::ExitStatus;

use super::{Clearance, Standalone};
use crate::players::process::{self, Process};
use crate::players::sandbox::{Launch, ProgramKind, Sandbox, last_words, unenforced};
use crate::players::{ArenaFault, Breach, Failure, Fault, ProgramFault};

/// For one turn, on both outputs together.
const OUTPUT_LIMIT: u64 = 1 << 20;

pub fn not_seated() -> Failure {
    Failure::Arena(ArenaFault::ProgramNotSeated)
}

pub fn check_output(bytes_in_turn: u64) -> Result<(), Fault> {
    if bytes_in_turn > OUTPUT_LIMIT { Err(Breach::Output { limit: OUTPUT_LIMIT >> 20 }.into()) } else { Ok(()) }
}

pub struct Launcher {
    program: Standalone,
    /// Found at the first game.
    launch: Option<Launch>,
    sandbox: Option<Sandbox>,
}

impl Launcher {
    pub fn new(program: Standalone) -> Launcher {
        Launcher { program, launch: None, sandbox: None }
    }

    pub fn program(&self) -> &Standalone {
        &self.program
    }

    /// What is missing or changed is the organizer's to mend, and no loss for the player.
    fn find(&self) -> Result<Launch, ArenaFault> {
        if self.program.upload == Some(Clearance::WholeSandbox) && !unenforced().is_empty() {
            return Err(ArenaFault::UploadNotConfined);
        }
        if self.program.clone().with_files([]).map_err(ArenaFault::BadInput)? != self.program {
            return Err(ArenaFault::FilesChanged);
        }
        let launch = Launch::resolve(&self.program.command, &self.program.files, ProgramKind::Standalone);
        launch.map_err(|missing| ArenaFault::NotInstalled { program: missing.to_string() })
    }

    pub fn begin_game(&mut self, is_confined: bool) -> Result<(), Failure> {
        let trouble = |fault: ArenaFault| Failure::Arena(fault.concerning(self.program.main_file().display()));
        let launch = self.launch.take().map_or_else(|| self.find(), Ok).map_err(trouble)?;
        let is_confined = is_confined || self.program.upload.is_some();
        let sandbox = Sandbox::new(ProgramKind::Standalone, is_confined.then_some(&launch.access));
        self.sandbox = Some(sandbox.map_err(|error| trouble(ArenaFault::NoSandbox { error: error.to_string() }))?);
        self.launch = Some(launch);
        Ok(())
    }

    /// Its process must have gone first.
    pub fn end_game(&mut self) {
        self.sandbox = None;
    }

    pub fn start(&mut self, last_argument: Option<&str>) -> Result<Process, Failure> {
        let (Some(launch), Some(sandbox)) = (&self.launch, &mut self.sandbox) else { return Err(not_seated()) };
        sandbox.inspect_program(launch).map_or(Ok(()), Err)?;
        let mut command = launch.command(sandbox.scratch());
        command.args(last_argument);
        sandbox.spawn(command).map_err(|error| process::blame_start(&self.program.command[0], &error))
    }

    /// For a process that is running. This reads the system's files, so it is not for every turn.
    pub fn inspect(&self, process: &Process) -> Result<(), Fault> {
        self.sandbox.as_ref().and_then(|sandbox| sandbox.inspect(process)).map_or(Ok(()), Err)
    }

    /// Passes only for a program that kept to its restrictions and ended with status 0.
    pub fn judge_end(&self, status: ExitStatus, error_lines: &[String]) -> Result<(), Fault> {
        let breach = |sandbox: &Sandbox| sandbox.inspect_scratch().or(sandbox.explain(status, error_lines));
        self.sandbox.as_ref().and_then(breach).map_or(Ok(()), Err)?;
        let last_words = last_words(error_lines).cloned();
        match status.code() {
            Some(0) => Ok(()),
            Some(code) => Err(ProgramFault::Exited { code, last_words }.into()),
            None => Err(ProgramFault::Crashed { status: status.to_string(), last_words }.into()),
        }
    }

    pub fn blame(&self, fault: Fault) -> Failure {
        self.sandbox.as_ref().map_or_else(not_seated, |sandbox| sandbox.blame(fault))
    }
}
