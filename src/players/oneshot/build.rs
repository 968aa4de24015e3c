//! Compiles an entry. A source can include any file that its compiler may read, so the compiler is confined too.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::players::Waiter;
use crate::players::process::Heard;
use crate::players::sandbox::{Launch, ProgramKind, Sandbox};

const PATIENCE: Duration = Duration::from_secs(120);
const KEPT_LINES: usize = 12;

/// Runs `words` in `sources`, with `output` before the place to write to. Returns the cell that holds what it wrote.
pub fn compile(words: &[String], output: (&str, &str), sources: &Path, waiter: &Waiter) -> Result<Sandbox, String> {
    let compiler = &words[0];
    let own = [PathBuf::from(sources)];
    let launch = Launch::resolve(words, &own, ProgramKind::Compiler)
        .map_err(|_| format!("it needs {compiler}, which is not installed"))?;
    let failed = |error: std::io::Error| format!("{compiler} could not be started: {error}");
    let mut sandbox = Sandbox::new(ProgramKind::Compiler, Some(&launch.access)).map_err(failed)?;
    let mut command = launch.command(sandbox.scratch());
    command.current_dir(sources).arg(output.0).arg(sandbox.scratch().join(output.1));
    let mut process = sandbox.spawn(command).map_err(failed)?;
    let mut said = Vec::new();
    process.end_input();
    let waited = waiter.wait(&mut process, PATIENCE, |process, until| {
        Ok(match process.hear(until) {
            Heard::Output(line) | Heard::ErrorOutput(line) => {
                said.extend((said.len() < 1000).then(|| line.chars().take(200).collect::<String>()));
                None
            }
            Heard::Closed => process.exit_status(Duration::from_millis(10)),
            Heard::Nothing => None,
        })
    });
    match waited.outcome {
        Ok(Some(status)) if status.success() => Ok(sandbox),
        // The linker's only sign of gigabytes of static data.
        Ok(Some(_)) if said.iter().any(|line| line.contains("relocation truncated to fit")) => Err(format!(
            "its global and static variables take more than 2 GB, and it has only {} MB of memory",
            ProgramKind::Standalone.memory() >> 20
        )),
        Ok(Some(_)) => {
            let first = said.iter().position(|line| line.contains("error") || line.contains("undefined")).unwrap_or(0);
            Err(format!(
                "it does not compile: {}",
                said[first..].iter().take(KEPT_LINES).cloned().collect::<Vec<_>>().join("\n")
            ))
        }
        _ => Err(format!("{compiler} did not finish within {} s", PATIENCE.as_secs())),
    }
}
