//! The arena's end of one worker process.

use std::process::Command;
use std::time::{Duration, Instant};

use super::{Finding, HARNESS, MEMORY_LIMIT, Runtime, fault, messages};
use crate::games::{Reason, to_json_text};
use crate::players::process::{self, Heard, Process};
use crate::players::{Failure, Fault, Watch};

const NODE_HOST: &str = include_str!("../../../assets/script/node-host.cjs");

/// Starting a worker is the arena's work, so this is generous and on nobody's clock.
const PATIENCE: Duration = Duration::from_secs(30);

/// Node's heap limit leaves out buffers, so its whole process is held to this as well.
const NODE_PROCESS_LIMIT: u64 = (MEMORY_LIMIT + (128 << 20)) as u64;

pub struct Connection {
    process: Process,
    runtime: Runtime,
    last_complaint: String,
    heap_was_full: bool,
}

impl Connection {
    pub fn open(runtime: Runtime, watch: &Watch) -> Result<Connection, Failure> {
        let process = command(runtime).and_then(Process::spawn).map_err(|error| {
            Failure::Arena(match runtime {
                Runtime::Node => {
                    format!("Node.js could not be started ({error}); install it, or use the runtime quickjs")
                }
                Runtime::QuickJs => format!("a script worker could not be started: {error}"),
            })
        })?;
        let mut connection = Connection { process, runtime, last_complaint: String::new(), heap_was_full: false };
        match watch.wait(PATIENCE, |until| connection.hear(until)).outcome {
            Ok(Some(line)) if line == "ready" => {}
            Err(Failure::Cancelled) => return Err(Failure::Cancelled),
            _ => {
                return Err(Failure::Arena(format!(
                    "the {runtime} worker did not start. {}",
                    connection.last_complaint
                )));
            }
        }
        if runtime == Runtime::Node {
            connection.say(&format!("harness {}", to_json_text(&HARNESS)));
        }
        Ok(connection)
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
            Heard::Nothing
                if self.runtime == Runtime::Node && self.process.resident_bytes() > Some(NODE_PROCESS_LIMIT) =>
            {
                return Err(fault::out_of_memory().into());
            }
            Heard::Complaint(_) | Heard::Nothing => {}
        }
        Ok(None)
    }

    fn explain_death(&mut self) -> Failure {
        match self.process.exit_status(Duration::from_millis(200)) {
            _ if self.heap_was_full => fault::out_of_memory().into(),
            Some(status) if !process::was_killed_from_outside(status) => {
                Fault::new(Reason::Crash, format!("it crashed its JavaScript engine ({status})")).into()
            }
            _ => Failure::Arena("a script worker was killed from outside".into()),
        }
    }
}

fn command(runtime: Runtime) -> std::io::Result<Command> {
    Ok(match runtime {
        Runtime::QuickJs => {
            let mut command = Command::new(process::own_executable()?);
            command.arg("internal-worker");
            command
        }
        Runtime::Node => {
            let mut command = Command::new("node");
            command.env_remove("NODE_OPTIONS").arg(format!("--max-old-space-size={}", MEMORY_LIMIT >> 20));
            command.args(["--experimental-vm-modules", "--no-warnings", "--disallow-code-generation-from-strings"]);
            command.args(["--eval", NODE_HOST]);
            command
        }
    })
}

/// Parses in a worker, where source nested deep enough to overflow a stack harms nobody.
pub fn lint_in_worker(source: &str, watch: &Watch) -> Result<Vec<Finding>, Failure> {
    let mut connection = Connection::open(Runtime::QuickJs, watch)?;
    connection.say(&format!("lint {}", to_json_text(&source)));
    let line = watch.wait(PATIENCE, |until| connection.hear(until)).outcome?.ok_or(Fault::timeout(PATIENCE))?;
    serde_json::from_str(messages::split(&line).1).map_err(|error| Failure::Arena(error.to_string()))
}
