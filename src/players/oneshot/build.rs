//! Compiles an entry. A source can include any file that its compiler may read, so the compiler is confined too.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Obstacle;
use crate::players::Waiter;
use crate::players::process::Heard;
use crate::players::sandbox::{Launch, ProgramKind, Sandbox};

const PATIENCE: Duration = Duration::from_secs(120);
const KEPT_LINES: usize = 300;
const LONGEST_LINE: usize = 400;

/// Runs `words` in `sources`, with `output` before the place to write to. Returns the cell that holds what it wrote.
pub fn compile(words: &[String], output: (&str, &str), sources: &Path, waiter: &Waiter) -> Result<Sandbox, Obstacle> {
    let compiler = &words[0];
    let own = [PathBuf::from(sources)];
    let launch = Launch::resolve(words, &own, ProgramKind::Compiler)
        .map_err(|_| Obstacle::NotInstalled { program: compiler.clone() })?;
    let failed = |error: std::io::Error| Obstacle::Arena(say!("players-compiler-not-started", compiler, error));
    let mut sandbox = Sandbox::new(ProgramKind::Compiler, Some(&launch.access)).map_err(failed)?;
    let mut command = launch.command(sandbox.scratch());
    command.current_dir(sources).arg(output.0).arg(sandbox.scratch().join(output.1));
    let mut process = sandbox.spawn(command).map_err(failed)?;
    let mut said = Vec::new();
    process.end_input();
    let waited = waiter.wait(&mut process, PATIENCE, |process, until| {
        Ok(match process.hear(until) {
            Heard::Output(line) | Heard::ErrorOutput(line) => {
                said.extend((said.len() < KEPT_LINES).then(|| shorten(line)));
                None
            }
            Heard::Closed => process.exit_status(Duration::from_millis(10)),
            Heard::Nothing => None,
        })
    });
    match waited.outcome {
        Ok(Some(status)) if status.success() => Ok(sandbox),
        // The linker's only sign of gigabytes of static data.
        Ok(Some(_)) if said.iter().any(|line| line.contains("relocation truncated to fit")) => {
            Err(Obstacle::TooMuchStaticData { megabytes: ProgramKind::Standalone.memory() >> 20 })
        }
        Ok(Some(_)) if sandbox.lacks_room() => Err(Obstacle::Arena(say!("players-compiler-out-of-room", compiler))),
        Ok(Some(_)) => Err(Obstacle::DoesNotCompile { output: said.join("\n") }),
        Ok(None) => Err(Obstacle::CompilerTooSlow { compiler: compiler.clone(), seconds: PATIENCE.as_secs() }),
        Err(_) => Err(Obstacle::Arena(say!("players-compiler-interrupted", compiler))),
    }
}

/// Between words, so that no half of a path is left that could not be recognised as one.
fn shorten(line: String) -> String {
    let Some((end, _)) = line.char_indices().nth(LONGEST_LINE) else { return line };
    format!("{} …", line[..end].rsplit_once(' ').map_or("", |(kept, _)| kept))
}
