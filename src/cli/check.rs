use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::json;

use super::arguments::{self, GameArgument, Speech};
use super::source::Source;
use super::{FaultFound, Globals, output};
use crate::analysis::check::{self, Finding, Severity};
use crate::desk::SourceError;
use crate::formats::bot_source::{self, ScriptError};
use crate::formats::league_file::PRESETS;
use crate::players::Waiter;
use crate::players::script::{BuildError, Runtime};
use crate::referee::printable;

#[derive(Args)]
pub struct Check {
    /// A bot's source in any language, or an engine's program
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// [default: an engine's own, or the game that a bot seems to be written for]
    #[arg(long, value_parser = arguments::game(), ignore_case = true)]
    game: Option<GameArgument>,
    /// [default: found by trying each]
    #[arg(long, value_parser = arguments::speech(), ignore_case = true)]
    protocol: Option<Speech>,
    /// An engine's or a program's command line
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
    #[arg(long, value_parser = arguments::variant::<Runtime>(), ignore_case = true, default_value = "auto")]
    runtime: Runtime,
    /// Check it for this preset's game, and without `arena` if the preset leaves that out
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(PRESETS.iter().map(|preset| preset.name)))]
    preset: Option<String>,
}

impl Check {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let preset = PRESETS.iter().find(|preset| Some(preset.name) == self.preset.as_deref());
        let settings = preset.map(|preset| preset.settings());
        let game = self.game.or(settings.as_ref().map(|settings| settings.game));
        let offer_simulate = settings.is_none_or(|settings| settings.simulate);
        let spinner = output::spinner("Trying it out");
        let source =
            Source { file: self.file.as_deref(), command: &self.command, protocol: self.protocol, game, globals };
        let checked = source.identify(self.runtime).and_then(|(entrant, games)| {
            Ok((check::check_for(games[0], &entrant.program, offer_simulate, &Waiter::default())?, games[0], entrant))
        });
        spinner.finish_and_clear();
        if let Some(SourceError::Read(ScriptError::Build(error))) =
            checked.as_ref().err().and_then(|error| error.downcast_ref())
        {
            let name = bot_source::name_from(&self.file.unwrap_or_default());
            return print_unbuilt(&name, game, error, globals);
        }
        let (report, game, entrant) = checked?;
        let passed = report.worst() != Severity::Fault;
        if globals.json {
            let findings: Vec<_> = report.findings.iter().map(finding_as_json).collect();
            output::print_json(
                &json!({ "name": entrant.name, "game": game.id(), "kind": entrant.program.kind(), "ok": passed, "findings": findings, "runtime": report.runtime }),
            )?;
        } else {
            report.findings.iter().try_for_each(print_finding)?;
            output::print(&format!("{} {}.", entrant.name, if passed { "is ready to play" } else { "has a fault" }))?;
        }
        if passed { Ok(()) } else { Err(FaultFound.into()) }
    }
}

/// As a report with one fault.
fn print_unbuilt(name: &str, game: Option<GameArgument>, error: &BuildError, globals: &Globals) -> anyhow::Result<()> {
    let BuildError { file, line, cause } = error;
    let finding =
        json!({ "severity": Severity::Fault, "file": file, "line": line, "message": cause.to_string(), "stack": [] });
    let game = game.map(|game| game.id());
    let document =
        json!({ "name": name, "game": game, "kind": "script", "ok": false, "findings": [finding], "runtime": null });
    output::report(globals, &document, &format!("FAULT    {error}\n{name} has a fault."))?;
    Err(FaultFound.into())
}

fn finding_as_json(Finding { severity, line, message, file, stack }: &Finding) -> serde_json::Value {
    json!({ "severity": severity, "file": file, "line": line, "message": message.to_string(), "stack": stack })
}

fn print_finding(finding: &Finding) -> anyhow::Result<()> {
    let mark = match finding.severity {
        Severity::Fault => "FAULT",
        Severity::Warning => "warning",
        Severity::Passed => "ok",
    };
    let mut lines: Vec<String> = finding.with_place().lines().map(printable).collect();
    lines.extend(finding.stack.iter().map(ToString::to_string));
    output::print(&format!("{mark:<8} {}", lines.join("\n           ")))
}
