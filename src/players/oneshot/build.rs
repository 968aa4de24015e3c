//! Compiles an entry. A source can include any file that its compiler may read, so the compiler is confined too.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::players::Watch;
use crate::players::process::Heard;
use crate::players::sandbox::{Cell, Inmate, Launch};

const PATIENCE: Duration = Duration::from_secs(120);
const KEPT_LINES: usize = 12;

/// Runs `words` in `sources`, with `output` before the place to write to. Returns the cell that holds what it wrote.
pub fn compile(words: &[String], output: (&str, &str), sources: &Path, watch: &Watch) -> Result<Cell, String> {
    let (compiler, own) = (&words[0], [PathBuf::from(sources)]);
    let launch = Launch::resolve(words, &own, Inmate::Compiler)
        .map_err(|_| format!("it needs {compiler}, which is not installed"))?;
    let failed = |error: std::io::Error| format!("{compiler} could not be started: {error}");
    let mut cell = Cell::new(Inmate::Compiler, Some(&launch.access)).map_err(failed)?;
    let mut command = launch.command(cell.scratch());
    command.current_dir(sources).arg(output.0).arg(cell.scratch().join(output.1));
    let (mut process, mut said) = (cell.spawn(command).map_err(failed)?, Vec::new());
    process.end_input();
    let waited = watch.wait(&mut process, PATIENCE, |process, until| {
        Ok(match process.hear(until) {
            Heard::Output(line) | Heard::Complaint(line) => {
                said.extend((said.len() < 1000).then(|| line.chars().take(200).collect::<String>()));
                None
            }
            Heard::Closed => process.exit_status(Duration::from_millis(10)),
            Heard::Nothing => None,
        })
    });
    match waited.outcome {
        Ok(Some(status)) if status.success() => Ok(cell),
        // The linker's only sign of gigabytes of static data.
        Ok(Some(_)) if said.iter().any(|line| line.contains("relocation truncated to fit")) => Err(format!(
            "its global and static variables take more than 2 GB, and it has only {} MB of memory",
            Inmate::Oneshot.memory() >> 20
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
