//! What a player would start on this computer, as the user is shown it.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use crate::league::{Entrant, Settings};
use crate::players::engine::Manner;
use crate::players::json::JsonProgram;
use crate::players::script::Runtime;
use crate::players::{Program, sandbox};

/// All that decides what a player can do to this computer.
#[derive(Clone, Debug, PartialEq)]
enum Invocation {
    Engine {
        command: Vec<String>,
        folder: Option<PathBuf>,
        /// Those that could name a file or a command.
        options: BTreeMap<String, String>,
        first_lines: Vec<String>,
        error_file: Option<PathBuf>,
    },
    Standalone {
        command: Vec<String>,
        files: Vec<PathBuf>,
    },
    Node {
        source: std::sync::Arc<str>,
    },
}

/// What one player would start.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerCommand {
    player: String,
    invocation: Invocation,
    is_confined: bool,
}

impl PlayerCommand {
    /// `None` for a person, and for a script that cannot leave its sandbox.
    fn of(entrant: &Entrant, settings: &Settings, has_sandbox: bool) -> Option<PlayerCommand> {
        let invocation = match entrant.program.with_engine_options(&settings.engine_options) {
            Program::Script(script) if script.runtime == Runtime::Node && !has_sandbox => {
                Invocation::Node { source: script.source }
            }
            Program::Script(_) | Program::Person { .. } => return None,
            Program::Oneshot(program) | Program::Json(JsonProgram { standalone: program, .. }) => {
                Invocation::Standalone { command: program.command, files: program.files }
            }
            Program::Engine(mut engine) => {
                let is_plain = |value: &str| value.parse::<i64>().is_ok() || value.parse::<bool>().is_ok();
                engine.options.retain(|name, value| name.contains(char::is_control) || !is_plain(value));
                let Manner { first_lines, error_file, .. } = engine.manner;
                Invocation::Engine {
                    command: engine.command,
                    folder: engine.folder,
                    options: engine.options,
                    first_lines,
                    error_file,
                }
            }
        };
        let is_confined = has_sandbox && entrant.terms.limits(settings, &entrant.program).sandbox;
        Some(PlayerCommand { player: entrant.name.clone(), invocation, is_confined })
    }

    /// Whoever agreed to this has agreed to `other`.
    pub fn covers(&self, other: &PlayerCommand) -> bool {
        self.invocation == other.invocation && (other.is_confined || !self.is_confined)
    }
}

/// Spells out what could hide a part of the text, such as a terminal's codes or a change of writing direction.
fn visible(text: &str) -> String {
    let spell =
        |letter: char| if "\\'\"".contains(letter) { letter.to_string() } else { letter.escape_debug().to_string() };
    text.chars().map(spell).collect()
}

impl fmt::Display for PlayerCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        match &self.invocation {
            Invocation::Engine { command, folder, options, first_lines, error_file } => {
                lines.push(shell_words::join(command));
                lines.extend(folder.iter().map(|folder| say!("store-command-folder", path = folder.display())));
                lines.extend(options.iter().map(|(name, value)| say!("store-command-option", name, value)));
                lines.extend(first_lines.iter().map(|line| say!("store-command-first-line", line)));
                lines.extend(error_file.iter().map(|file| say!("store-command-error-file", path = file.display())));
            }
            Invocation::Standalone { command, files } => {
                lines.push(shell_words::join(command));
                let unnamed = files.iter().filter(|file| !command.iter().any(|word| Path::new(word) == *file));
                lines.extend(unnamed.map(|file| say!("store-command-may-read", path = file.display())));
            }
            Invocation::Node { source } => lines.push(say!("store-command-script", bytes = source.len())),
        }
        let place = if self.is_confined { say!("store-command-confined") } else { say!("store-command-unconfined") };
        let lines: Vec<String> = lines.iter().map(|line| visible(line)).collect();
        write!(formatter, "{} ({place}): {}", visible(&self.player), lines.join("\n    "))
    }
}

pub(super) fn command_here(entrant: &Entrant, settings: &Settings) -> Option<PlayerCommand> {
    PlayerCommand::of(entrant, settings, sandbox::unenforced().is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::engine::Engine;
    use crate::players::script::Script;
    use crate::protocols::Protocol;

    fn command(program: Program, has_sandbox: bool) -> Option<PlayerCommand> {
        PlayerCommand::of(&Entrant::new("Ada".into(), program), &Settings::new("", crate::games::ALL[0]), has_sandbox)
    }

    #[test]
    fn a_script_needs_a_yes_only_under_node_without_a_sandbox() {
        let under_node = Program::Script(Script { runtime: Runtime::Node, ..Script::new("") });
        assert!(command(under_node.clone(), false).is_some());
        assert_eq!(command(under_node, true), None);
        assert_eq!(command(Program::Script(Script::new("")), false), None);
    }

    #[test]
    fn a_command_is_shown_whole_and_can_hide_nothing() {
        let mut engine =
            Engine::new(vec!["sh".into(), "-c".into(), "one\r\u{1b}[2K\u{202e}two".into()], None, Protocol::Uci);
        engine.manner.first_lines.push("three".into());
        engine.options.extend([("Hash".into(), "16".into()), ("Log".into(), "notes.txt".into())]);
        let shown = command(Program::Engine(engine), true).unwrap().to_string();
        let lines: Vec<&str> = shown.lines().map(str::trim).collect();
        assert_eq!(
            lines,
            [
                r"Ada (no sandbox): sh -c 'one\r\u{1b}[2K\u{202e}two'",
                "with the option Log = notes.txt",
                "is sent the line three"
            ]
        );
    }
}
