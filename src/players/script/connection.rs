//! The arena's end of one worker process.

use std::process::Command;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;

use super::{LintFinding, MEMORY_LIMIT, Runtime, fault, messages, node};
use crate::games::to_json_text;
use crate::players::process::{self, Heard, Process};
use crate::players::sandbox::Sandbox;
use crate::players::{ArenaFault, Failure, Fault, ScriptFault, Timed, Waiter};

/// Starting a worker is the arena's work, so this is generous and on nobody's clock.
const PATIENCE: Duration = Duration::from_secs(30);

/// Node's heap limit leaves out buffers, so its whole process is held to this as well.
/// V8 collects a dropped buffer only once the next one exists, so there is room for the limit twice.
const NODE_PROCESS_LIMIT: u64 = (2 * MEMORY_LIMIT + (32 << 20)) as u64;

pub struct Connection {
    process: Process,
    /// Node's. The QuickJS worker confines itself.
    sandbox: Option<Sandbox>,
    last_error_line: String,
    heap_was_full: bool,
}

impl Timed for Connection {
    fn process(&mut self) -> Option<&mut Process> {
        Some(&mut self.process)
    }
}

impl Connection {
    pub fn open(runtime: Runtime, waiter: &Waiter) -> Result<Connection, Failure> {
        let (process, sandbox) = start(runtime).map_err(Failure::Arena)?;
        let mut connection = Connection { process, sandbox, last_error_line: String::new(), heap_was_full: false };
        match waiter.wait(&mut connection, PATIENCE, Connection::hear).outcome {
            Ok(Some(line)) if line == "ready" => {}
            Err(Failure::Cancelled) => return Err(Failure::Cancelled),
            _ => {
                return Err(Failure::Arena(ArenaFault::WorkerNotReady {
                    runtime: runtime.to_string(),
                    last_words: connection.last_error_line,
                }));
            }
        }
        Ok(connection)
    }

    pub fn runtime(&self) -> Runtime {
        if self.sandbox.is_some() { Runtime::Node } else { Runtime::QuickJs }
    }

    pub fn say(&mut self, line: &str) {
        self.process.say(line);
    }

    /// For a request that runs no bot, and has one line for its answer.
    pub fn ask<T: DeserializeOwned>(&mut self, request: &str, waiter: &Waiter) -> Result<T, Failure> {
        self.say(request);
        let line = waiter.wait(self, PATIENCE, Connection::hear).outcome?.ok_or(Fault::timeout(PATIENCE))?;
        serde_json::from_str(messages::split(&line).1)
            .map_err(|error| Failure::Arena(ArenaFault::BadInput(error.to_string())))
    }

    pub fn hear(&mut self, until: Instant) -> Result<Option<String>, Failure> {
        match self.process.hear(until) {
            Heard::Output(line) => return Ok(Some(line)),
            Heard::ErrorOutput(line) if !line.is_empty() => {
                self.heap_was_full |= line.contains("out of memory") || line.contains("invalid size error");
                self.last_error_line = line;
            }
            Heard::Closed => return Err(self.explain_death()),
            Heard::Nothing if let Some(sandbox) = &self.sandbox => {
                if self.process.resident_bytes() > Some(NODE_PROCESS_LIMIT) {
                    return Err(fault::out_of_memory().into());
                }
                if let Some(fault) = sandbox.inspect(&self.process) {
                    return Err(fault.into());
                }
            }
            Heard::ErrorOutput(_) | Heard::Nothing => {}
        }
        Ok(None)
    }

    fn explain_death(&mut self) -> Failure {
        match self.process.cause_of_silence() {
            _ if self.heap_was_full => fault::out_of_memory().into(),
            Some(status) if !process::was_killed_from_outside(status) => {
                Fault::from(ScriptFault::CrashedRuntime { status: status.to_string() }).into()
            }
            _ => Failure::Arena(ArenaFault::WorkerKilled),
        }
    }
}

fn start(runtime: Runtime) -> Result<(Process, Option<Sandbox>), ArenaFault> {
    if runtime == Runtime::Node {
        let (process, sandbox) =
            node::start().map_err(|error| ArenaFault::NodeNotStarted { error: error.to_string() })?;
        return Ok((process, Some(sandbox)));
    }
    let started = process::own_executable().and_then(|program| {
        let mut command = Command::new(program);
        command.arg("internal-worker");
        Process::spawn(command)
    });
    Ok((started.map_err(|error| ArenaFault::WorkerNotStarted { error: error.to_string() })?, None))
}

/// Parses in a worker, where source nested deep enough to overflow a stack harms nobody.
pub fn lint_in_worker(source: &str, waiter: &Waiter) -> Result<Vec<LintFinding>, Failure> {
    Connection::open(Runtime::QuickJs, waiter)?.ask(&format!("lint {}", to_json_text(&source)), waiter)
}
