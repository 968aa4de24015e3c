//! The arena's end of one worker process.

use std::process::Command;
use std::time::{Duration, Instant};

use super::{Finding, MEMORY_LIMIT, Runtime, fault, messages, node};
use crate::games::{Reason, to_json_text};
use crate::players::process::{self, Heard, Process};
use crate::players::sandbox::Cell;
use crate::players::{Failure, Fault, Timed, Watch};

/// Starting a worker is the arena's work, so this is generous and on nobody's clock.
const PATIENCE: Duration = Duration::from_secs(30);

/// Node's heap limit leaves out buffers, so its whole process is held to this as well.
/// V8 collects a dropped buffer only once the next one exists, so there is room for the limit twice.
const NODE_PROCESS_LIMIT: u64 = (2 * MEMORY_LIMIT + (32 << 20)) as u64;

pub struct Connection {
    process: Process,
    /// Node's. The QuickJS worker confines itself.
    cell: Option<Cell>,
    last_complaint: String,
    heap_was_full: bool,
}

impl Timed for Connection {
    fn process(&mut self) -> Option<&mut Process> {
        Some(&mut self.process)
    }
}

impl Connection {
    pub fn open(runtime: Runtime, watch: &Watch) -> Result<Connection, Failure> {
        let (process, cell) = start(runtime).map_err(Failure::Arena)?;
        let mut connection = Connection { process, cell, last_complaint: String::new(), heap_was_full: false };
        match watch.wait(&mut connection, PATIENCE, Connection::hear).outcome {
            Ok(Some(line)) if line == "ready" => {}
            Err(Failure::Cancelled) => return Err(Failure::Cancelled),
            _ => {
                return Err(Failure::Arena(format!(
                    "the {runtime} worker did not start. {}",
                    connection.last_complaint
                )));
            }
        }
        Ok(connection)
    }

    pub fn runtime(&self) -> Runtime {
        if self.cell.is_some() { Runtime::Node } else { Runtime::QuickJs }
    }

    pub fn say(&mut self, line: &str) {
        self.process.say(line);
    }

    pub fn hear(&mut self, until: Instant) -> Result<Option<String>, Failure> {
        match self.process.hear(until) {
            Heard::Output(line) => return Ok(Some(line)),
            Heard::Complaint(line) if !line.is_empty() => {
                self.heap_was_full |= line.contains("out of memory") || line.contains("invalid size error");
                self.last_complaint = line;
            }
            Heard::Closed => return Err(self.explain_death()),
            Heard::Nothing if let Some(cell) = &self.cell => {
                if self.process.resident_bytes() > Some(NODE_PROCESS_LIMIT) {
                    return Err(fault::out_of_memory().into());
                }
                if let Some(fault) = cell.inspect(&self.process) {
                    return Err(fault.into());
                }
            }
            Heard::Complaint(_) | Heard::Nothing => {}
        }
        Ok(None)
    }

    fn explain_death(&mut self) -> Failure {
        match self.process.cause_of_silence() {
            _ if self.heap_was_full => fault::out_of_memory().into(),
            Some(status) if !process::was_killed_from_outside(status) => {
                Fault::new(Reason::Crash, format!("it crashed its JavaScript engine ({status})")).into()
            }
            _ => Failure::Arena("a script worker was killed from outside".into()),
        }
    }
}

fn start(runtime: Runtime) -> Result<(Process, Option<Cell>), String> {
    if runtime == Runtime::Node {
        let (process, cell) = node::start().map_err(|error| {
            format!("Node.js could not be started ({error}); install it, or use the runtime quickjs")
        })?;
        return Ok((process, Some(cell)));
    }
    let started = process::own_executable().and_then(|program| {
        let mut command = Command::new(program);
        command.arg("internal-worker");
        Process::spawn(command)
    });
    Ok((started.map_err(|error| format!("a script worker could not be started: {error}"))?, None))
}

/// Parses in a worker, where source nested deep enough to overflow a stack harms nobody.
pub fn lint_in_worker(source: &str, watch: &Watch) -> Result<Vec<Finding>, Failure> {
    let mut connection = Connection::open(Runtime::QuickJs, watch)?;
    connection.say(&format!("lint {}", to_json_text(&source)));
    let line = watch.wait(&mut connection, PATIENCE, Connection::hear).outcome?.ok_or(Fault::timeout(PATIENCE))?;
    serde_json::from_str(messages::split(&line).1).map_err(|error| Failure::Arena(error.to_string()))
}
